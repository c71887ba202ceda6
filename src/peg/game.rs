use std::borrow::Cow;
use std::fmt;
use std::sync::Arc;

use super::notation::{self, MoveListError};
use super::open_jumps::OpenJumps;
use super::{BoardType, Hole, Jump, JumpError, Position, Shape, ShapeError, count_chains};
use crate::Random;
use crate::history::History;
use crate::text::{counted, grouped};

/// A game of peg solitaire, with undo and redo. Prints as its board and counts.
#[derive(Clone, Debug, Eq)]
pub struct PegSolitaire {
    start: Arc<Position>,
    position: Position,
    open: OpenJumps,
    history: History<Jump>,
    pub(crate) annotations: Option<Annotations>,
}

/// What a save said beside the game, carried along so that saving the game again keeps it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Annotations {
    pub title: String,
    pub assisted: bool,
    pub aim_for_goal: bool,
    pub built_in: bool,
}

/// The same start and the same history, whatever file either came from.
impl PartialEq for PegSolitaire {
    fn eq(&self, other: &Self) -> bool {
        self.history == other.history && self.start == other.start
    }
}

impl PegSolitaire {
    /// A game on one of the six classic boards.
    pub fn from_type(board: BoardType) -> Self {
        Self::from_position(board.position())
    }

    /// A game on a full square, whose side is 6 to 1,000.
    pub fn from_side(side: usize) -> Result<Self, ShapeError> {
        Shape::Square.position(side).map(Self::from_position)
    }

    /// A game that starts from any position.
    pub fn from_position(position: Position) -> Self {
        let open = OpenJumps::new(&position);
        Self { start: Arc::new(position.clone()), position, open, history: History::new(), annotations: None }
    }

    /// A game with a history, of which the first `played` moves are in effect. The error is the
    /// first illegal move, with its index.
    #[doc(hidden)]
    pub fn replayed(
        start: Position,
        moves: impl Iterator<Item = Jump>,
        played: usize,
    ) -> Result<Self, (usize, Jump, JumpError)> {
        let (mut position, mut history) = (start.clone(), History::new());
        for (index, jump) in moves.enumerate() {
            position.check(jump).map_err(|error| (index, jump, error))?;
            position.toggle(jump);
            history.push(jump);
        }
        let mut game =
            Self { start: Arc::new(start), open: OpenJumps::new(&position), position, history, annotations: None };
        game.go_to(played);
        Ok(game)
    }

    /// The position before the first move.
    pub fn start(&self) -> &Position {
        &self.start
    }

    /// The start, to hand to another thread without a copy.
    #[doc(hidden)]
    pub fn shared_start(&self) -> Arc<Position> {
        Arc::clone(&self.start)
    }

    /// The present position.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The number of pegs on the board.
    pub fn pegs(&self) -> usize {
        self.position.pegs()
    }

    /// The number of empty holes.
    pub fn empty(&self) -> usize {
        self.position.empty()
    }

    /// The number of pegs taken out since the start.
    pub fn taken(&self) -> usize {
        self.start.pegs() - self.pegs()
    }

    /// Whether no jump is left.
    pub fn is_over(&self) -> bool {
        self.open.len() == 0
    }

    /// Whether a single peg is left, in the goal hole.
    pub fn is_perfect(&self) -> bool {
        self.pegs() == 1 && self.position.goal().is_some_and(|goal| self.position.has_peg(goal))
    }

    /// Whether this game has more pegs than `other`. A tie is "no".
    pub fn has_more_pegs_than(&self, other: &Self) -> bool {
        self.pegs() > other.pegs()
    }

    /// The moves from the start to the present position.
    pub fn moves(&self) -> &[Jump] {
        self.history.played()
    }

    /// The moves played, then those that redo would play.
    pub fn all_moves(&self) -> &[Jump] {
        self.history.all()
    }

    /// The number of runs of jumps by one peg.
    pub fn chains(&self) -> usize {
        count_chains(None, self.moves())
    }

    /// Where the last jump landed. That peg may go on without starting a new chain.
    pub(crate) fn in_hand(&self) -> Option<Hole> {
        self.moves().last().map(|jump| jump.to)
    }

