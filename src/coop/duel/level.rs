//! The computer's ways of playing a thief.

use serde::{Deserialize, Serialize};

use super::{Clues, Prospect, prospects};
use crate::Random;
use crate::coop::Chicken;

/// How well the computer plays. The levels print as Easy, Hard and Perfect.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    /// The computer touches any chicken.
    Random,
    /// The computer touches the chicken that is likeliest to be good.
    Likeliest,
    /// The computer touches the chicken that gives it the best chance to win.
    Perfect,
}

impl Level {
    pub const ALL: [Self; 3] = [Self::Random, Self::Likeliest, Self::Perfect];

    /// Picks at random among the touches that this level rates highest. There is none once the game is over.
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
