//! How well a battle was won, and by whom.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use crate::battle::{State, Winner};

/// One of the stars that a battle can earn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Star {
    Win,
    NobodyDies,
    /// The battle is won within this many rounds.
    Par(u32),
}

/// The result of a win. The lesser of two has fewer deaths, or as many and fewer rounds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Score {
    /// The number of heroes who died.
    pub deaths: usize,
    /// The number of rounds that the win took.
    pub rounds: u32,
}

impl Score {
    /// The score of a battle that stands at `end`, if the heroes have won it.
    pub fn of(end: &State) -> Option<Self> {
        (end.winner() == Some(Winner::Heroes)).then_some(Self { deaths: end.deaths(), rounds: end.round() })
    }

    /// A key that sorts better scores first: by more stars, then fewer deaths, then fewer rounds.
    pub fn rank(self, par_rounds: Option<u32>) -> impl Ord {
        (Reverse(stars(Some(self), par_rounds).iter().filter(|star| star.1).count()), self)
    }
}

/// Each star that a battle with this par offers, with whether `score` earns it.
pub fn stars(score: Option<Score>, par_rounds: Option<u32>) -> Vec<(Star, bool)> {
    let earned = |star| {
        score.is_some_and(|score| match star {
            Star::Win => true,
            Star::NobodyDies => score.deaths == 0,
            Star::Par(rounds) => score.rounds <= rounds,
        })
    };
    let offered = [Star::Win, Star::NobodyDies].into_iter().chain(par_rounds.map(Star::Par));
    offered.map(|star| (star, earned(star))).collect()
}
