//! The tally of Play a thief.
//!
//! A plain count cannot be merged: adding would count an import twice, and taking the larger would lose the games of
//! one computer. So each run of the program counts its own games, a merge keeps the larger count of each run, and the
//! tally is the sum over all runs.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::changes::changed;
use crate::coop::duel::Level;
use crate::credit::Credit;

/// Tells one run of the program from all others.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct RunId(String);

impl RunId {
    pub fn fresh() -> Self {
        Self(format!("{:016x}", rand::random::<u64>()))
    }

    /// Stands for all the runs that an autosave of format version 2 had counted together.
    pub fn of_old_autosave() -> Self {
        Self("autosave".to_owned())
    }

    /// Format version 3 put the autosave's checksum after the name, so its files may have several such runs.
    fn is_of_old_autosave(&self) -> bool {
        self.0.starts_with("autosave")
    }
}

/// The player's games against one level of the computer. Each pair is the games won and the games lost.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct DuelTally {
    pub own: [u32; 2],
    /// The games in which the chances were shown.
    pub helped: [u32; 2],
}

impl DuelTally {
    /// Combines each count with the same count of `other`.
    fn combined(self, other: Self, combine: fn(u32, u32) -> u32) -> Self {
        let pair = |one: [u32; 2], other: [u32; 2]| [combine(one[0], other[0]), combine(one[1], other[1])];
        Self { own: pair(self.own, other.own), helped: pair(self.helped, other.helped) }
    }
}

/// The tally against each level, for each run of the program in which a game was finished.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct DuelTallies(BTreeMap<RunId, BTreeMap<Level, DuelTally>>);

impl DuelTallies {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// All of the player's games against one level.
    pub fn against(&self, level: Level) -> DuelTally {
        let mut sum = DuelTally::default();
        // Each old autosave, or backup of one, has the whole tally up to its day, so only the largest counts.
        let mut old = DuelTally::default();
        for (run, tallies) in &self.0 {
            let tally = tallies.get(&level).copied().unwrap_or_default();
            if run.is_of_old_autosave() {
                old = old.combined(tally, u32::max);
            } else {
                sum = sum.combined(tally, u32::saturating_add);
            }
        }
        sum.combined(old, u32::saturating_add)
    }

    pub(in crate::session) fn count(&mut self, run: &RunId, level: Level, is_won: bool, credit: Credit) {
        let tally = self.0.entry(run.clone()).or_default().entry(level).or_default();
        let [won, lost] = match credit {
            Credit::Own => &mut tally.own,
            Credit::Helped => &mut tally.helped,
        };
        let games = if is_won { won } else { lost };
        *games = games.saturating_add(1);
    }

    pub(super) fn merge_run(&mut self, run: &RunId, tallies: &BTreeMap<Level, DuelTally>) {
        for (&level, &theirs) in tallies {
            let ours = self.0.entry(run.clone()).or_default().entry(level).or_default();
            *ours = ours.combined(theirs, u32::max);
        }
    }

    pub(super) fn merge(&mut self, other: &Self) {
        for (run, tallies) in &other.0 {
            self.merge_run(run, tallies);
        }
    }

    pub(super) fn changes_since(&self, earlier: &Self) -> Self {
        Self(changed(&self.0, &earlier.0))
    }
}
