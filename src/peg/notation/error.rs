//! Why a move list cannot be read or played.

use super::kind::Notation;
use super::list::ListFault;
use crate::peg::rules::tree::TreeLimit;
use crate::peg::{Hole, Jump, JumpError, Lattice};

/// The first move of a typed list that cannot be read or played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct MoveListError {
    /// The number of the move at fault, counted from 1. It is 0 for a fault of the list as a whole.
    pub(crate) number: usize,
    /// The number of the line that the move is on, counted from 1.
    pub(crate) line: usize,
    /// The move as it was typed, in quotes.
    pub(crate) item: String,
    pub(crate) fault: Fault,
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

    /// Whether the text does not even start like a list of moves.
    pub fn is_other_text(&self) -> bool {
        !self.looks_like_moves
    }
}

/// What is wrong with one move of a list.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Fault {
    Unreadable,
    Direction(Lattice),
    NotAMove,
    OffBoard,
    NoSuchHole,
    Illegal(#[from] JumpError),
    Takes(Hole),
    Unclosed(Enclosure),
    Limit(#[from] TreeLimit),
    TooLong,
    InSideLine(Box<Fault>),
    /// The fault arose in this notation, which is not Parlour's own.
    In(Notation, Box<Fault>),
    /// The list is legal in two notations. Each comes with the jump that it reads here, unless its list has ended.
    Ambiguous(Box<[(Notation, Option<Jump>); 2]>),
}

/// A part of a list that has an opening and a closing mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Enclosure {
    Bracket,
    Comment,
}
