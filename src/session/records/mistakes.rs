//! The shelf of the player's mistakes.
//!
//! A mistake comes and goes, so a merge must know which happened last. Each change to the shelf takes the next number,
//! and a mistake stays only if it was noted after its position was last solved.

use std::collections::{BTreeMap, HashMap, HashSet};

use serde::{Deserialize, Serialize};

use super::changes::changed;
use crate::peg::Position;
use crate::session::{Mistake, RecordKey};

/// Beyond this many exercises, the oldest goes.
const MOST_MISTAKES: usize = 500;

/// The exercises that are waiting, and when the others left.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct MistakeShelf {
    /// The exercises that are waiting, the oldest first.
    #[serde(rename = "mistakes", skip_serializing_if = "Vec::is_empty")]
    waiting: Vec<Mistake>,
    /// The number of the change by which each position last left the shelf, by its record key.
    #[serde(rename = "past_mistakes", skip_serializing_if = "BTreeMap::is_empty")]
    gone: BTreeMap<String, u64>,
}

fn key_of(position: &Position) -> String {
    RecordKey::of(position).with_goal
}

impl MistakeShelf {
    pub fn waiting(&self) -> &[Mistake] {
        &self.waiting
    }

    pub fn has(&self, position: &Position) -> bool {
        self.waiting.iter().any(|mistake| mistake.position == *position)
    }

    fn next_change(&self) -> u64 {
        let changes = self.waiting.iter().map(|mistake| mistake.noted).chain(self.gone.values().copied());
        changes.max().unwrap_or(0).saturating_add(1)
    }

    pub fn add(&mut self, mistake: Mistake) {
        if !self.has(&mistake.position) {
            self.waiting.push(Mistake { noted: self.next_change(), ..mistake });
            self.drop_oldest();
        }
    }

    pub fn remove(&mut self, position: &Position) {
        self.gone.insert(key_of(position), self.next_change());
        self.waiting.retain(|mistake| mistake.position != *position);
    }

    fn drop_oldest(&mut self) {
        let surplus = self.waiting.len().saturating_sub(MOST_MISTAKES);
        for mistake in self.waiting.drain(..surplus) {
            self.gone.insert(key_of(&mistake.position), mistake.noted);
        }
    }

    /// The record key of each mistake that is waiting.
    fn keys(&self) -> impl Iterator<Item = String> {
        self.waiting.iter().map(|mistake| key_of(&mistake.position))
    }

    /// What an import merges of `other`: its latest mistakes that are unknown here, as far as there is room, and the
    /// unknown positions that it has solved.
    ///
    /// Another computer's numbers mean nothing here, so all of it gets the number 0. It then goes before any of the
    /// player's own when the shelf fills up.
    pub fn to_import(&self, other: &Self) -> Self {
        let mut known: HashSet<String> = self.keys().chain(self.gone.keys().cloned()).collect();
        let mut waiting = Vec::new();
        for (key, theirs) in other.keys().zip(&other.waiting) {
            if known.insert(key) {
                waiting.push(Mistake { noted: 0, ..theirs.clone() });
            }
        }
        let room = MOST_MISTAKES.saturating_sub(self.waiting.len());
        waiting.drain(..waiting.len().saturating_sub(room));
        let gone = other.gone.keys().filter(|key| !known.contains(*key)).map(|key| (key.clone(), 0)).collect();
        Self { waiting, gone }
    }

    pub fn merge(&mut self, other: &Self) {
        if *other == Self::default() {
            return;
        }
        for (key, &change) in &other.gone {
            let ours = self.gone.entry(key.clone()).or_default();
            *ours = change.max(*ours);
        }
        let mut places: HashMap<String, usize> = self.keys().zip(0..).collect();
        for (key, theirs) in other.keys().zip(&other.waiting) {
            let place = *places.entry(key).or_insert(self.waiting.len());
            match self.waiting.get_mut(place) {
                Some(ours) if ours.noted < theirs.noted => *ours = theirs.clone(),
                Some(_) => {}
                None => self.waiting.push(theirs.clone()),
            }
        }
        self.waiting
            .retain(|mistake| self.gone.get(&key_of(&mistake.position)).is_none_or(|&left| left < mistake.noted));
        self.waiting.sort_by_key(|mistake| mistake.noted);
        self.drop_oldest();
    }

    pub fn changes_since(&self, earlier: &Self) -> Self {
        Self {
            waiting: self.waiting.iter().filter(|mistake| !earlier.waiting.contains(mistake)).cloned().collect(),
            gone: changed(&self.gone, &earlier.gone),
        }
    }
}
