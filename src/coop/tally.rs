//! The count of wins over many raids.

use super::{Coop, GoodChickens, Reason, Side};

/// Who won a number of raids.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// The first thief's wins.
    pub first: usize,
    /// The second thief's wins.
    pub second: usize,
    /// How many of all the wins came by a death.
    pub deaths: usize,
}

impl Tally {
    /// Plays each game and counts the winners.
    pub fn of(games: impl IntoIterator<Item = GoodChickens>) -> Self {
        let mut tally = Self::default();
        for good in games {
            let outcome = Coop::new(good).finish();
            match outcome.winner {
                Side::First => tally.first += 1,
                Side::Second => tally.second += 1,
            }
            tally.deaths += usize::from(outcome.reason == Reason::Death);
        }
        tally
    }
}
