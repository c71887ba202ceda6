//! What each daily game remembers of the player's tries at it.

use std::collections::BTreeMap;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::DailyGame;
use super::changes::changed;

/// The first win of a day's game. The lesser of two is the better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct DailyWin {
    pub helped: bool,
    /// The number of the try that won, from 1.
    pub tries: u32,
    /// The time of that try, if it was taken.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seconds: Option<u64>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct DailyTries {
    /// The number of tries in which a move was made.
    pub tries: u32,
    /// Whether any try has had help.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub helped: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub gave_up: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub win: Option<DailyWin>,
}

impl DailyTries {
    fn merged(self, other: Self) -> Self {
        Self {
            tries: self.tries.max(other.tries),
            helped: self.helped || other.helped,
            gave_up: self.gave_up || other.gave_up,
            win: self.win.into_iter().chain(other.win).min(),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Dailies {
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    puzzles: BTreeMap<Date, DailyTries>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    battles: BTreeMap<Date, DailyTries>,
}

impl Dailies {
    pub fn is_empty(&self) -> bool {
        self.puzzles.is_empty() && self.battles.is_empty()
    }

    pub fn of(&self, game: DailyGame) -> &BTreeMap<Date, DailyTries> {
        match game {
            DailyGame::Puzzle => &self.puzzles,
            DailyGame::Battle => &self.battles,
        }
    }

    pub fn get(&self, game: DailyGame, day: Date) -> DailyTries {
        self.of(game).get(&day).copied().unwrap_or_default()
    }

    pub(in crate::session) fn enter(&mut self, game: DailyGame, day: Date, tries: DailyTries) {
        let merged = self.get(game, day).merged(tries);
        match game {
            DailyGame::Puzzle => self.puzzles.insert(day, merged),
            DailyGame::Battle => self.battles.insert(day, merged),
        };
    }

    pub(super) fn merge(&mut self, other: &Self) {
        for game in [DailyGame::Puzzle, DailyGame::Battle] {
            for (&day, &tries) in other.of(game) {
                self.enter(game, day, tries);
            }
        }
    }

    pub(super) fn changes_since(&self, earlier: &Self) -> Self {
        Self { puzzles: changed(&self.puzzles, &earlier.puzzles), battles: changed(&self.battles, &earlier.battles) }
    }
}
