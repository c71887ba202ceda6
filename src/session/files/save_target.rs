//! Which game Save writes, and the copy that is taken of it.

use std::sync::Arc;

use crate::session::{CoopPage, Document, FileLink, Open, Page, SaveState, Session, Tab, Written};

/// The part of the session that a save writes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SaveTarget {
    Coop,
    Battle,
    /// The focused board, or the puzzle while that is in view.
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
    /// The save file that the game belongs to.
    pub file: Option<FileLink>,
}

impl Session {
    /// The likelier of the board and the table, if Save has to ask which is meant: neither has a file yet.
    pub fn undecided_save(&self) -> Option<SaveTarget> {
        let boards = self.table.boards();
        let has_file = [SaveTarget::Board, SaveTarget::Table].iter().any(|target| target.save_state(self).is_some());
        if self.settings.tab != Tab::Pegs || self.page != Page::Table || boards.len() == 1 || has_file {
            return None;
        }
        let is_work_elsewhere =
            boards.iter().any(|board| board.id() != self.table.focused().id() && !board.is_untouched());
        Some(if is_work_elsewhere { SaveTarget::Table } else { SaveTarget::Board })
    }

    /// What Save writes: the game that is on screen. The shelves and Play a thief have nothing that a file could hold.
    pub fn save_target(&self) -> Option<SaveTarget> {
        match self.settings.tab {
            Tab::Coop => match self.settings.coop_page {
                CoopPage::Raid => Some(SaveTarget::Coop),
                CoopPage::Duel => None,
            },
            Tab::Home => None,
            Tab::Battle => Some(SaveTarget::Battle),
            Tab::Pegs => match self.page {
                Page::Table => Some(SaveTarget::at_table(self)),
                Page::Puzzles => None,
                Page::Puzzle => Some(SaveTarget::Board),
                Page::Editor => Some(SaveTarget::Draft),
            },
        }
    }
}

impl SaveTarget {
    /// What a plain Save means at the peg table: the focused board if it has a file of its own, or else the table if
    /// that has one, or else the board.
    pub fn at_table(session: &Session) -> Self {
        if Self::Board.save_state(session).is_none() && Self::Table.save_state(session).is_some() {
            Self::Table
        } else {
            Self::Board
        }
    }

    /// Where the target stands with its file, if that is one of Parlour's own saves.
    pub fn save_state(self, session: &Session) -> Option<SaveState> {
        let save_state = match self {
            Self::Coop => session.coop.save_state().cloned(),
            Self::Battle => session.battle.save_state().cloned(),
            Self::Board => session.board_in_view()?.save_state().cloned(),
            Self::Table => session.table.save_state(),
            Self::Draft => None,
        };
        save_state.filter(|save_state| save_state.link.is_save)
    }

    /// A copy of the target to write. A draft with no holes gives none, since its file could not be opened.
    pub fn snapshot(self, session: &Session) -> Option<Snapshot> {
        fn of<T>(open: &Open<T>, document: fn(Arc<T>) -> Document) -> (Document, Written) {
            (document(open.share()), Written::Game(open.revision()))
        }
        let (document, written) = match self {
            Self::Coop => of(&session.coop, Document::Coop),
            Self::Battle => of(&session.battle, Document::Battle),
            Self::Board => of(session.board_in_view()?, Document::Peg),
            Self::Table => (session.table.document(), Written::Table(session.table.revisions())),
            Self::Draft => {
                let draft = session.draft.as_ref().filter(|draft| draft.position().holes() > 0)?;
                of(&Open::new(draft.board()), Document::Peg)
            }
        };
        Some(Snapshot { document, written, file: self.save_state(session).map(|save_state| save_state.link) })
    }
}
