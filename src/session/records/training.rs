//! The player's tries at training. The level, the returns and every figure follow from them, so that is all that is kept.

use std::collections::{BTreeMap, BTreeSet};

use jiff::Span;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::changes::changed;
use crate::peg::Position;
use crate::peg::puzzles::training::{Level, Standing, TaskKind};
use crate::session::peg::StoredPosition;
use crate::session::{Drill, Outcome, Round};

/// One puzzle that has been solved or missed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Try {
    pub day: Date,
    /// The puzzle's fingerprint, in hexadecimal.
    pub puzzle: String,
    pub outcome: Outcome,
    /// What was asked. One of the player's own mistakes has nothing here.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub drill: Option<Drill>,
    /// The puzzle itself, if it was missed and is to come back.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub missed: Option<MissedPuzzle>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "StoredPosition", into = "StoredPosition")]
pub struct MissedPuzzle(pub Position);

impl From<MissedPuzzle> for StoredPosition {
    fn from(missed: MissedPuzzle) -> Self {
        Self::of(&missed.0)
    }
}

impl TryFrom<StoredPosition> for MissedPuzzle {
    type Error = Box<dyn std::error::Error>;

    fn try_from(stored: StoredPosition) -> Result<Self, Self::Error> {
        stored.read().map(Self)
    }
}

impl Try {
    fn rated(&self) -> Option<Drill> {
        self.drill.filter(|drill| drill.round == Round::Rated)
    }
}

/// A missed puzzle that is to come back.
pub struct Return<'a> {
    pub due: Date,
    pub position: &'a Position,
    pub drill: Drill,
    /// How often it has come back already.
    pub earlier: usize,
}

/// The tries, each under a key that starts with its day and its number, so that they are in the order of play.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Training(BTreeMap<String, Try>);

impl Training {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn tries(&self) -> impl DoubleEndedIterator<Item = &Try> + ExactSizeIterator {
        self.0.values()
    }

    /// The day of each rated try, and where training stood after it.
    pub fn history(&self) -> impl Iterator<Item = (Date, Standing)> {
        self.tries().filter(|one| one.rated().is_some()).scan(Standing::default(), |standing, one| {
            *standing = standing.after(one.outcome == Outcome::Solved);
            Some((one.day, *standing))
        })
    }

    pub fn level(&self) -> Level {
        self.history().last().map(|(_, standing)| standing).unwrap_or_default().level()
    }

    /// How many first tries at a kind of task have succeeded, and how many there were.
    pub fn first_tries(&self, task: TaskKind) -> (usize, usize) {
        let of_kind = || self.tries().filter(|one| one.rated().is_some_and(|drill| drill.task == task));
        (of_kind().filter(|one| one.outcome == Outcome::Solved).count(), of_kind().count())
    }

    /// The missed puzzles that are yet to come back, the earliest due first.
    ///
    /// One comes back a day after a miss. Once it is solved then, it comes a last time a week after that.
    pub fn returns(&self) -> Vec<Return<'_>> {
        const DAYS_AFTER_A_MISS: i64 = 1;
        const DAYS_AFTER_A_SUCCESS: i64 = 7;
        let mut waiting: BTreeMap<&str, (Return, Outcome)> = BTreeMap::new();
        for one in self.tries() {
            let after = |days| one.day.saturating_add(Span::new().days(days));
            match (waiting.remove(one.puzzle.as_str()), &one.missed, one.drill) {
                (None, Some(MissedPuzzle(position)), Some(drill)) => {
                    let first = Return { due: after(DAYS_AFTER_A_MISS), position, drill, earlier: 0 };
                    waiting.insert(&one.puzzle, (first, one.outcome));
                }
                (Some((_, Outcome::Solved)), ..) if one.outcome == Outcome::Solved => {}
                (Some((last, _)), ..) => {
                    let days = if one.outcome == Outcome::Solved { DAYS_AFTER_A_SUCCESS } else { DAYS_AFTER_A_MISS };
                    waiting.insert(
                        &one.puzzle,
                        (Return { due: after(days), earlier: last.earlier + 1, ..last }, one.outcome),
                    );
                }
                (None, ..) => {}
            }
        }
        let mut returns: Vec<Return> = waiting.into_values().map(|(next, _)| next).collect();
        returns.sort_by_key(|next| next.due);
        returns
    }

    /// The fingerprints of the puzzles that are too recent to be given again.
    pub fn recent_puzzles(&self) -> BTreeSet<&str> {
        const MOST: usize = 1000;
        self.tries().rev().take(MOST).map(|one| one.puzzle.as_str()).collect()
    }

    pub(in crate::session) fn add(&mut self, one: Try) {
        // If the clock has been set back, the try still goes after the others.
        let day = self.tries().next_back().map_or(one.day, |last| last.day.max(one.day));
        self.0.insert(format!("{day} {:07} {}", self.0.len(), one.puzzle), Try { day, ..one });
    }

    pub(super) fn merge(&mut self, other: &Self) {
        for (key, theirs) in &other.0 {
            // Two computers may have been given the same puzzle.
            if self.0.get(key).is_none_or(|ours| ours.outcome < theirs.outcome) {
                self.0.insert(key.clone(), theirs.clone());
            }
        }
    }

    pub(super) fn changes_since(&self, earlier: &Self) -> Self {
        Self(changed(&self.0, &earlier.0))
    }
}
