//! The games that have left the window, and can be taken back.

use std::fmt;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::{Document, FileLink, Filing, GameId, Seat};

/// Why a game left the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum CloseReason {
    Replaced,
    Restarted,
    Closed,
    /// It is a game as it was before a side line was deleted.
    Pruned,
}

impl fmt::Display for CloseReason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Replaced => "replaced",
            Self::Restarted => "restarted",
            Self::Closed => "closed",
            Self::Pruned => "side line deleted",
        })
    }
}

/// A closed game itself, or the way to it. Prints as a short description.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Kept {
    Loaded(Document),
    /// It has not been read since the start: it is in the player's file, or in one beside the autosave.
    Stored {
        path: PathBuf,
        description: String,
    },
}

impl fmt::Display for Kept {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Loaded(document) => document.fmt(f),
            Self::Stored { description, .. } => f.write_str(description),
        }
    }
}

/// An entry of Recently closed.
#[derive(Clone, Debug)]
pub struct Closed {
    pub id: GameId,
    pub game: Kept,
    pub reason: CloseReason,
    /// Where its boards were.
    pub seats: Vec<Seat>,
    pub filing: Option<Filing>,
}

impl Closed {
    pub fn new(document: Document, reason: CloseReason, seats: Vec<Seat>, filing: Option<Filing>) -> Self {
        Self { id: GameId::fresh(), game: Kept::Loaded(document), reason, seats, filing }
    }

    /// Whether its file holds it.
    pub fn is_saved(&self) -> bool {
        self.filing.as_ref().is_some_and(Filing::is_saved)
    }

    /// Whether the program can set it up again.
    pub fn is_untouched(&self) -> bool {
        matches!(&self.game, Kept::Loaded(document) if document.is_untouched())
    }

    /// Whether this is the only copy of something that the player made.
    pub fn is_unsaved_work(&self) -> bool {
        !self.is_saved() && !self.is_untouched()
    }

    /// Whether the file of `link` is its own, and still as it was saved.
    pub fn is_saved_in(&self, link: &FileLink) -> bool {
        self.filing.as_ref().is_some_and(|filing| filing.is_saved() && filing.link.matches(link))
    }
}

impl PartialEq for Closed {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id && self.filing == other.filing
    }
}

/// Recently closed. What is safe in a file, or can be set up again, leaves by itself. Unsaved work never does.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ClosedGames(Vec<Closed>);

impl ClosedGames {
    /// The room for games that are not unsaved work.
    pub const MOST_SPARE: usize = 10;
    /// Beyond this many unsaved games, the player is asked about the oldest.
    pub const ROOM_FOR_UNSAVED: usize = 100;

    /// From entries with the latest first.
    pub fn of(entries: Vec<Closed>) -> Self {
        Self(entries)
    }

    /// The latest first.
    pub fn entries(&self) -> &[Closed] {
        &self.0
    }

    pub fn get(&self, id: GameId) -> Option<&Closed> {
        self.0.iter().find(|closed| closed.id == id)
    }

    /// The latest first.
    pub fn unsaved_work(&self) -> impl Iterator<Item = &Closed> {
        self.0.iter().filter(|closed| closed.is_unsaved_work())
    }

    pub(super) fn add(&mut self, mut closed: Closed) {
        let is_twin = |other: &Closed| {
            other.game == closed.game
                || (closed.is_saved() && closed.filing.as_ref().is_some_and(|filing| other.is_saved_in(&filing.link)))
        };
        if let Some(twin) = self.0.iter().position(is_twin).map(|index| self.0.remove(index))
            && twin.is_saved()
            && !closed.is_saved()
        {
            closed.filing = twin.filing;
        }
        self.0.insert(0, closed);
        let mut spare = 0;
        self.0.retain(|closed| {
            spare += usize::from(!closed.is_unsaved_work());
            closed.is_unsaved_work() || spare <= Self::MOST_SPARE
        });
    }

    pub(super) fn remove(&mut self, id: GameId) -> Option<Closed> {
        self.0.iter().position(|closed| closed.id == id).map(|index| self.0.remove(index))
    }

    /// Drops the entry for a file that is open again.
    pub(super) fn note_reopened(&mut self, link: &FileLink) {
        self.0.retain(|closed| !closed.is_saved_in(link));
    }

    /// A game whose file has been written over is no longer safe in it.
    pub(super) fn note_write(&mut self, link: &FileLink) {
        let was_there = |closed: &Closed| closed.filing.as_ref().is_some_and(|filing| filing.link.path == link.path);
        self.0.retain(|closed| !matches!(&closed.game, Kept::Stored { path, .. } if *path == link.path));
        for closed in self.0.iter_mut().filter(|closed| was_there(closed)) {
            closed.filing = None;
        }
    }

    /// Those of the games that are in memory, which become unsaved work if their file changes.
    pub(super) fn links_mut(&mut self) -> impl Iterator<Item = &mut FileLink> {
        let loaded = self.0.iter_mut().filter(|closed| matches!(closed.game, Kept::Loaded(_)));
        loaded.filter_map(|closed| closed.filing.as_mut()).map(|filing| &mut filing.link)
    }
}
