//! A line of play, what it leaves the heroes, and the limit that one is sought within.

use std::cmp::Reverse;

use crate::battle::missions::score::Score;
use crate::battle::{Action, Healer, State};

/// The actions that play a battle to its end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    pub actions: Vec<Action>,
    /// The state in which the battle ends.
    pub end: State,
}

impl Plan {
    /// The line's score, if it wins.
    pub fn score(&self) -> Option<Score> {
        Score::of(&self.end)
    }

    /// A key that sorts better lines first. Of two defeats, the better leaves the Borg less health. Of two wins with
    /// the same score, it leaves the heroes more.
    pub(super) fn rank(&self) -> impl Ord + use<> {
        let borg_health: u32 = self.end.borg().map(|borg| borg.health).sum();
        let heroes_health: u32 = self.end.party().map(|hero| self.end.health(hero)).sum();
        (borg_health, self.score(), Reverse(heroes_health))
    }
}

/// What the living heroes have left for the fights to come: their health, and their points counted as health.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Reserves(u32);

impl Reserves {
    /// The health that a skill point is worth.
    const POINT: u32 = 5;

    pub fn of(state: &State) -> Self {
        Self(state.living_heroes().iter().map(|&hero| state.health(hero) + Self::POINT * state.points(hero)).sum())
    }

    /// The most that can be left after a `loss` of health, and up to so many `heals` of the `living`.
    pub fn at_most_after(self, loss: u32, heals: u32, living: u32) -> Self {
        let gain = living * (Healer::HEAL.high + Self::POINT * Healer::HEAL_POINTS) - Self::POINT * Healer::HEAL_COST;
        Self((self.0 + heals * gain).saturating_sub(loss))
    }
}

/// The most deaths and rounds that a win may take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limit {
    pub deaths: usize,
    /// The last round in which the win may come. Without one, any round will do.
    pub rounds: Option<u32>,
}

impl Limit {
    pub fn is_met_by(self, score: Score) -> bool {
        score.deaths <= self.deaths && self.rounds.is_none_or(|rounds| score.rounds <= rounds)
    }
}
