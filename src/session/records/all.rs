//! All of the player's records together.

use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::changes::changed;
use super::duels::DuelTally;
use super::{
    BattleRecords, Conclusion, Dailies, DailyGame, DuelTallies, ExpeditionRecords, Problems, Progress, Record,
    RecordKey, RunId, Training,
};
use crate::battle::expedition::Rank;
use crate::coop::duel::Level;
use crate::peg::Position;
use crate::peg::puzzles::library;
use crate::peg::rules::score::{Par, Star};
use crate::session::Board;

/// A best result that no play could have made, by the key that it is kept under.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ImpossibleBest {
    Board(String),
    Battle(String),
    Expedition(Rank),
}

/// Everything that the player has earned, and what the solver took long to work out.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Records {
    /// The best results of peg solitaire, by the record key of their start.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    boards: BTreeMap<String, Record>,
    /// What the solver has found out about each start, by its record key.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pars: BTreeMap<String, Par>,
    /// What the longer searches have found out, by the record key of the position that each began from.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    conclusions: BTreeMap<String, Conclusion>,
    #[serde(skip_serializing_if = "Progress::is_empty")]
    pub progress: Progress,
    #[serde(skip_serializing_if = "Training::is_empty")]
    pub training: Training,
    #[serde(skip_serializing_if = "Dailies::is_empty")]
    pub dailies: Dailies,
    #[serde(skip_serializing_if = "Problems::is_empty")]
    pub problems: Problems,
    #[serde(skip_serializing_if = "BattleRecords::is_empty")]
    pub battles: BattleRecords,
    #[serde(skip_serializing_if = "ExpeditionRecords::is_empty")]
    pub expeditions: ExpeditionRecords,
    #[serde(rename = "duels_by_run", skip_serializing_if = "DuelTallies::is_empty")]
    pub duels: DuelTallies,
    /// The tallies of format version 2, until [`Records::assign_old_tallies`] has moved them to `duels`.
    #[serde(rename = "duels", skip_serializing)]
    old_duels: BTreeMap<Level, DuelTally>,
    /// How often the player guessed at the winner of a hidden raid. Only earlier versions offered that, so the count is
    /// just carried along.
    pub guesses: u32,
    /// How many of those guesses were right.
    pub right_guesses: u32,
}

impl Records {
    pub fn get(&self, key: &RecordKey) -> Record {
        let under = |key: &String| self.boards.get(key).cloned().unwrap_or_default();
        under(&key.with_goal).merged(under(&key.start))
    }

    /// The par of `start`, whose key is `key`, if the library has it or the solver has worked it out before.
    pub fn par(&self, key: &RecordKey, start: &Position) -> Option<Par> {
        library::par_of(start).into_iter().chain(self.pars.get(&key.with_goal).copied()).reduce(Par::merged)
    }

    /// Each star that `start` offers, with whether the player's own best has earned it.
    pub fn own_stars(&self, start: &Position) -> Vec<(Star, bool)> {
        let key = RecordKey::of(start);
        self.get(&key).stars(start, self.par(&key, start))
    }

    /// What a longer search has found out about the position whose key is `key`.
    pub fn conclusion(&self, key: &RecordKey) -> Option<&Conclusion> {
        self.conclusions.get(&key.with_goal)
    }

    pub fn has_conclusions(&self) -> bool {
        !self.conclusions.is_empty()
    }

    /// The best results of peg solitaire, each with the key under which it is stored, in the order of those keys.
    pub fn bests(&self) -> impl Iterator<Item = (&str, &Record)> {
        self.boards.iter().map(|(key, record)| (key.as_str(), record))
    }

    /// Each daily game that has been tried, the latest first. Earlier releases noted only those that were solved.
    pub fn days_played(&self) -> Vec<(Date, DailyGame)> {
        let games = [DailyGame::Puzzle, DailyGame::Battle];
        let tried = games.iter().flat_map(|&game| self.dailies.of(game).keys().copied());
        let days: BTreeSet<Date> = tried.chain(self.progress.days()).collect();
        let is_played = |&(day, game): &(Date, DailyGame)| {
            self.dailies.of(game).contains_key(&day) || self.progress.solved(game, day).is_some()
        };
        days.into_iter().rev().flat_map(|day| games.map(|game| (day, game))).filter(is_played).collect()
    }

    /// The records without the pars and conclusions, which are the solver's work and can be worked out again.
    pub fn earned(&self) -> Self {
        let problems = self.problems.without_deletions();
        Self { pars: BTreeMap::new(), conclusions: BTreeMap::new(), problems, ..self.clone() }
    }

    /// What stays when the player starts afresh: the problems that the player has composed, and the solver's work.
    pub(in crate::session) fn afresh(&self) -> Self {
        let Self { pars, conclusions, problems, .. } = self.clone();
        Self { pars, conclusions, problems, ..Self::default() }
    }

    /// Counts the tallies that an autosave of format version 2 held as the games of one run.
    pub fn assign_old_tallies(&mut self) {
        let old = std::mem::take(&mut self.old_duels);
        self.duels.merge_run(&RunId::of_old_autosave(), &old);
    }