    /// Every legal jump, in reading order.
    pub fn legal_moves(&self) -> impl Iterator<Item = Jump> + '_ {
        (0..self.open.len()).filter_map(|rank| self.open.nth(&self.position, rank))
    }

    /// Plays one jump.
    pub fn play(&mut self, jump: Jump) -> Result<(), JumpError> {
        self.position.check(jump)?;
        self.toggle(jump);
        self.history.push(jump);
        Ok(())
    }

    /// Plays a typed list of moves, such as `D2-D4, b3r, 5C UP`: all of them, or none.
    pub fn play_text(&mut self, moves: &str) -> Result<(), MoveListError> {
        for jump in self.read_moves(moves)? {
            self.toggle(jump);
            self.history.push(jump);
        }
        Ok(())
    }

    /// The jumps of a typed list, as [`Self::play_text`] would play them.
    #[doc(hidden)]
    pub fn read_moves(&self, moves: &str) -> Result<Vec<Jump>, MoveListError> {
        notation::read(moves, &self.position)
    }

    /// Whether these jumps can be played one after another. The error is the first that cannot.
    pub(crate) fn check_line(&self, jumps: &[Jump]) -> Result<(), (Jump, JumpError)> {
        let mut position = Cow::Borrowed(&self.position);
        for (index, &jump) in jumps.iter().enumerate() {
            position.check(jump).map_err(|error| (jump, error))?;
            // A single jump, which is the usual case, needs no copy of the board.
            if index + 1 < jumps.len() {
                position.to_mut().toggle(jump);
            }
        }
        Ok(())
    }

    /// Plays one of the legal jumps, each as likely as the next.
    pub fn play_random(&mut self, random: &mut Random) -> Option<Jump> {
        let jump = self.open.nth(&self.position, random.below(self.open.len()))?;
        self.play(jump).ok().map(|()| jump)
    }

    /// Takes back the last move.
    pub fn undo(&mut self) -> Option<Jump> {
        self.history.undo().copied().inspect(|&jump| self.toggle(jump))
    }

    /// Plays the last undone move again.
    pub fn redo(&mut self) -> Option<Jump> {
        self.history.redo().copied().inspect(|&jump| self.toggle(jump))
    }

    /// Undoes or redoes until `played` moves are in effect, or as near as the history allows.
    pub fn go_to(&mut self, played: usize) {
        let (from, to) = (self.moves().len(), played.min(self.all_moves().len()));
        // Past this share of the board, one fresh count is cheaper than a count after each move.
        const PLACES_PER_REFRESH: usize = 16;
        if from.abs_diff(to) * PLACES_PER_REFRESH > self.position.area() {
            for &jump in &self.history.all()[from.min(to)..from.max(to)] {
                self.position.toggle(jump);
            }
            self.history.seek(to);
            self.open = OpenJumps::new(&self.position);
        }
        for _ in to..self.moves().len() {
            self.undo();
        }
        for _ in self.moves().len()..to {
            self.redo();
        }
    }

    fn toggle(&mut self, jump: Jump) {
        self.position.toggle(jump);
        self.open.refresh(&self.position, jump);
    }

    /// How well a finished game went, against its par where that is known.
    #[doc(hidden)]
    pub fn result(&self, par: Option<usize>) -> String {
        let left = counted(self.pegs(), "peg");
        match par {
            _ if self.is_perfect() => "Perfect: 1 peg, in the goal hole".to_owned(),
            _ if self.pegs() == 1 => "Won: 1 peg left".to_owned(),
            Some(par) if self.pegs() <= par => format!("Won: {left} left, which is par"),
            Some(par) => format!("{left} left, {} over par", grouped(self.pegs() - par)),
            None => format!("{left} left"),
        }
    }

    /// The counts in a line.
    #[doc(hidden)]
    pub fn counts(&self) -> String {
        format!("{}, {} empty, {} taken", counted(self.pegs(), "peg"), grouped(self.empty()), grouped(self.taken()))
    }
}

/// The pegs on all of these boards together.
pub fn total_pegs<'a>(games: impl IntoIterator<Item = &'a PegSolitaire>) -> usize {
    games.into_iter().map(PegSolitaire::pegs).sum()
}

impl fmt::Display for PegSolitaire {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}\n{}", self.position, self.counts())
    }
}
