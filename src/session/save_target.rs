//! What a save is of.

use std::sync::Arc;

use super::{Document, FileLink, Filing, Open, Session, Written};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SaveTarget {
    Coop,
    Battle,
    /// The one with the focus, or the puzzle while that is in view.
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
    /// The save that it belongs to.
    pub file: Option<FileLink>,
}

impl SaveTarget {
    /// What a plain Save means at the peg table: the focused board if it has a file of its own, or else the table if
    /// that has one, or else the board.
    pub fn at_table(session: &Session) -> Self {
        if session.puzzle_in_view().is_none()
            && Self::Board.filing(session).is_none()
            && Self::Table.filing(session).is_some()
        {
            Self::Table
        } else {
            Self::Board
        }
    }

    /// The save that it belongs to.
    pub fn filing(self, session: &Session) -> Option<Filing> {
        let filing = match self {
            Self::Coop => session.coop.filing().cloned(),
            Self::Battle => session.battle.filing().cloned(),
            Self::Board => session.board_in_view().filing().cloned(),
            Self::Table => session.table.filing(),
            Self::Draft => None,
        };
        filing.filter(|filing| filing.link.is_save)
    }

    /// There is none of a draft with no holes, which would make a file that cannot be opened.
    pub fn snapshot(self, session: &Session) -> Option<Snapshot> {
        fn of<T>(open: &Open<T>, document: fn(Arc<T>) -> Document) -> (Document, Written) {
            (document(open.share()), Written::Game(open.revision()))
        }
        let (document, written) = match self {
            Self::Coop => of(&session.coop, Document::Coop),
            Self::Battle => of(&session.battle, Document::Battle),
            Self::Board => of(session.board_in_view(), Document::Peg),
            Self::Table => (session.table.document(), Written::Table(session.table.revisions())),
            Self::Draft => {
                let draft = session.draft.as_ref().filter(|draft| draft.position().holes() > 0)?;
                of(&Open::new(draft.board()), Document::Peg)
            }
        };
        Some(Snapshot { document, written, file: self.filing(session).map(|filing| filing.link) })
    }
}
