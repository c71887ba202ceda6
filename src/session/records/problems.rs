//! The problems that the player has composed or collected.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::RecordKey;
use super::changes::changed;
use crate::random::keyed;
use crate::session::{Board, Problem, ProblemSet, SetName, Source};

/// Names a problem by its set, its name and its position, so two computers give the same problem the same key.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct ProblemKey(String);

impl ProblemKey {
    pub fn of(problem: &Problem) -> Self {
        let start = RecordKey::of(&problem.position).with_goal;
        let set = problem.set.stored();
        // A problem of the first set has the key that it had before there were others.
        let set = (!set.is_empty()).then_some(0).into_iter().chain(set.bytes());
        let hash = start
            .bytes()
            .chain([0])
            .chain(problem.name.bytes())
            .chain(set)
            .fold(0, |hash, byte| keyed(hash, byte.into()));
        Self(format!("{hash:016x}"))
    }
}

/// A problem, or the note that it was deleted. Without that note, an older copy of the records would bring it back.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Entry {
    /// How often the problem has been added, changed or deleted. Of two entries, the one with more changes is the later.
    changes: u64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    problem: Option<Arc<Problem>>,
    #[serde(default)]
    place: Place,
}

/// Where a problem stands in its set. It has a count of its own, so that a new order from one computer cannot undo a
/// change to the problem on another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
struct Place {
    moves: u64,
    index: u64,
}

impl Entry {
    fn change(&mut self, problem: Option<Arc<Problem>>) {
        self.changes = self.changes.saturating_add(1);
        self.problem = problem;
    }

    /// Of two entries for one problem, the greater is kept. Between equally late ones, the longer solution wins.
    fn rank(&self) -> impl Ord {
        let details = self
            .problem
            .as_ref()
            .map(|problem| (problem.solution.len(), &problem.solution, &problem.text, &problem.author));
        (self.changes, details)
    }
}

