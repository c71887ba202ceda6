//! What a save is of.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{Board, Document, Open, Session, Written};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SaveTarget {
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

impl SaveTarget {
    pub fn snapshot(self, session: &Session) -> Snapshot {
        fn of<T>(open: &Open<T>, document: fn(Arc<T>) -> Document) -> Snapshot {
            Snapshot {
                document: document(open.share()),
                written: Written::Game(open.revision()),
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
                written: Written::Table(table.revisions()),
                file: table.file().map(Path::to_owned),
            },
            Self::Draft => match &session.draft {
                Some(draft) => of(&Open::new(Board::drawn(draft.position())), Document::Peg),
                None => Self::Board.snapshot(session),
            },
        }
    }

    /// A draft with no holes would make a file that cannot be opened.
    pub fn can_be_saved(self, session: &Session) -> bool {
        self != Self::Draft || session.draft.as_ref().is_some_and(|draft| draft.position().holes() > 0)
    }

    /// Its file, and whether that holds it as it is now.
    pub fn file(self, session: &Session) -> Option<(&Path, bool)> {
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
        Some((file?, saved))
    }
}
