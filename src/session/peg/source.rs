//! Where a puzzle comes from.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::peg::puzzles::library;
use crate::peg::puzzles::library::Puzzle;

/// Where a puzzle comes from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Source {
    /// The library's puzzle of this name.
    Library(String),
    /// The daily puzzle of this date.
    Daily(Date),
    /// A puzzle that the generator made on request.
    Generated,
    /// One of the player's own problems.
    Problem,
    /// An exercise from one of the player's games, which could then still end on this many pegs.
    Mistake {
        /// The pegs that a win leaves.
        pegs: usize,
    },
}

impl Source {
    /// The library's puzzle that this names, if it names one.
    pub fn in_library(&self) -> Option<&'static Puzzle> {
        if let Self::Library(name) = self { library::by_name(name) } else { None }
    }
}
