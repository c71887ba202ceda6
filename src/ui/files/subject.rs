//! What a save is of.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::file_name;
use crate::session::{Board, Document, Open, Session, Written};
use crate::text::printable;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Subject {
    Coop,
    Battle,
    /// The one with the focus.
    Board,
    Table,
    /// The position in the editor.
    Draft,
}

/// A game as it was when the player asked to save it.
#[derive(Clone)]
pub struct Snapshot {
    pub document: Document,
    pub written: Written,
    pub file: Option<PathBuf>,
}

impl Subject {
    pub(super) fn snapshot(self, session: &Session) -> Snapshot {
        fn of<T>(open: &Open<T>, document: fn(Arc<T>) -> Document) -> Snapshot {
            Snapshot {
                document: document(open.share()),
                written: Written::Game(open.stamp()),
                file: open.file().map(Path::to_owned),
            }
        }
        let table = &session.table;
        match self {
            Self::Coop => of(&session.coop, Document::Coop),
            Self::Battle => of(&session.battle, Document::Battle),
            Self::Board => of(table.focused(), Document::Peg),
            Self::Table => Snapshot {
                document: table.document(),
                written: Written::Table(table.stamps()),
                file: table.file().map(Path::to_owned),
            },
            Self::Draft => match &session.draft {
                Some(draft) => of(&Open::new(Board::drawn(draft)), Document::Peg),
                None => Self::Board.snapshot(session),
            },
        }
    }

    /// A draft with no holes would make a file that cannot be opened.
    pub fn can_be_saved(self, session: &Session) -> bool {
        self != Self::Draft || session.draft.as_ref().is_some_and(|draft| draft.holes() > 0)
    }

    /// Whether it is in a file, in a few words and in full.
    pub fn file_state(self, session: &Session) -> (String, String) {
        let (board, table) = (session.table.focused(), &session.table);
        let (file, saved) = match self {
            Self::Coop => (session.coop.file(), session.coop.is_saved()),
            Self::Battle => (session.battle.file(), session.battle.is_saved()),
            Self::Board if board.is_saved() || (board.file().is_some() && !table.is_saved()) => {
                (board.file(), board.is_saved())
            }
            Self::Board | Self::Table => (table.file(), table.is_saved()),
            Self::Draft => (None, false),
        };
        let Some(file) = file else {
            return (
                "Not saved to a file".to_owned(),
                "The autosave brings it back at the next start. File > Save makes a file of it.".to_owned(),
            );
        };
        let state = if saved { "Saved in" } else { "Unsaved changes to" };
        (format!("{state} {}", file_name(file)), printable(&file.to_string_lossy()))
    }
}

impl Snapshot {
    pub fn suggested_name(&self) -> String {
        let stem = match &self.document {
            Document::Coop(_) => "my-coop".to_owned(),
            Document::Battle(_) => "my-battle".to_owned(),
            Document::Table(_) => "my-table".to_owned(),
            Document::Peg(board) => {
                let words: Vec<&str> =
                    board.title.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
                format!("my-{}", words.join("-").to_lowercase().trim_start_matches("my-"))
            }
        };
        self.file.as_deref().map_or(format!("{stem}.json"), file_name)
    }
}
