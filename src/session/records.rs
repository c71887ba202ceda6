use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Serialize};

use super::Board;
use crate::peg::{Position, State};
use crate::random::keyed;
use crate::text::counted;

/// A finished game. The lesser score is the better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Score {
    pub pegs: usize,
    pub chains: usize,
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} in {}", counted(self.pegs, "peg"), counted(self.chains, "chain"))
    }
}

/// The best results from one start. Help never displaces the player's own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Record {
    pub own: Option<Score>,
    pub helped: Option<Score>,
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.own, self.helped) {
            (Some(own), Some(helped)) if helped < own => write!(f, "{own}; with help, {helped}"),
            (Some(own), _) => write!(f, "{own}"),
            (None, Some(helped)) => write!(f, "{helped}, with help"),
            (None, None) => write!(f, "not finished yet"),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Records {
    /// By [`Records::key`].
    boards: BTreeMap<String, Record>,
    /// In the coop's "Surprise me".
    pub guesses: u32,
    pub right_guesses: u32,
}

impl Records {
    /// Names a start by its holes and pegs alone. Autosaves hold these, so it must never change.
    pub fn key(start: &Position) -> String {
        let hash = start.cells().fold(start.lattice() as u64, |hash, cell| {
            let place = u64::from(cell.hole.row) << u16::BITS | u64::from(cell.hole.column);
            keyed(hash, place << 1 | u64::from(cell.state == State::Peg))
        });
        format!("{hash:016x}")
    }

    pub fn get(&self, key: &str) -> Record {
        self.boards.get(key).copied().unwrap_or_default()
    }

    /// The key and the record that a game would leave, if it has been played to its end and beats the old one.
    pub(super) fn beaten_by(&self, board: &Board) -> Option<(String, Record)> {
        if !board.game.is_over() || board.game.moves().is_empty() {
            return None;
        }
        let (key, score) =
            (Self::key(board.game.start()), Score { pegs: board.game.pegs(), chains: board.game.chains() });
        let mut record = self.get(&key);
        let best = if board.assisted { &mut record.helped } else { &mut record.own };
        if best.is_some_and(|best| best <= score) {
            return None;
        }
        *best = Some(score);
        Some((key, record))
    }

    pub(super) fn insert(&mut self, key: String, record: Record) {
        self.boards.insert(key, record);
    }

    /// Takes in the records of another copy of the program.
    pub(super) fn merge(&mut self, other: &Self) {
        let better = |own: Option<Score>, theirs: Option<Score>| own.into_iter().chain(theirs).min();
        for (key, theirs) in &other.boards {
            let record = self.boards.entry(key.clone()).or_default();
            *record = Record { own: better(record.own, theirs.own), helped: better(record.helped, theirs.helped) };
        }
        self.guesses = self.guesses.saturating_add(other.guesses);
        self.right_guesses = self.right_guesses.saturating_add(other.right_guesses);
    }

    pub(super) fn note_guess(&mut self, right: bool) {
        self.guesses = self.guesses.saturating_add(1);
        self.right_guesses = self.right_guesses.saturating_add(right.into());
    }
}
