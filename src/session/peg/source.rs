//! Where a puzzle comes from.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::peg::puzzles::library;
use crate::peg::puzzles::library::Puzzle;
use crate::peg::puzzles::training::{Level, TaskKind};

/// Where a puzzle comes from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Source {
    /// The library's puzzle of this name.
    Library(String),
    /// The daily puzzle of this date.
    Daily(Date),
    /// A puzzle of training.
    Training(Drill),
    /// A puzzle from the generator that earlier releases had in the window.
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

/// What a training puzzle asks, and what it counts for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Drill {
    pub task: TaskKind,
    pub level: Level,
    pub par_chains: usize,
    pub round: Round,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Round {
    /// A new puzzle, which moves the level.
    Rated,
    /// A missed puzzle that has come back.
    Return,
    /// A puzzle whose level and kind the player has chosen.
    Practice,
}

/// How the first try at a training puzzle has ended. The better comes last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    Missed,
    Solved,
}
