//! What a search looks for, and why it may end without it.

use crate::peg::{Hole, Jump, Position};

const MEGABYTE: usize = 1 << 20;
/// The memory that one call of the solver may use, in bytes.
pub const MEMORY_LIMIT: usize = 480 * MEGABYTE;

/// What counts as a win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    /// This many pegs, anywhere.
    Pegs(usize),
    /// One peg, in this hole.
    Hole(Hole),
}

impl Target {
    /// The pegs that a win leaves.
    pub fn pegs(self) -> usize {
        match self {
            Self::Pegs(pegs) => pegs,
            Self::Hole(_) => 1,
        }
    }

    /// The hole that a win ends in, if that matters.
    pub fn hole(self) -> Option<Hole> {
        match self {
            Self::Pegs(_) => None,
            Self::Hole(hole) => Some(hole),
        }
    }
}

/// Why an exhaustive search ended early.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Halt {
    /// The watch stopped it.
    Stopped,
    /// It would not fit its memory.
    Memory,
}

/// Whether the last peg of a line that leaves only one stands in `hole`.
pub fn ends_in(start: &Position, line: &[Jump], hole: Hole) -> bool {
    line.last().map_or(start.has_peg(hole), |jump| jump.to == hole)
}
