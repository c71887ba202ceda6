//! The session itself. Whatever replaces or closes a game keeps the old one to take back.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{
    Best, Board, CloseReason, Closed, ClosedGames, CoopPage, Document, Draft, FileLink, Filing, GameId, Kept, Open,
    PegPage, Place, RecordKey, Records, Seat, SessionEvent, Settings, Tab, Table, TableError, Written,
};
use crate::Random;
use crate::battle::{Battle, Preset};
use crate::coop::GoodChickens;
use crate::coop::duel::{Match, Opponent};

/// The length of the list of recent files.
pub const RECENT_FILES: usize = 10;
/// The most games in the coop's list.
pub const MAX_COOP_GAMES: usize = 100_000;

/// All of the player's state. A copy is cheap, and so is the test for a change. It changes only through
/// [`Session::apply`].
#[derive(Clone, Debug, PartialEq)]
pub struct Session {
    pub coop: Open<Vec<GoodChickens>>,
    /// The match of Play a thief.
    pub duel: Open<Match>,
    pub battle: Open<Battle>,
    pub table: Table,
    /// The puzzle that is being played.
    pub puzzle: Option<Open<Board>>,
    /// The board in the editor.
    pub draft: Option<Open<Draft>>,
    pub closed: ClosedGames,
    pub recent_files: Vec<PathBuf>,
    pub records: Open<Records>,
    pub settings: Settings,
}

impl Default for Session {
    fn default() -> Self {
        Self {
            coop: Open::new(Vec::new()),
            duel: Open::new(Match::new(
                Opponent::default(),
                GoodChickens::random(&mut Random::new(Random::fresh_seed())),
            )),
            battle: Open::new(Battle::new(Preset::default().encounter(), Random::fresh_seed())),
            table: Table::default(),
            puzzle: None,
            draft: None,
            closed: ClosedGames::default(),
            recent_files: Vec::new(),
            records: Open::new(Records::default()),
            settings: Settings::default(),
        }
    }
}

/// A game on its way in.
pub(super) struct Arrival {
    pub document: Document,
    pub filing: Option<Filing>,
    pub place: Place,
    /// For a table that is taken back.
    pub seats: Vec<Seat>,
}

impl Arrival {
    pub fn new(document: Document, file: Option<FileLink>, place: Place) -> Self {
        Self { document, filing: file.map(Filing::fresh), place, seats: Vec::new() }
    }
}

fn closed<T>(open: &Open<T>, document: fn(Arc<T>) -> Document, reason: CloseReason, seats: Vec<Seat>) -> Closed {
    Closed::new(document(open.share()), reason, seats, open.filing().cloned())
}

impl Session {
    /// Opens a game and shows its tab. On an error nothing changes.
    pub(super) fn open(&mut self, arrival: Arrival, reason: CloseReason) -> Result<Vec<SessionEvent>, TableError> {
        let Arrival { document, filing, place, seats } = arrival;
        let (tab, link) = (document.tab(), filing.clone().filter(Filing::is_saved).map(|filing| filing.link));
        let old = match document {
            Document::Coop(games) => {
                let old = std::mem::replace(&mut self.coop, Open::filed(games, filing));
                Some(closed(&old, Document::Coop, reason, Vec::new()))
            }
            Document::Battle(battle) => {
                let old = std::mem::replace(&mut self.battle, Open::filed(battle, filing));
                Some(closed(&old, Document::Battle, reason, Vec::new()))
            }
            Document::Table(boards) => {
                let boards = boards.into_iter().map(|board| Open::filed(board, None)).collect();
                let old = std::mem::replace(&mut self.table, Table::of(boards, seats, 0, filing)?);
                Some(Closed::new(old.document(), reason, old.seats().to_vec(), old.filing()))
            }
            Document::Peg(board) if place == Place::Puzzle => {
                let old = self.puzzle.replace(Open::filed(board, filing));
                old.filter(|old| !self.can_do_without(old)).map(|old| closed(&old, Document::Peg, reason, Vec::new()))
            }
            Document::Peg(board) => {
                let old = self.table.put(Open::filed(board, filing), place)?;
                old.map(|(board, seat)| closed(&board, Document::Peg, reason, vec![seat]))
            }
        };
        let mut events = vec![SessionEvent::Opened(tab)];
        events.extend(old.map(|old| self.remember(old)));
        if let Some(link) = link {
            self.closed.note_reopened(&link);
        }
        self.settings.tab = tab;
        if tab == Tab::Coop {
            self.settings.coop_page = CoopPage::Raid;
        }
        if tab == Tab::Pegs {
            self.settings.peg_page = if place == Place::Puzzle { PegPage::Puzzle } else { PegPage::Table };
        }
        Ok(events)
    }

