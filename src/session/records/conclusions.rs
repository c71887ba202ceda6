//! What a long search found out about a position, kept so that it need not run again.

use serde::{Deserialize, Serialize};

use crate::peg::rules::score::Score;

/// The best line that is known from a position, and what is proven to be out of its reach.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Conclusion {
    /// The line's chains, as they would be typed.
    pub moves: String,
    /// How the line ends.
    #[serde(flatten)]
    pub score: Score,
    /// No line leaves fewer pegs than this.
    pub at_least: usize,
    /// Whether it is proven that no line ends in the position's goal hole or pattern.
    pub misses_goal: bool,
}

impl Conclusion {
    /// The better line of the two, with the stronger of each claim.
    pub fn merged(self, other: Self) -> Self {
        let at_least = self.at_least.max(other.at_least);
        let misses_goal = self.misses_goal || other.misses_goal;
        let better = if (self.score, &self.moves) <= (other.score, &other.moves) { self } else { other };
        Self { at_least, misses_goal, ..better }
    }
}
