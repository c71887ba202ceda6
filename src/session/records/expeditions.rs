//! The player's best expedition of each rank.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::changes::changed;
use crate::battle::Battle;
use crate::battle::expedition::{ExpeditionScore, Rank};
use crate::credit::Credit;

/// The best expeditions of one rank. One with help never displaces the player's own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct ExpeditionRecord {
    pub own: Option<ExpeditionScore>,
    pub helped: Option<ExpeditionScore>,
}

impl ExpeditionRecord {
    /// Whether an expedition of the rank has been finished, with help or without.
    pub fn is_finished(self) -> bool {
        self.own.max(self.helped).is_some_and(ExpeditionScore::is_finished)
    }

    fn merged(self, other: Self) -> Self {
        Self { own: self.own.max(other.own), helped: self.helped.max(other.helped) }
    }
}

/// The record of each rank at which an expedition has ended.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ExpeditionRecords(BTreeMap<Rank, ExpeditionRecord>);

impl ExpeditionRecords {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn get(&self, rank: Rank) -> ExpeditionRecord {
        self.0.get(&rank).copied().unwrap_or_default()
    }

    pub fn iter(&self) -> impl Iterator<Item = (Rank, ExpeditionRecord)> {
        self.0.iter().map(|(&rank, &record)| (rank, record))
    }

    /// The highest rank that may be played. Finishing a rank opens the next.
    pub fn highest_open(&self) -> Rank {
        let opened =
            self.iter().filter(|(_, record)| record.is_finished()).map(|(rank, _)| rank.next().unwrap_or(rank));
        opened.max().unwrap_or(Rank::First)
    }

    /// The records with that of `battle` added, if it has ended an expedition better than any before.
    pub(in crate::session) fn beaten_by(&self, battle: &Battle) -> Option<Self> {
        let rank = battle.expedition()?.route().rank;
        let score = Some(battle.expedition_score().filter(|_| !battle.is_mostly_computers())?);
        let record = match battle.credit() {
            Credit::Own => ExpeditionRecord { own: score, helped: None },
            Credit::Helped => ExpeditionRecord { own: None, helped: score },
        };
        let mut records = self.clone();
        records.add(rank, record);
        (records != *self).then_some(records)
    }

    pub(super) fn merge(&mut self, other: &Self) {
        for (rank, record) in other.iter() {
            self.add(rank, record);
        }
    }

    pub(super) fn changes_since(&self, earlier: &Self) -> Self {
        Self(changed(&self.0, &earlier.0))
    }

    fn add(&mut self, rank: Rank, record: ExpeditionRecord) {
        self.0.insert(rank, self.get(rank).merged(record));
    }
}
