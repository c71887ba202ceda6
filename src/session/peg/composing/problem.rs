//! One of the player's own problems.

use serde::{Deserialize, Serialize};

use crate::peg::{PegSolitaire, Position};
use crate::session::peg::stored_position::StoredPosition;
use crate::session::{Board, Source};
use crate::text;

/// A named start, which the editor can take.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "ProblemFile", into = "ProblemFile")]
pub struct Problem {
    pub name: String,
    pub position: Position,
}

/// Why a position cannot be a problem.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ProblemError {
    #[error("a problem may have up to {0} columns and {0} rows", Problem::LONGEST_SIDE)]
    TooLarge,
    #[error("a problem needs a jump to begin with")]
    NoJump,
}

impl Problem {
    /// The most columns or rows in a problem.
    pub const LONGEST_SIDE: u16 = 40;

    /// Whether a position is small enough to be a problem.
    pub fn fits(position: &Position) -> bool {
        position.width().max(position.height()) <= Self::LONGEST_SIDE
    }

    /// The problem that a board sets: its position as it stands or, once the game is over, its start.
    pub fn of(board: &Board) -> Result<Self, ProblemError> {
        let game = &board.game;
        let position = if game.is_over() { game.start() } else { game.position() }.trimmed();
        if !Self::fits(&position) {
            Err(ProblemError::TooLarge)
        } else if position.jumps().next().is_none() {
            Err(ProblemError::NoJump)
        } else {
            Ok(Self { name: board.title.clone(), position })
        }
    }

    /// A new try at the problem, as a puzzle.
    pub fn puzzle(&self) -> Board {
        Board::of_puzzle(&self.name, self.position.clone(), Source::Problem)
    }

    /// The problem as a game that nothing can set up again, which is how Recently closed keeps it.
    pub fn only_copy(&self) -> Board {
        Board::new(&self.name, PegSolitaire::from_position(self.position.clone()))
    }
}

#[derive(Serialize, Deserialize)]
struct ProblemFile {
    name: String,
    #[serde(flatten)]
    position: StoredPosition,
}

impl From<Problem> for ProblemFile {
    fn from(Problem { name, position }: Problem) -> Self {
        Self { name, position: StoredPosition::of(&position) }
    }
}

impl TryFrom<ProblemFile> for Problem {
    type Error = Box<dyn std::error::Error>;

    fn try_from(file: ProblemFile) -> Result<Self, Self::Error> {
        let position = file.position.read()?;
        if !Self::fits(&position) {
            return Err(ProblemError::TooLarge.into());
        }
        Ok(Self { name: text::name(&file.name)?, position })
    }
}
