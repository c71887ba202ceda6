//! Names one set of the library, or of the player's own.

use crate::peg::puzzles::library::{Puzzle, PuzzleSet, Shelf};
use crate::session::SetName;

#[derive(Clone, PartialEq, Eq)]
pub enum Selection {
    /// The set with this index among those of a shelf.
    Set(Shelf, usize),
    Own(SetName),
}

impl Selection {
    pub fn of(puzzle: &Puzzle) -> Self {
        Self::Set(puzzle.shelf, PuzzleSet::of(puzzle.shelf).into_iter().position(|set| set.has(puzzle)).unwrap_or(0))
    }
}
