//! The problems that the player has composed or collected.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::RecordKey;
use super::changes::changed;
use crate::random::keyed;
use crate::session::Problem;

/// Names a problem by its name and its position, so two computers give the same problem the same key.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct ProblemKey(String);

impl ProblemKey {
    pub fn of(problem: &Problem) -> Self {
        let start = RecordKey::of(&problem.position).with_goal;
        let hash = start.bytes().chain([0]).chain(problem.name.bytes()).fold(0, |hash, byte| keyed(hash, byte.into()));
        Self(format!("{hash:016x}"))
    }
}

/// A problem, or the note that it was deleted. Without that note, an older copy of the records would bring it back.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Entry {
    /// How often the problem has been added or deleted. Of two entries, the one with more changes is the later.
    changes: u64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    problem: Option<Arc<Problem>>,
}

/// The shelf My problems.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Problems(BTreeMap<ProblemKey, Entry>);

impl Problems {
    /// Whether there is nothing to store, not even the note of a deletion.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn get(&self, key: &ProblemKey) -> Option<&Arc<Problem>> {
        self.0.get(key)?.problem.as_ref()
    }

    pub fn has(&self, problem: &Problem) -> bool {
        self.get(&ProblemKey::of(problem)).is_some()
    }

    pub fn iter(&self) -> impl Iterator<Item = (&ProblemKey, &Arc<Problem>)> {
        self.0.iter().filter_map(|(key, entry)| Some((key, entry.problem.as_ref()?)))
    }

    /// The problems in the order of their names, in which `Study 9` comes before `Study 10`.
    pub fn by_name(&self) -> Vec<(ProblemKey, Arc<Problem>)> {
        let mut all: Vec<_> = self.iter().map(|(key, problem)| (key.clone(), Arc::clone(problem))).collect();
        all.sort_by_cached_key(|(_, problem)| {
            let stem = problem.name.trim_end_matches(|c: char| c.is_ascii_digit());
            (stem.trim_end().to_lowercase(), problem.name[stem.len()..].parse::<u64>().ok())
        });
        all
    }

    pub(in crate::session) fn add(&mut self, problem: Arc<Problem>) -> ProblemKey {
        let key = ProblemKey::of(&problem);
        if self.get(&key).is_none() {
            self.change(&key, Some(problem));
        }
        key
    }

    pub(in crate::session) fn delete(&mut self, key: &ProblemKey) {
        self.change(key, None);
    }

    fn change(&mut self, key: &ProblemKey, problem: Option<Arc<Problem>>) {
        let changes = self.0.get(key).map_or(1, |old| old.changes.saturating_add(1));
        self.0.insert(key.clone(), Entry { changes, problem });
    }

    /// The problems alone. An export holds no deletions, since an import must never take anything away.
    pub(super) fn without_deletions(&self) -> Self {
        let kept = self.0.iter().filter(|(_, entry)| entry.problem.is_some());
        Self(kept.map(|(key, entry)| (key.clone(), entry.clone())).collect())
    }

    /// Those of the `other` problems that an import adds.
    ///
    /// A problem that has been deleted or renamed here is known by its key. One that was renamed over there has a new
    /// key, and is known by its position: it stands for a problem of ours with that position which the file lacks.
    pub(super) fn missing_from(&self, other: &Self) -> Self {
        let position_of = |problem: &Problem| RecordKey::of(&problem.position).with_goal;
        let mut only_ours: HashMap<String, usize> = HashMap::new();
        for (_, problem) in self.iter().filter(|(key, _)| other.get(key).is_none()) {
            *only_ours.entry(position_of(problem)).or_default() += 1;
        }
        let mut missing = Self::default();
        for (_, problem) in other.iter().filter(|(_, problem)| !self.0.contains_key(&ProblemKey::of(problem))) {
            match only_ours.get_mut(&position_of(problem)) {
                Some(namesakes @ 1..) => *namesakes -= 1,
                Some(0) | None => _ = missing.add(Arc::clone(problem)),
            }
        }
        missing
    }

    pub(super) fn merge(&mut self, other: &Self) {
        let rank = |entry: &Entry| (entry.changes, entry.problem.is_some());
        for (key, theirs) in &other.0 {
            if self.0.get(key).is_none_or(|ours| rank(ours) < rank(theirs)) {
                self.0.insert(key.clone(), theirs.clone());
            }
        }
    }

    pub(super) fn changes_since(&self, earlier: &Self) -> Self {
        Self(changed(&self.0, &earlier.0))
    }
}
