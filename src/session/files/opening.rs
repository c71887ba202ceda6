//! Opening and closing games. Whatever replaces or closes a game keeps the old one to take back.

use std::sync::Arc;

use crate::battle::Battle;
use crate::session::refusal::Applied;
use crate::session::{
    Board, CloseReason, Closed, ClosedContent, CoopPage, Document, DraftAction, FileLink, GameId, Open, Page, Place,
    Problem, ProblemSet, Refusal, SaveState, Seat, Session, SessionEvent, SetName, Table,
};

/// A game that is about to be opened, with its file and its place.
pub struct GameToOpen {
    document: Document,
    save_state: Option<SaveState>,
    place: Place,
    /// The seats of a table that is taken back or restarted.
    seats: Vec<Seat>,
    /// The files of the single boards of a table that is taken back.
    board_save_states: Vec<Option<SaveState>>,
}

impl GameToOpen {
    pub fn new(document: Document, file: Option<FileLink>, place: Place) -> Self {
        Self {
            document,
            save_state: file.map(SaveState::fresh),
            place,
            seats: Vec::new(),
            board_save_states: Vec::new(),
        }
    }

    pub fn seated(self, seats: Vec<Seat>) -> Self {
        Self { seats, ..self }
    }
}

/// The entry of Recently closed for an open game, which `document` wraps.
pub(super) fn closed<T>(open: &Open<T>, document: fn(Arc<T>) -> Document, reason: CloseReason) -> Closed {
    Closed::new(document(open.share()), reason, open.save_state().cloned())
}

pub(super) fn closed_board(board: &Open<Board>, seat: Option<Seat>, reason: CloseReason) -> Closed {
    Closed { seats: Vec::from_iter(seat), ..closed(board, Document::Peg, reason) }
}

fn closed_table(table: &Table, reason: CloseReason) -> Closed {
    Closed {
        seats: table.seats().to_vec(),
        board_save_states: table.boards().iter().map(|board| board.save_state().cloned()).collect(),
        ..Closed::new(table.document(), reason, table.save_state())
    }
}

impl Session {
    /// Opens a game and shows it. On an error nothing changes.
    pub(in crate::session) fn open(&mut self, game: GameToOpen, reason: CloseReason) -> Applied {
        if let Document::Set(set) = &game.document {
            return Ok(self.add_set(set));
        }
        let tab = game.document.tab();
        let reopened = game.save_state.clone().filter(|save_state| save_state.unchanged);
        let goes_to_editor = game.place == Place::Editor && matches!(game.document, Document::Peg(_));
        let old = self.put_in_place(game, reason)?;
        self.settings.show_tab(tab);
        let mut events = vec![SessionEvent::Opened(tab)];
        events.extend(old.map(|old| self.remember(old)));
        // The editor takes only a position, so the closed game is still the only copy of its moves in the window.
        if let Some(save_state) = reopened
            && !goes_to_editor
        {
            self.closed.note_reopened(&save_state.link);
        }
        Ok(events)
    }

    /// Puts a game on its page, turns to that page, and returns the game that has to give way.
    fn put_in_place(&mut self, game: GameToOpen, reason: CloseReason) -> Result<Option<Closed>, Refusal> {
        let GameToOpen { document, save_state, place, seats, board_save_states } = game;
        match (document, place) {
            (Document::Coop(games), _) => {
                let old = std::mem::replace(&mut self.coop, Open::with_file(games, save_state));
                self.settings.coop_page = CoopPage::Raid;
                Ok(Some(closed(&old, Document::Coop, reason)))
            }
            (Document::Battle(battle), _) => {
                // Whoever has shut the grid and restarts the same battle does not want it back.
                self.settings.later_rolls |= battle.setup().needs_later_rolls() && reason != CloseReason::Restarted;
                let old = std::mem::replace(&mut self.battle, Open::with_file(battle, save_state));
                Ok(Some(closed(&old, Document::Battle, reason)))
            }
            (Document::Table(boards), _) => {
                let mut own_files = board_save_states.into_iter();
                let boards = boards.into_iter().map(|board| Open::with_file(board, own_files.next().flatten()));
                let old = std::mem::replace(&mut self.table, Table::of(boards.collect(), seats, 0, save_state)?);
                self.page = Page::Table;
                Ok(Some(closed_table(&old, reason)))
            }
            // A set replaces nothing, and `open` has added it.
            (Document::Set(_), _) => Ok(None),
            (Document::Peg(board), Place::Editor) => {
                self.apply_to_draft(DraftAction::Change(board.game.position().clone()))?;
                self.apply_to_draft(DraftAction::Rename(board.title.clone()))?;
                self.page = Page::Editor;
                Ok(None)
            }
            (Document::Peg(board), Place::Puzzle) => {
                let old = self.puzzle.replace(Open::with_file(board, save_state));
                self.page = Page::Puzzle;
                // A coach that was left on elsewhere would give the puzzle away.
                self.settings.coach = false;
                Ok(old.filter(|old| self.is_worth_keeping(old)).map(|old| closed_board(&old, None, reason)))
            }
            (Document::Peg(board), Place::Over(_) | Place::Added | Place::Between(_)) => {
                let old = self.table.put(Open::with_file(board, save_state), place)?;
                self.page = Page::Table;
                Ok(old.map(|(board, seat)| closed_board(&board, Some(seat), reason)))
            }
        }
    }

