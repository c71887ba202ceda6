use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Clues, Prospect, prospects};
use crate::Random;
use crate::coop::Chicken;

/// How well the computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    Random,
    /// It touches the chicken that is likeliest to be good.
    Likeliest,
    Perfect,
}

impl Level {
    pub const ALL: [Self; 3] = [Self::Random, Self::Likeliest, Self::Perfect];

    /// Any of the touches that it rates highest. There is none once the game is over.
    pub fn choose(self, clues: &Clues, random: &mut Random) -> Option<Chicken> {
        let rating = |prospect: &Prospect| match self {
            Self::Random => 0,
            Self::Likeliest => prospect.good,
            Self::Perfect => prospect.wins,
        };
        let mut best = prospects(clues);
        let highest = best.iter().map(rating).max()?;
        best.retain(|prospect| rating(prospect) == highest);
        Some(best[random.below(best.len())].chicken)
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Random => "At random",
            Self::Likeliest => "The likeliest",
            Self::Perfect => "Perfect",
        })
    }
}