/// The player's problems, in their sets. A set lasts for as long as it has a problem.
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

    /// The problem that a board is a try at. If that has been moved since, it is looked for in the other sets.
    pub fn of_board(&self, board: &Board) -> Option<&Arc<Problem>> {
        if board.source != Some(Source::Problem) {
            return None;
        }
        let namesakes = self
            .iter()
            .map(|(_, problem)| problem)
            .filter(|problem| problem.name == board.title && problem.position == *board.game.start());
        namesakes.min_by_key(|problem| problem.set != board.set)
    }

    /// Each set with its number of problems. The first set is always there, and the others follow by name.
    pub fn sets(&self) -> Vec<(SetName, usize)> {
        let first = SetName::default();
        let mut counts = BTreeMap::from([(&first, 0)]);
        for (_, problem) in self.iter() {
            *counts.entry(&problem.set).or_default() += 1;
        }
        let mut sets: Vec<(SetName, usize)> = counts.into_iter().map(|(name, count)| (name.clone(), count)).collect();
        sets.sort_by_cached_key(|(name, _)| natural_order(name.stored()));
        sets
    }

    /// The problems of a set, by their places and then by their names.
    fn in_order(&self, name: &SetName) -> Vec<(&ProblemKey, &Arc<Problem>)> {
        let mut members: Vec<_> = self.iter().filter(|(_, problem)| problem.set == *name).collect();
        members.sort_by_cached_key(|(key, problem)| (self.0[key].place.index, natural_order(&problem.name)));
        members
    }

    pub fn set(&self, name: &SetName) -> ProblemSet {
        let problems = self.in_order(name).into_iter().map(|(_, problem)| Arc::clone(problem)).collect();
        ProblemSet { name: name.clone(), problems }
    }

    /// Every problem, set by set.
    pub fn all(&self) -> Vec<Arc<Problem>> {
        self.sets().iter().flat_map(|(name, _)| self.set(name).problems).collect()
    }

    /// A place after all that there have ever been, so that a deleted problem can come back to its own.
    fn next_place(&self) -> u64 {
        self.0.values().map(|entry| entry.place.index).max().map_or(1, |last| last.saturating_add(1))
    }

    pub(in crate::session) fn add(&mut self, problem: Arc<Problem>) -> ProblemKey {
        self.add_beside(problem, None)
    }

    /// Adds a problem with the place of another of its set, or else at the end.
    pub(in crate::session) fn add_beside(&mut self, problem: Arc<Problem>, other: Option<&ProblemKey>) -> ProblemKey {
        let key = ProblemKey::of(&problem);
        let other = other.filter(|other| self.get(other).is_some_and(|other| other.set == problem.set));
        let place = other.map(|other| self.0[other].place.index);
        self.put(&key, problem, place.unwrap_or_else(|| self.next_place()));
        if let Some(place) = place {
            self.set_place(&key, place);
        }
        key
    }

    /// Adds those problems of a set that are not there.
    pub(in crate::session) fn add_all(&mut self, set: &ProblemSet) {
        let first = self.next_place();
        for (problem, index) in set.problems.iter().zip(0..) {
            if !self.has(problem) {
                self.put(&ProblemKey::of(problem), Arc::clone(problem), first.saturating_add(index));
            }
        }
    }

    /// Puts a problem in the place of the one with the `old` key, which may be its own.
    pub(in crate::session) fn replace(&mut self, old: &ProblemKey, problem: Arc<Problem>) {
        if self.add_beside(problem, Some(old)) != *old {
            self.delete(old);
        }
    }

    pub(in crate::session) fn move_to(&mut self, key: &ProblemKey, index: usize) {
        let Some(problem) = self.get(key) else { return };
        let mut order: Vec<ProblemKey> = self.in_order(&problem.set).into_iter().map(|(key, _)| key.clone()).collect();
        order.retain(|other| other != key);
        order.insert(index.min(order.len()), key.clone());
        for (key, place) in order.iter().zip(1..) {
            self.set_place(key, place);
        }
    }

    fn set_place(&mut self, key: &ProblemKey, index: u64) {
        if let Some(entry) = self.0.get_mut(key).filter(|entry| entry.place.index != index) {
            entry.place = Place { moves: entry.place.moves.saturating_add(1), index };
        }
    }

    /// Stores a problem. Only one that was never there before takes the `place`.
    fn put(&mut self, key: &ProblemKey, problem: Arc<Problem>, place: u64) {
        let new = Entry { changes: 0, problem: None, place: Place { moves: 0, index: place } };
        self.0.entry(key.clone()).or_insert(new).change(Some(problem));
    }

    pub(in crate::session) fn delete(&mut self, key: &ProblemKey) {
        if let Some(entry) = self.0.get_mut(key) {
            entry.change(None);
        }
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
        let mut place = self.next_place();
        for problem in other.all().into_iter().filter(|problem| !self.0.contains_key(&ProblemKey::of(problem))) {
            place = place.saturating_add(1);
            match only_ours.get_mut(&position_of(&problem)) {
                Some(namesakes @ 1..) => *namesakes -= 1,
                Some(0) | None => missing.put(&ProblemKey::of(&problem), problem, place),
            }
        }
        missing
    }

    pub(super) fn merge(&mut self, other: &Self) {
        for (key, theirs) in &other.0 {
            let ours = self.0.entry(key.clone()).or_insert_with(|| theirs.clone());
            let place = ours.place.max(theirs.place);
            if ours.rank() < theirs.rank() {
                *ours = theirs.clone();
            }
            ours.place = place;
        }
    }

    pub(super) fn changes_since(&self, earlier: &Self) -> Self {
        Self(changed(&self.0, &earlier.0))
    }
}

/// A key by which `Study 9` comes before `Study 10`.
fn natural_order(name: &str) -> (String, Option<u64>) {
    let stem = name.trim_end_matches(|c: char| c.is_ascii_digit());
    (stem.trim_end().to_lowercase(), name[stem.len()..].parse().ok())
}