    /// Takes a board off the table.
    pub(in crate::session) fn close_board(&mut self, id: GameId) -> Applied {
        let Some((board, seat)) = self.table.remove(id)? else { return Ok(Vec::new()) };
        Ok(vec![self.remember(closed_board(&board, Some(seat), CloseReason::Closed))])
    }

    /// Reopens a closed game where it was. Whatever took its place goes on the list in its turn. `read` is the game
    /// and its file, for an entry that is only [`ClosedContent::Stored`].
    pub(in crate::session) fn take_back(&mut self, id: GameId, read: Option<(Document, FileLink)>) -> Applied {
        let Some(entry) = self.closed.get(id).cloned() else { return Ok(Vec::new()) };
        let (document, save_state) = match (entry.game, read) {
            (ClosedContent::Loaded(document), _) => (document, entry.save_state),
            (ClosedContent::Stored { .. }, Some((document, link))) => (document, Some(SaveState::fresh(link))),
            (ClosedContent::Stored { .. }, None) => return Ok(Vec::new()),
        };
        let deleted = match (entry.reason, &document) {
            (_, Document::Set(set)) => Some(ProblemSet::clone(set)),
            // Format version 3 kept a deleted problem as a board.
            (CloseReason::Deleted, Document::Peg(board)) => {
                Some(ProblemSet { name: SetName::default(), problems: vec![Arc::new(Problem::of(board)?)] })
            }
            _ => None,
        };
        if let Some(deleted) = deleted {
            self.closed.remove(id);
            return Ok(self.restore_problems(&deleted));
        }
        let place = match entry.seats.first().map(|&seat| (seat, self.table.board_in(seat))) {
            Some((_, Some(successor))) if entry.reason != CloseReason::Closed => Place::Over(successor.id()),
            Some((seat, _)) => Place::Between(seat),
            None if matches!(&document, Document::Peg(board) if board.source.is_some()) => Place::Puzzle,
            None => Place::Added,
        };
        let game =
            GameToOpen { document, save_state, place, seats: entry.seats, board_save_states: entry.board_save_states };
        let before = self.closed.clone();
        self.closed.remove(id);
        let opened = self.open(game, CloseReason::Replaced);
        if opened.is_err() {
            self.closed = before;
        }
        opened
    }

    /// Keeps a board as it was before a side line was deleted.
    pub(in crate::session) fn remember_whole(&mut self, board: &Open<Board>) -> SessionEvent {
        let seat = self.table.index_of(board.id()).map(|index| self.table.seats()[index]);
        self.remember(closed_board(board, seat, CloseReason::Pruned))
    }

    /// Keeps a battle whose later turns have given way to others.
    pub(in crate::session) fn remember_battle(&mut self, battle: &Open<Battle>) -> SessionEvent {
        self.remember(closed(battle, Document::Battle, CloseReason::Replaced))
    }

    pub(in crate::session) fn remember(&mut self, closed: Closed) -> SessionEvent {
        let event = SessionEvent::Closed(closed.id);
        self.closed.add(closed);
        event
    }
}
