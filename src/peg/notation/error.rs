//! Why a move list cannot be read or played.

use super::list::{LONGEST_STUDY, ListFault};
use crate::peg::rules::tree::TreeLimit;
use crate::peg::{Hole, JumpError, Lattice};

/// The first move of a typed list that cannot be read or played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}{fault}", self.place())]
pub struct MoveListError {
    /// The number of the move at fault, counted from 1. It is 0 for a fault of the list as a whole.
    pub(super) number: usize,
    /// The number of the line that the move is on, counted from 1.
    pub(super) line: usize,
    /// The move as it was typed, in quotes.
    pub(super) item: String,
    pub(super) fault: Fault,
    /// Whether the text starts like a list of moves.
    pub(super) looks_like_moves: bool,
}

impl MoveListError {
    /// The error for a list that would take its game past a limit.
    pub fn of_fault(fault: ListFault) -> Self {
        match fault {
            ListFault::Illegal(_, error) => Self::of_list(0, Fault::Illegal(error)),
            ListFault::Limit(limit) => Self::of_list(0, limit.into()),
        }
    }

    /// An error that belongs to no one move. `line` is 0 if it belongs to no one line either.
    pub(super) fn of_list(line: usize, fault: Fault) -> Self {
        Self { number: 0, line, item: String::new(), fault, looks_like_moves: true }
    }

    fn place(&self) -> String {
        let Self { number, line, item, .. } = self;
        match (number, line) {
            (0, 0) => String::new(),
            (0, _) => format!("line {line}: "),
            (_, 0 | 1) => format!("move {number} ({item}): "),
            _ => format!("move {number} ({item}, line {line}): "),
        }
    }

    /// Whether the text does not even start like a list of moves.
    pub fn is_other_text(&self) -> bool {
        !self.looks_like_moves
    }
}

/// What is wrong with one move of a list.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Fault {
    #[error("write a move as D2-D4, or as a hole and a direction, such as B4-R")]
    Unreadable,
    #[error("this board's directions are {}", match .0 {
        Lattice::Triangular => "L, R, UL, UR, DL and DR",
        Lattice::Square => "L, R, U and D",
        Lattice::Diagonal => "L, R, U, D, UL, UR, DL and DR",
    })]
    Direction(Lattice),
    #[error("it is not a move")]
    NotAMove,
    #[error("the peg would land off the board")]
    OffBoard,
    #[error("the board has no such hole")]
    NoSuchHole,
    #[error(transparent)]
    Illegal(#[from] JumpError),
    #[error("the peg that this jump takes is on {0}")]
    Takes(Hole),
    #[error("a {0} is opened and not closed")]
    Unclosed(&'static str),
    #[error(transparent)]
    Limit(#[from] TreeLimit),
    #[error("moves with comments or side lines may take {} MB", LONGEST_STUDY >> 20)]
    TooLong,
    #[error("in a side line, {0}")]
    InSideLine(Box<Fault>),
    /// The fault arose in the notation of this name, which is not Parlour's own.
    #[error("read as {0}, {1}")]
    In(&'static str, Box<Fault>),
    #[error("the list is legal in two notations that differ, so write it with holes such as D4: this move is {0}")]
    Ambiguous(String),
}
