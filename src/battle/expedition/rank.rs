//! How hard an expedition is.

use serde::{Deserialize, Serialize};

/// How hard an expedition is. Prints as `Rank 1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "usize", into = "usize")]
pub enum Rank {
    First,
    Second,
    Third,
}

/// A number that is not a rank.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub struct RankError(pub(crate) usize);

impl Rank {
    pub const ALL: [Self; 3] = [Self::First, Self::Second, Self::Third];

    pub fn number(self) -> usize {
        self as usize + 1
    }

    /// The rank that finishing this one opens.
    pub fn next(self) -> Option<Self> {
        Self::ALL.get(self.number()).copied()
    }
}

impl TryFrom<usize> for Rank {
    type Error = RankError;

    fn try_from(number: usize) -> Result<Self, RankError> {
        Self::ALL.into_iter().find(|rank| rank.number() == number).ok_or(RankError(number))
    }
}

impl From<Rank> for usize {
    fn from(rank: Rank) -> Self {
        rank.number()
    }
}
