//! The player's best results, and the pars that have been worked out.

use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Serialize};

use super::{BattleRecords, Board, DuelTally, Progress};
use crate::coop::duel::Level;
use crate::peg::score::{Par, Score};
use crate::peg::{Hole, PegSolitaire, Position, State, write_chains};
use crate::random::keyed;

/// A longer game keeps only its score, since the records are written with every move.
pub const MOST_JUMPS_KEPT: usize = 10_000;

/// Names a start and its goal. Autosaves hold these, so what a position gives must never change.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RecordKey {
    /// Without a goal hole, as format version 1 has it.
    start: String,
    with_goal: String,
}

impl RecordKey {
    /// It reads the whole board.
    pub fn of(start: &Position) -> Self {
        let place = |hole: Hole| u64::from(hole.row) << u16::BITS | u64::from(hole.column);
        let rules = start.lattice() as u64 | u64::from(start.has_diagonals()) << 1;
        let hash = start
            .cells()
            .fold(rules, |hash, cell| keyed(hash, place(cell.hole) << 1 | u64::from(cell.state == State::Peg)));
        let mut key = format!("{hash:016x}");
        if start.has_pattern() {
            key += &format!(" {:016x}", start.goal_holes().iter().fold(0, |hash, &hole| keyed(hash, place(hole))));
        }
        Self { with_goal: start.goal().map_or(key.clone(), |goal| format!("{key} {goal}")), start: key }
    }
}

/// A best result.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Best {
    #[serde(flatten)]
    pub score: Score,
    /// Its chains, as they are typed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    moves: Option<String>,
}

impl Best {
    pub fn has_game(&self) -> bool {
        self.moves.is_some()
    }

    /// Its game, played to the end from `start`.
    pub fn game(&self, start: &Position) -> Option<PegSolitaire> {
        let mut game = PegSolitaire::from_position(start.clone());
        game.play_text(self.moves.as_deref()?).ok().map(|()| game)
    }

    /// Of equal scores, one with its game is the better.
    fn better(one: Option<Self>, other: Option<Self>) -> Option<Self> {
        one.into_iter().chain(other).min_by_key(|best| (best.score, !best.has_game()))
    }
}

/// The best results from one start. Help never displaces the player's own.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Record {
    pub own: Option<Best>,
    pub helped: Option<Best>,
}

impl Record {
    fn merged(self, other: Self) -> Self {
        Self { own: Best::better(self.own, other.own), helped: Best::better(self.helped, other.helped) }
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match [&self.own, &self.helped].map(|best| best.as_ref().map(|best| best.score)) {
            [Some(own), Some(helped)] if helped < own => write!(f, "{own}; with help, {helped}"),
            [Some(own), _] => write!(f, "{own}"),
            [None, Some(helped)] => write!(f, "{helped}, with help"),
            [None, None] => write!(f, "not finished yet"),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Records {
    boards: BTreeMap<String, Record>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pars: BTreeMap<String, Par>,
    #[serde(skip_serializing_if = "Progress::is_empty")]
    pub progress: Progress,
    #[serde(skip_serializing_if = "BattleRecords::is_empty")]
    pub battles: BattleRecords,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub duels: BTreeMap<Level, DuelTally>,
    /// In the coop's "Surprise me".
    pub guesses: u32,
    pub right_guesses: u32,
}

impl Records {
    pub fn get(&self, key: &RecordKey) -> Record {
        let under = |key: &String| self.boards.get(key).cloned().unwrap_or_default();
        under(&key.with_goal).merged(under(&key.start))
    }

    pub fn par(&self, key: &RecordKey) -> Option<Par> {
        self.pars.get(&key.with_goal).copied()
    }

    /// Whether any peg game has been played to its end.
    pub fn has_results(&self) -> bool {
        !self.boards.is_empty() || !self.progress.is_empty()
    }

    /// Whether format version 1 holds them. It may lose the pars, which can be worked out again.
    pub fn fit_version_1(&self) -> bool {
        self.progress.is_empty()
            && self.battles.is_empty()
            && self.duels.is_empty()
            && self.boards.iter().all(|(key, record)| {
                !key.contains(' ') && record.own.iter().chain(&record.helped).all(|best| !best.has_game())
            })
    }

    /// The record that a game would leave, if it has been played to its end and beats the old one.
    pub(super) fn beaten_by(&self, board: &Board) -> Option<(RecordKey, Record)> {
        let game = &board.game;
        // An exercise leads the player by the hand.
        if !game.is_over()
            || board.is_exercise()
            || game.moves().is_empty()
            || (game.start().has_pattern() && !game.is_perfect())
        {
            return None;
        }
        let moves = (game.moves().len() <= MOST_JUMPS_KEPT).then(|| write_chains(game.moves()).join(" "));
        let (key, best) = (RecordKey::of(game.start()), Some(Best { score: Score::of(game), moves }));
        let new = if board.assisted { Record { own: None, helped: best } } else { Record { own: best, helped: None } };
        let old = self.get(&key);
        (old.clone().merged(new.clone()) != old).then_some((key, new))
    }

    pub(super) fn enter(&mut self, key: &RecordKey, record: Record) {
        self.enter_under(&key.with_goal, record);
    }

    fn enter_under(&mut self, key: &str, record: Record) {
        let old = self.boards.remove(key).unwrap_or_default();
        self.boards.insert(key.to_owned(), old.merged(record));
    }

    pub(super) fn note_par(&mut self, key: &RecordKey, par: Par) {
        self.note_par_under(&key.with_goal, par);
    }

    fn note_par_under(&mut self, key: &str, par: Par) {
        self.pars.entry(key.to_owned()).and_modify(|old| *old = old.merged(par)).or_insert(par);
    }

    /// Takes in the records of another copy of the program.
    pub(super) fn merge(&mut self, other: &Self) {
        for (key, record) in &other.boards {
            self.enter_under(key, record.clone());
        }
        for (key, &par) in &other.pars {
            self.note_par_under(key, par);
        }
        self.progress.merge(&other.progress);
        self.battles.merge(&other.battles);
        for (&level, &tally) in &other.duels {
            self.duels.entry(level).or_default().add(tally);
        }
        self.guesses = self.guesses.saturating_add(other.guesses);
        self.right_guesses = self.right_guesses.saturating_add(other.right_guesses);
    }

    pub(super) fn note_guess(&mut self, right: bool) {
        self.guesses = self.guesses.saturating_add(1);
        self.right_guesses = self.right_guesses.saturating_add(right.into());
    }
}