    /// Whether a puzzle's game would only clutter Recently closed: it has no moves, it is an exercise that is done, or the
    /// records keep all of it.
    fn can_do_without(&self, board: &Board) -> bool {
        let (game, record) = (&board.game, self.records.get(&RecordKey::of(board.game.start())));
        let is_kept = |best: &Best| best.game(game.start()).is_some_and(|kept| kept.moves() == game.all_moves());
        let is_done = match board.lesson() {
            Some(lesson) => lesson.task.is_finished(game),
            None => board.is_exercise() && game.all_moves().len() == 1,
        };
        game.all_moves().is_empty()
            || is_done
            || (game.tree().side_lines() == 0 && record.own.iter().chain(&record.helped).any(is_kept))
    }

    /// A board of the table, or the puzzle's.
    pub fn board(&self, id: GameId) -> Option<&Open<Board>> {
        self.table.get(id).or(self.puzzle.as_ref().filter(|board| board.id() == id))
    }

    /// The puzzle, while its page is open.
    pub fn puzzle_in_view(&self) -> Option<&Open<Board>> {
        self.puzzle.as_ref().filter(|_| self.settings.peg_page == PegPage::Puzzle)
    }

    /// The board that the peg tab's commands act on.
    pub fn board_in_view(&self) -> &Open<Board> {
        self.puzzle_in_view().unwrap_or(self.table.focused())
    }

    /// Where Open and Paste put a board: in place of the focused one, unless that is out of sight and there is room.
    pub fn place_for_board(&self) -> Place {
        let is_in_sight = (self.settings.tab, self.settings.peg_page) == (Tab::Pegs, PegPage::Table);
        if is_in_sight { Place::Over(self.table.focused().id()) } else { self.table.place_for_another() }
    }

    /// Takes a board off the table.
    pub(super) fn close_board(&mut self, id: GameId) -> Result<Vec<SessionEvent>, TableError> {
        let Some((board, seat)) = self.table.remove(id)? else { return Ok(Vec::new()) };
        Ok(vec![self.remember(closed(&board, Document::Peg, CloseReason::Closed, vec![seat]))])
    }

    /// Reopens a closed game where it was. Whatever took its place goes on the list in its turn. `read` is the game
    /// and its file, for an entry that is only [`Kept::Stored`].
    pub(super) fn take_back(
        &mut self,
        id: GameId,
        read: Option<(Document, FileLink)>,
    ) -> Result<Vec<SessionEvent>, TableError> {
        let Some(entry) = self.closed.get(id).cloned() else { return Ok(Vec::new()) };
        let is_saved = entry.is_saved();
        let (document, filing) = match (entry.game, read) {
            (Kept::Loaded(document), _) => (document, entry.filing),
            (Kept::Stored { .. }, Some((document, link))) if is_saved => (document, Some(Filing::fresh(link))),
            (Kept::Stored { .. }, Some((document, _))) => (document, entry.filing),
            (Kept::Stored { .. }, None) => return Ok(Vec::new()),
        };
        let place = match entry.seats.first().map(|&seat| (seat, self.table.board_in(seat))) {
            Some((_, Some(successor))) if entry.reason != CloseReason::Closed => Place::Over(successor.id()),
            Some((seat, _)) => Place::Between(seat),
            None if matches!(&document, Document::Peg(board) if board.source.is_some()) => Place::Puzzle,
            None => Place::Added,
        };
        let before = self.closed.clone();
        self.closed.remove(id);
        let opened = self.open(Arrival { document, filing, place, seats: entry.seats }, CloseReason::Replaced);
        if opened.is_err() {
            self.closed = before;
        }
        opened
    }

