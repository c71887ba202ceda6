//! One of the player's own problems, and the sets that they are kept in.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::credit::Author;
use crate::peg::notation::{MoveList, read_study, write_tree};
use crate::peg::puzzles::library::Puzzle;
use crate::peg::puzzles::training::TaskKind;
use crate::peg::{PegSolitaire, Position};
use crate::session::peg::composing::set_name::SetName;
use crate::session::peg::stored_position::StoredPosition;
use crate::session::{Board, Source};
use crate::text;
use crate::text::NameTooLong;

/// A named start, which the editor can take, with what its composer has to say about it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "ProblemFile", into = "ProblemFile")]
pub struct Problem {
    pub set: SetName,
    pub name: String,
    pub position: Position,
    /// Who composed it. This and the next two are empty where there is none.
    pub author: String,
    /// A line for whoever is to solve it.
    pub text: String,
    /// The composer's moves with their side lines and comments, as a study writes them.
    pub solution: String,
}

/// The problems of one set, in their order. Prints as a short description.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ProblemSet {
    pub name: SetName,
    pub problems: Vec<Arc<Problem>>,
}

/// Why something cannot be a problem.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ProblemError {
    TooLarge,
    NoJump,
    NoName,
    Name(#[from] NameTooLong),
    LongText(usize),
    Solution,
}

impl Problem {
    /// The most columns or rows in a problem.
    pub const LONGEST_SIDE: u16 = 40;
    /// The most characters in the line for the solver.
    pub const LONGEST_TEXT: usize = 200;

    /// Whether a position is small enough to be a problem.
    pub fn fits(position: &Position) -> bool {
        position.width().max(position.height()) <= Self::LONGEST_SIDE
    }

    /// A problem of the first set that has only a name and a start.
    pub fn new(name: &str, position: Position) -> Self {
        Self {
            set: SetName::default(),
            name: name.to_owned(),
            position,
            author: String::new(),
            text: String::new(),
            solution: String::new(),
        }
    }

    pub fn of_library(puzzle: &Puzzle) -> Self {
        Self::new(&puzzle.name, puzzle.position.clone())
    }

    /// The problem that a board sets. That is its start if it is a puzzle or is over, and otherwise the position as it
    /// stands.
    pub fn of(board: &Board) -> Result<Self, ProblemError> {
        let game = &board.game;
        let position = if game.is_over() || board.source.is_some() { game.start() } else { game.position() };
        let asks_for_more = board.drill().filter(|drill| drill.task != TaskKind::Clear);
        let text = asks_for_more.map(|drill| drill.task.instruction(position, drill.par_chains)).unwrap_or_default();
        Self { text, ..Self::new(&board.title, position.trimmed()) }.checked()
    }

    /// The problem that a board sets on paper. A won or annotated game is its own answer.
    pub fn to_print(board: &Board) -> Result<Self, ProblemError> {
        let problem = Self::of(board)?;
        let is_answer = board.game.is_over() && (board.line_wins() || board.game.tree().has_comments());
        Ok(problem.solved_by(&board.game).filter(|_| is_answer).unwrap_or(problem))
    }

    /// The same problem with all the lines and comments of `game` as its solution, if that has any and begins at the
    /// problem's start.
    pub fn solved_by(&self, game: &PegSolitaire) -> Option<Self> {
        let solution = write_tree(game.tree());
        // The start keeps its margins, since the moves name its holes.
        let is_fit =
            !solution.is_empty() && game.start().trimmed() == self.position.trimmed() && Self::fits(game.start());
        is_fit.then(|| Self { position: game.start().clone(), solution, ..self.clone() })
    }

    /// The problem with its words in the form in which they are kept, unless something in it is not allowed.
    pub fn checked(self) -> Result<Self, ProblemError> {
        let name = text::name(&self.name)?;
        let text = text::one_line(&self.text);
        if !Self::fits(&self.position) {
            Err(ProblemError::TooLarge)
        } else if self.position.jumps().next().is_none() {
            Err(ProblemError::NoJump)
        } else if name.is_empty() {
            Err(ProblemError::NoName)
        } else if text.chars().count() > Self::LONGEST_TEXT {
            Err(ProblemError::LongText(text.chars().count()))
        } else if !self.solution.is_empty() && self.solution_game().is_none() {
            Err(ProblemError::Solution)
        } else {
            Ok(Self { name, text, author: text::name(&self.author)?, ..self })
        }
    }

    /// The composer's solution as a list to play from the start, if there is one.
    pub fn solution_list(&self) -> Option<MoveList> {
        read_study(&self.solution, &self.position).ok().filter(|_| !self.solution.is_empty())
    }

    /// The composer's solution as a game at the end of its main line, if there is one.
    pub fn solution_game(&self) -> Option<PegSolitaire> {
        PegSolitaire::from_position(self.position.clone()).with_list(&self.solution_list()?, Author::Import).ok()
    }

    /// Whether the problem has more to it than a study of its start would show.
    pub fn has_details(&self) -> bool {
        [&self.author, &self.text, &self.solution].iter().any(|detail| !detail.is_empty())
    }

    /// A new try at the problem, as a puzzle.
    pub fn puzzle(&self) -> Board {
        Board { set: self.set.clone(), ..Board::of_puzzle(&self.name, self.position.clone(), Source::Problem) }
    }
}

#[derive(Serialize, Deserialize)]
struct ProblemFile {
    #[serde(default, skip_serializing_if = "SetName::is_first")]
    set: SetName,
    name: String,
    #[serde(flatten)]
    position: StoredPosition,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    author: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    text: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    solution: String,
}

impl From<Problem> for ProblemFile {
    fn from(Problem { set, name, position, author, text, solution }: Problem) -> Self {
        Self { set, name, position: StoredPosition::of(&position), author, text, solution }
    }
}

impl TryFrom<ProblemFile> for Problem {
    type Error = Box<dyn std::error::Error>;

    fn try_from(ProblemFile { set, name, position, author, text, solution }: ProblemFile) -> Result<Self, Self::Error> {
        Ok(Self { set, name, position: position.read()?, author, text, solution }.checked()?)
    }
}
