//! A list of moves that has been read.

use super::kind::Notation;
use crate::peg::rules::tree::TreeLimit;
use crate::peg::{Jump, JumpError};

/// The most bytes in a list that has comments or side lines. Each side line takes a pass over the line that it leaves.
pub const LONGEST_STUDY: usize = 1 << 20;

/// One thing that a list says, in the order in which it is written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ListStep {
    Jump(Jump),
    /// A comment on the jump before it.
    Comment(String),
    /// A side line begins, in place of this many of the last jumps.
    Branch {
        replaced: usize,
    },
    /// The side line is over, and the line that it left goes on.
    Return,
}

/// Why a list cannot be added to a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ListFault {
    /// The game has changed since the list was read.
    Illegal(Jump, JumpError),
    Limit(#[from] TreeLimit),
}

/// A list that has been read, all of whose jumps are legal.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct MoveList {
    /// The jumps of the list's main line, in the order of play.
    pub jumps: Vec<Jump>,
    /// All of the list, with its side lines and comments.
    pub steps: Vec<ListStep>,
    /// How the holes were named, unless in Parlour's own notation.
    pub(crate) notation: Option<Notation>,
    /// The numbers of the lines with words or boards that were skipped.
    pub(crate) passed_over: Vec<usize>,
    /// Whether some of those lines are boards.
    pub has_boards: bool,
}

impl MoveList {
    /// Whether the list has no side line and no comment.
    pub fn is_plain(&self) -> bool {
        self.steps.len() == self.jumps.len()
    }
}
