//! The session itself. Whatever replaces or closes a game keeps the old one to take back.

use std::path::{Path, PathBuf};

use super::{
    CloseReason, Closed, Document, Draft, GameId, Open, Place, Records, SessionEvent, Settings, Tab, Table, TableError,
    Written,
};
use crate::Random;
use crate::battle::{Battle, Preset};
use crate::coop::GoodChickens;

/// The length of "Recently closed" and of the recent files.
pub const RECENT: usize = 10;
/// The most games in the coop's list.
pub const MAX_COOP_GAMES: usize = 100_000;

/// All of the player's state. A copy is cheap, and so is the test for a change. It changes only through
/// [`Session::apply`].
#[derive(Clone, Debug, PartialEq)]
pub struct Session {
    pub coop: Open<Vec<GoodChickens>>,
    pub battle: Open<Battle>,
    pub table: Table,
    /// The board in the editor.
    pub draft: Option<Open<Draft>>,
    /// The latest first.
    pub closed: Vec<Closed>,
    pub recent_files: Vec<PathBuf>,
    pub records: Open<Records>,
    pub settings: Settings,
}

impl Default for Session {
    fn default() -> Self {
        Self {
            coop: Open::new(Vec::new()),
            battle: Open::new(Battle::new(Preset::default().encounter(), Random::fresh_seed())),
            table: Table::default(),
            draft: None,
            closed: Vec::new(),
            recent_files: Vec::new(),
            records: Open::new(Records::default()),
            settings: Settings::default(),
        }
    }
}

impl Session {
    /// Opens `document` and shows its tab. On an error nothing changes.
    pub(super) fn open(
        &mut self,
        document: Document,
        file: Option<PathBuf>,
        place: Place,
        reason: CloseReason,
    ) -> Result<Vec<SessionEvent>, TableError> {
        let tab = document.tab();
        let old = match document {
            Document::Coop(games) => Some(Document::Coop(self.coop.replace(games, file))),
            Document::Battle(battle) => Some(Document::Battle(self.battle.replace(battle, file))),
            Document::Table(boards) => {
                let table = Table::of(boards.into_iter().map(|board| Open::shared(board, None)).collect(), 0, file)?;
                Some(std::mem::replace(&mut self.table, table).document())
            }
            Document::Peg(board) => self.table.put(Open::shared(board, file), place)?.map(Document::Peg),
        };
        let mut events = vec![SessionEvent::Opened(tab)];
        if let Some(document) = old {
            let successor = (tab == Tab::Pegs).then(|| self.table.focused().id());
            events.push(self.remember(Closed { id: GameId::fresh(), document, reason, successor }));
        }
        self.settings.tab = tab;
        Ok(events)
    }

    /// Takes a board off the table.
    pub(super) fn close_board(&mut self, id: GameId) -> Result<Vec<SessionEvent>, TableError> {
        let Some(board) = self.table.remove(id)? else { return Ok(Vec::new()) };
        let document = Document::Peg(board);
        Ok(vec![self.remember(Closed { id: GameId::fresh(), document, reason: CloseReason::Closed, successor: None })])
    }

    /// Reopens a closed game where it was. Whatever stands there goes on the list in its turn.
    pub(super) fn take_back(&mut self, id: GameId) -> Result<Vec<SessionEvent>, TableError> {
        let Some(index) = self.closed.iter().position(|closed| closed.id == id) else { return Ok(Vec::new()) };
        let closed = self.closed.remove(index);
        let place = match closed.successor.filter(|&successor| self.table.get(successor).is_some()) {
            Some(successor) => Place::Over(successor),
            None if self.table.is_full() => Place::Over(self.table.focused().id()),
            None => Place::Added,
        };
        self.open(closed.document.clone(), None, place, CloseReason::Replaced)
            .inspect_err(|_| self.closed.insert(index, closed))
    }

    fn remember(&mut self, closed: Closed) -> SessionEvent {
        let event = SessionEvent::Closed(closed.id);
        self.closed.insert(0, closed);
        if self.closed.len() > RECENT {
            // Idle clicks on New game must not push a real game off the list.
            let untouched = self.closed.iter().rposition(|closed| closed.document.is_untouched());
            self.closed.remove(untouched.unwrap_or(RECENT));
        }
        event
    }

    /// Notes a finished save, so that each game knows whether its file still holds it.
    pub(super) fn note_write(&mut self, file: &Path, written: &Written) {
        self.coop.note_write(file, written);
        self.battle.note_write(file, written);
        self.table.note_write(file, written);
        self.note_file(file);
    }

    /// Puts a file at the head of the recent ones.
    pub(super) fn note_file(&mut self, path: &Path) {
        self.recent_files.retain(|recent| recent != path);
        self.recent_files.insert(0, path.to_owned());
        self.recent_files.truncate(RECENT);
    }
}