    /// Keeps a board as it was before a part of it was deleted.
    pub(super) fn remember_whole(&mut self, board: &Open<Board>) -> SessionEvent {
        let seats = self.table.index_of(board.id()).map(|index| self.table.seats()[index]).into_iter().collect();
        self.remember(closed(board, Document::Peg, CloseReason::Pruned, seats))
    }

    /// Keeps a battle whose later turns have given way to others.
    pub(super) fn remember_battle(&mut self, battle: &Open<Battle>) -> SessionEvent {
        self.remember(closed(battle, Document::Battle, CloseReason::Replaced, Vec::new()))
    }

    fn remember(&mut self, closed: Closed) -> SessionEvent {
        let event = SessionEvent::Closed(closed.id);
        self.closed.add(closed);
        event
    }

    /// Takes over what another copy of the program left: its records, and its games as closed ones. There is an event
    /// for each game that was open there.
    pub(super) fn adopt(&mut self, other: &Self) -> Vec<SessionEvent> {
        self.records.edit().merge(&other.records);
        if other.duel.is_under_way() && !self.duel.is_under_way() {
            self.duel = other.duel.clone();
        }
        for entry in other.closed.entries().iter().rev().filter(|entry| entry.is_unsaved_work()) {
            self.closed.add(Closed { seats: Vec::new(), ..entry.clone() });
        }
        let reason = CloseReason::Closed;
        let mut open = vec![closed(&other.coop, Document::Coop, reason, Vec::new())];
        open.push(closed(&other.battle, Document::Battle, reason, Vec::new()));
        open.extend(
            other
                .table
                .boards()
                .iter()
                .chain(&other.puzzle)
                .map(|board| closed(board, Document::Peg, reason, Vec::new())),
        );
        if let Some(draft) = other.draft.as_ref().filter(|draft| draft.position().holes() > 0) {
            open.push(Closed::new(Document::Peg(Arc::new(draft.board())), reason, Vec::new(), None));
        }
        open.into_iter().filter(|entry| !entry.is_untouched()).map(|entry| self.remember(entry)).collect()
    }

    /// The files that the games in memory rely on.
    pub fn links(&self) -> Vec<FileLink> {
        self.clone().links_mut().map(|link| link.clone()).collect()
    }

    fn links_mut(&mut self) -> impl Iterator<Item = &mut FileLink> {
        let of_puzzle = self.puzzle.iter_mut().map(|board| &mut board.filing);
        let of_tabs = [&mut self.coop.filing, &mut self.battle.filing].into_iter().chain(of_puzzle).flatten();
        of_tabs.map(|filing| &mut filing.link).chain(self.table.links_mut()).chain(self.closed.links_mut())
    }

    /// Notes what a look at a file has shown.
    pub(super) fn note_on_disk(&mut self, seen: &FileLink) {
        for link in self.links_mut().filter(|link| link.matches(seen)) {
            link.on_disk = seen.on_disk;
        }
    }

    /// Notes a finished save, so that each game knows whether its file still holds it.
    pub(super) fn note_write(&mut self, link: &FileLink, written: &Written) {
        self.coop.note_write(link, written);
        self.battle.note_write(link, written);
        self.table.note_write(link, written);
        if let Some(board) = &mut self.puzzle {
            board.note_write(link, written);
        }
        self.closed.note_write(link);
        self.note_file(&link.path);
    }

    /// Puts a file at the head of the recent ones.
    pub(super) fn note_file(&mut self, path: &Path) {
        self.recent_files.retain(|recent| recent != path);
        self.recent_files.insert(0, path.to_owned());
        self.recent_files.truncate(RECENT_FILES);
    }
}
