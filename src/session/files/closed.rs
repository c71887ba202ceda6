//! The games that have left the window, and can be taken back.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use crate::session::{Board, Document, FileLink, GameId, SaveState, Seat, Source};

/// Why a game left the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum CloseReason {
    Replaced,
    Restarted,
    Closed,
    /// A side line was deleted, and this is the game as it was before.
    Pruned,
    /// Problems were deleted from their set, or replaced there.
    Deleted,
}

/// A closed game itself, or the way to it. Prints as a short description.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ClosedContent {
    Loaded(Document),
    /// The game has not been read since Parlour started. It is in the player's file, or in one beside the autosave.
    Stored {
        path: PathBuf,
        description: String,
    },
}

/// An entry of Recently closed.
#[derive(Clone, Debug)]
pub struct Closed {
    pub id: GameId,
    pub game: ClosedContent,
    pub reason: CloseReason,
    /// The seats that the game's boards had at the table. A puzzle has none.
    pub seats: Vec<Seat>,
    pub save_state: Option<SaveState>,
    /// The file of each single board, if the game is a whole table.
    pub board_save_states: Vec<Option<SaveState>>,
}

impl Closed {
    pub fn new(document: Document, reason: CloseReason, save_state: Option<SaveState>) -> Self {
        Self {
            id: GameId::fresh(),
            game: ClosedContent::Loaded(document),
            reason,
            seats: Vec::new(),
            save_state,
            board_save_states: Vec::new(),
        }
    }

    /// Whether the game's file holds the game as it is.
    pub fn is_saved(&self) -> bool {
        self.save_state.as_ref().is_some_and(|save_state| save_state.unchanged)
    }

    /// Whether the entry only names the player's file, as earlier releases did for a large game that was saved.
    pub fn is_only_in_players_file(&self) -> bool {
        let file = self.save_state.as_ref().map(|save_state| &save_state.link.path);
        matches!(&self.game, ClosedContent::Stored { path, .. } if Some(path) == file)
    }

    /// Whether the program can set the game up again.
    pub fn is_untouched(&self) -> bool {
        matches!(&self.game, ClosedContent::Loaded(document) if document.is_untouched())
    }

    /// Whether this is the only copy of something that the player made.
    pub fn is_unsaved_work(&self) -> bool {
        !self.is_saved() && !self.is_untouched()
    }

    /// The game, if it is a try at a puzzle that was on the puzzle's page.
    pub fn puzzle(&self) -> Option<&Board> {
        match &self.game {
            ClosedContent::Loaded(Document::Peg(board)) if self.seats.is_empty() && board.source.is_some() => {
                Some(board)
            }
            ClosedContent::Loaded(_) | ClosedContent::Stored { .. } => None,
        }
    }

    /// Whether the entry may leave the list by itself. A puzzle needs its notes when it is next opened, saved or not.
    fn is_spare(&self) -> bool {
        !self.is_unsaved_work() && !self.puzzle().is_some_and(Board::has_notes)
    }

    pub fn may_be_missed(&self) -> bool {
        let has_gone_on = matches!(self.reason, CloseReason::Replaced | CloseReason::Restarted);
        let is_no_loss = match &self.game {
            ClosedContent::Loaded(document) if document.is_over() => has_gone_on,
            // A puzzle from a shelf goes on when the player comes back to it.
            ClosedContent::Loaded(Document::Peg(board)) if self.seats.is_empty() => {
                self.reason == CloseReason::Replaced
                    && matches!(board.source, Some(Source::Library(_) | Source::Daily(_) | Source::Problem))
            }
            ClosedContent::Loaded(_) | ClosedContent::Stored { .. } => false,
        };
        self.is_unsaved_work() && !is_no_loss
    }

    /// Whether the file of `link` is the game's own, and still as it was saved.
    pub fn is_saved_in(&self, link: &FileLink) -> bool {
        self.save_state.as_ref().is_some_and(|save_state| save_state.unchanged && save_state.link.matches(link))
    }

    /// The game's own tie to a file, and those of its single boards.
    fn save_states_mut(&mut self) -> impl Iterator<Item = &mut Option<SaveState>> {
        std::iter::once(&mut self.save_state).chain(&mut self.board_save_states)
    }
}

impl PartialEq for Closed {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id && self.save_state == other.save_state && self.board_save_states == other.board_save_states
    }
}

/// Recently closed. What is safe in a file, or can be set up again, leaves by itself. Unsaved work never does.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ClosedGames(Vec<Closed>);

impl ClosedGames {
    /// The most games that are kept although they are not unsaved work.
    pub const MOST_SPARE: usize = 10;
    /// Beyond this many unsaved games, the player is asked about the oldest.
    pub const ROOM_FOR_UNSAVED: usize = 100;

    /// A list of these entries, which come with the latest first.
    pub fn of(entries: Vec<Closed>) -> Self {
        Self(entries)
    }

    /// Every entry, the latest first.
    pub fn entries(&self) -> &[Closed] {
        &self.0
    }

    pub fn get(&self, id: GameId) -> Option<&Closed> {
        self.0.iter().find(|closed| closed.id == id)
    }

    /// The entries that are the only copy of the player's work, the latest first.
    pub fn unsaved_work(&self) -> impl Iterator<Item = &Closed> {
        self.0.iter().filter(|closed| closed.is_unsaved_work())
    }

    /// Puts a game first in the list, in place of any duplicate, and drops the oldest spare games past their limit.
    pub(in crate::session) fn add(&mut self, mut closed: Closed) {
        let is_duplicate = |other: &Closed| {
            other.game == closed.game
                || (closed.is_saved()
                    && closed.save_state.as_ref().is_some_and(|save_state| other.is_saved_in(&save_state.link)))
        };
        if let Some(duplicate) = self.0.iter().position(is_duplicate).map(|index| self.0.remove(index))
            && duplicate.is_saved()
            && !closed.is_saved()
        {
            closed.save_state = duplicate.save_state;
        }
        self.0.insert(0, closed);
        let mut spare = 0;
        self.0.retain(|closed| {
            spare += usize::from(closed.is_spare());
            !closed.is_spare() || spare <= Self::MOST_SPARE
        });
    }

    pub(in crate::session) fn remove(&mut self, id: GameId) -> Option<Closed> {
        self.0.iter().position(|closed| closed.id == id).map(|index| self.0.remove(index))
    }

    pub(in crate::session) fn load(&mut self, id: GameId, document: Document) {
        if let Some(closed) = self.0.iter_mut().find(|closed| closed.id == id) {
            closed.game = ClosedContent::Loaded(document);
        }
    }

    /// Drops the entry for a file that is open again.
    pub(in crate::session) fn note_reopened(&mut self, link: &FileLink) {
        self.0.retain(|closed| !closed.is_saved_in(link));
    }

    /// A game whose file has been written over is no longer safe in it.
    pub(in crate::session) fn note_write(&mut self, link: &FileLink) {
        self.0.retain(|closed| !matches!(&closed.game, ClosedContent::Stored { path, .. } if *path == link.path));
        for save_state in self.0.iter_mut().flat_map(Closed::save_states_mut) {
            save_state.take_if(|save_state| save_state.link.path == link.path);
        }
    }
}