    /// Why no play could have made these records, if that is so.
    pub fn fault(&self) -> Option<ImpossibleBest> {
        for (key, record) in &self.boards {
            if record.own.iter().chain(&record.helped).any(|best| best.score.pegs == 0 || best.score.chains == 0) {
                return Some(ImpossibleBest::Board(key.to_owned()));
            }
        }
        for (name, record) in self.battles.iter() {
            if record.own.iter().chain(&record.helped).any(|score| score.rounds == 0) {
                return Some(ImpossibleBest::Battle(name.to_owned()));
            }
        }
        for (rank, record) in self.expeditions.iter() {
            if record.own.iter().chain(&record.helped).any(|score| !score.is_possible()) {
                return Some(ImpossibleBest::Expedition(rank));
            }
        }
        None
    }

    /// How many starts, battles and ranks of expedition have a best result.
    pub(crate) fn count_bests(&self) -> usize {
        self.boards.len() + self.battles.iter().count() + self.expeditions.iter().count()
    }

    /// The record that a finished game would leave, if it beats the old one.
    pub(in crate::session) fn beaten_by(&self, board: &Board) -> Option<(RecordKey, Record)> {
        let new = Record::of(board)?;
        let key = RecordKey::of(board.game.start());
        let old = self.get(&key);
        (old.clone().merged(new.clone()) != old).then_some((key, new))
    }

    pub(in crate::session) fn enter(&mut self, key: &RecordKey, record: Record) {
        self.enter_under(&key.with_goal, record);
    }

    fn enter_under(&mut self, key: &str, record: Record) {
        let old = self.boards.remove(key).unwrap_or_default();
        self.boards.insert(key.to_owned(), old.merged(record));
    }

    pub(in crate::session) fn note_par(&mut self, key: &RecordKey, par: Par) {
        self.note_par_under(&key.with_goal, par);
    }

    fn note_par_under(&mut self, key: &str, par: Par) {
        self.pars.entry(key.to_owned()).and_modify(|old| *old = old.merged(par)).or_insert(par);
    }

    pub(in crate::session) fn note_conclusion(&mut self, key: &RecordKey, conclusion: Conclusion) {
        self.note_conclusion_under(&key.with_goal, conclusion);
    }

    fn note_conclusion_under(&mut self, key: &str, conclusion: Conclusion) {
        let merged = self.conclusions.remove(key).into_iter().fold(conclusion, Conclusion::merged);
        self.conclusions.insert(key.to_owned(), merged);
    }

    /// Takes in other records. No record gets worse, and the same merge a second time changes nothing.
    pub fn merge(&mut self, other: &Self) {
        for (key, record) in &other.boards {
            self.enter_under(key, record.clone());
        }
        for (key, &par) in &other.pars {
            self.note_par_under(key, par);
        }
        for (key, conclusion) in &other.conclusions {
            self.note_conclusion_under(key, conclusion.clone());
        }
        self.progress.merge(&other.progress);
        self.training.merge(&other.training);
        self.dailies.merge(&other.dailies);
        self.problems.merge(&other.problems);
        self.battles.merge(&other.battles);
        self.expeditions.merge(&other.expeditions);
        self.duels.merge(&other.duels);
        self.guesses = self.guesses.max(other.guesses);
        self.right_guesses = self.right_guesses.max(other.right_guesses);
    }

    /// Takes in the records of a file that the player has picked. Unlike a merge, it takes no problem or mistake away, and
    /// brings none back that has gone here.
    pub fn import(&mut self, other: &Self) {
        let problems = self.problems.missing_from(&other.problems);
        let progress = self.progress.to_import(&other.progress);
        self.merge(&Self { problems, progress, ..other.clone() });
    }

    /// The least that must be merged into an `earlier` state of these records to give them as they are now.
    pub fn changes_since(&self, earlier: &Self) -> Self {
        let if_changed = |now: u32, earlier: u32| if now == earlier { 0 } else { now };
        Self {
            boards: changed(&self.boards, &earlier.boards),
            pars: changed(&self.pars, &earlier.pars),
            conclusions: changed(&self.conclusions, &earlier.conclusions),
            progress: self.progress.changes_since(&earlier.progress),
            training: self.training.changes_since(&earlier.training),
            dailies: self.dailies.changes_since(&earlier.dailies),
            problems: self.problems.changes_since(&earlier.problems),
            battles: self.battles.changes_since(&earlier.battles),
            expeditions: self.expeditions.changes_since(&earlier.expeditions),
            duels: self.duels.changes_since(&earlier.duels),
            old_duels: BTreeMap::new(),
            guesses: if_changed(self.guesses, earlier.guesses),
            right_guesses: if_changed(self.right_guesses, earlier.right_guesses),
        }
    }

    /// What importing `other` would add to these records. It is empty if they have all of it already.
    pub fn gains_from(&self, other: &Self) -> Self {
        let mut merged = self.clone();
        merged.import(other);
        merged.changes_since(self)
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}
