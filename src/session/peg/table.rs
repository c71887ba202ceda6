//! The table: the peg boards that are open side by side, their seats and the focus.

use serde::{Deserialize, Serialize};

use crate::peg::{BoardType, total_pegs};
use crate::session::{Board, Document, FileLink, GameId, Open, Revision, SaveState, Written};

/// Why a change to the table is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TableError {
    TooManyBoards,
    TooManyHoles(usize),
    NoBoards,
}

/// Where a single board goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// The board replaces this game or, if that has gone, is added beside the others.
    Over(GameId),
    /// The board is added beside the others.
    Added,
    /// The board goes back to the seat that it had, if that is free.
    Between(Seat),
    /// The board goes to the puzzle's page, and not to the table.
    Puzzle,
    /// The board's position goes to the editor, as a change that can be undone.
    Editor,
}

/// A board's place in the order of the table, which also gives it its colour. It stays when other boards go.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Seat(pub usize);

/// The open peg boards, one of which has the focus.
#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    boards: Vec<Open<Board>>,
    /// The seat of each board, in rising order.
    seats: Vec<Seat>,
    /// Each board's number among those with its title. It stays when other boards go, so that no name changes by itself.
    numbers: Vec<usize>,
    focus: usize,
    pub(in crate::session) link: Option<FileLink>,
    /// The revision of each board when the table's file was last read or written.
    written: Vec<Revision>,
}

impl Default for Table {
    fn default() -> Self {
        use BoardType::{Asymmetric, English, French, Triangle, Wiegleb};
        let boards = [French, Wiegleb, Asymmetric, English, Triangle].map(|board| Open::new(Board::of_type(board)));
        Self {
            seats: (0..boards.len()).map(Seat).collect(),
            numbers: vec![1; boards.len()],
            boards: boards.into(),
            focus: 0,
            link: None,
            written: Vec::new(),
        }
    }
}

impl Table {
    pub const MAX_BOARDS: usize = 12;
    pub const MAX_HOLES: usize = 1_200_000;

    /// Whether these boards fit on one table.
    pub fn check<'a>(boards: impl Iterator<Item = &'a Board>) -> Result<(), TableError> {
        match boards.fold((0, 0), |(count, holes), board| (count + 1, holes + board.game.position().holes())) {
            (0, _) => Err(TableError::NoBoards),
            (count, _) if count > Self::MAX_BOARDS => Err(TableError::TooManyBoards),
            (_, holes) if holes > Self::MAX_HOLES => Err(TableError::TooManyHoles(holes)),
            _ => Ok(()),
        }
    }

    /// A table of these boards. They take the first seats, unless `seats` has one for each of them in rising order.
    pub fn of(
        boards: Vec<Open<Board>>,
        mut seats: Vec<Seat>,
        focus: usize,
        save_state: Option<SaveState>,
    ) -> Result<Self, TableError> {
        Self::check(boards.iter().map(|board| &**board))?;
        if seats.len() != boards.len() || !seats.is_sorted_by(|earlier, later| earlier < later) {
            seats = (0..boards.len()).map(Seat).collect();
        }
        let unchanged = save_state.as_ref().is_some_and(|save_state| save_state.unchanged);
        let written = if unchanged { boards.iter().map(Open::revision).collect() } else { Vec::new() };
        let earlier_namesakes =
            |index: usize| boards[..index].iter().filter(|other| other.title == boards[index].title).count();
        let numbers = (0..boards.len()).map(|index| earlier_namesakes(index) + 1).collect();
        Ok(Self {
            focus: focus.min(boards.len() - 1),
            boards,
            seats,
            numbers,
            link: save_state.map(|save_state| save_state.link),
            written,
        })
    }

    pub fn seats(&self) -> &[Seat] {
        &self.seats
    }

    pub fn board_in(&self, seat: Seat) -> Option<&Open<Board>> {
        self.boards.get(self.seats.binary_search(&seat).ok()?)
    }

    pub fn boards(&self) -> &[Open<Board>] {
        &self.boards
    }

    pub fn is_full(&self) -> bool {
        self.boards.len() == Self::MAX_BOARDS
    }

    /// Where one more board goes: beside the others or, on a full table, in place of the focused board.
    pub fn place_for_another(&self) -> Place {
        if self.is_full() { Place::Over(self.focused().id()) } else { Place::Added }
    }

    pub fn index_of(&self, id: GameId) -> Option<usize> {
        self.boards.iter().position(|board| board.id() == id)
    }

    pub fn get(&self, id: GameId) -> Option<&Open<Board>> {
        self.boards.get(self.index_of(id)?)
    }

    pub(in crate::session) fn get_mut(&mut self, id: GameId) -> Option<&mut Open<Board>> {
        self.boards.iter_mut().find(|board| board.id() == id)
    }

    pub fn focus(&self) -> usize {
        self.focus
    }

    pub(in crate::session) fn set_focus(&mut self, index: usize) {
        self.focus = index.min(self.boards.len() - 1);
    }

    pub fn focused(&self) -> &Open<Board> {
        &self.boards[self.focus]
    }

    /// A board's title, with its number if another board had that title when it came.
    pub fn name(&self, index: usize) -> String {
        let title = self.boards[index].shown_title();
        match self.numbers[index] {
            1 => title,
            number => format!("{title} ({number})"),
        }
    }

    /// Each board's number among those with its title.
    pub fn numbers(&self) -> &[usize] {
        &self.numbers
    }

    /// The same table with the numbers that an autosave has kept, if there is one for each board.
    pub fn with_numbers(self, numbers: Vec<usize>) -> Self {
        if numbers.len() == self.boards.len() && !numbers.contains(&0) { Self { numbers, ..self } } else { self }
    }

    /// Gives a board the lowest number that no other board with its title has.
    pub(in crate::session) fn renumber(&mut self, index: usize) {
        let title = &self.boards[index].title;
        let others = (0..self.boards.len()).filter(|&other| other != index && self.boards[other].title == *title);
        let taken: Vec<usize> = others.map(|other| self.numbers[other]).collect();
        self.numbers[index] = (1..).find(|number| !taken.contains(number)).unwrap_or(1);
    }

    pub fn total_pegs(&self) -> usize {
        total_pegs(self.boards.iter().map(|board| &board.game))
    }

    /// Each board's rank and index, fewest pegs first. Equal boards share a rank.
    pub fn standings(&self) -> Vec<(usize, usize)> {
        let rank = |board: &Open<Board>| {
            1 + self.boards.iter().filter(|other| board.game.has_more_pegs_than(&other.game)).count()
        };
        let mut standings: Vec<(usize, usize)> = self.boards.iter().map(rank).zip(0..).collect();
        standings.sort_unstable();
        standings
    }

    pub fn document(&self) -> Document {
        Document::Table(self.boards.iter().map(Open::share).collect())
    }

    /// Gives `board` a seat and the focus, and returns the game that it displaces.
    pub(in crate::session) fn put(
        &mut self,
        board: Open<Board>,
        place: Place,
    ) -> Result<Option<(Open<Board>, Seat)>, TableError> {
        let over = match place {
            Place::Over(id) => self.index_of(id),
            Place::Added | Place::Between(_) | Place::Puzzle | Place::Editor => None,
        };
        let kept = self.boards.iter().enumerate().filter(|&(index, _)| Some(index) != over);
        Self::check(kept.map(|(_, board)| &**board).chain([&*board]))?;
        if let Some(index) = over {
            self.focus = index;
            let old = std::mem::replace(&mut self.boards[index], board);
            if old.title != self.boards[index].title {
                self.renumber(index);
            }
            return Ok(Some((old, self.seats[index])));
        }
        let seat = match place {
            Place::Between(seat) if self.board_in(seat).is_none() => seat,
            _ => Seat(self.seats.last().map_or(0, |last| last.0.saturating_add(1))),
        };
        self.focus = self.seats.partition_point(|&earlier| earlier <= seat);
        self.boards.insert(self.focus, board);
        self.seats.insert(self.focus, seat);
        self.numbers.insert(self.focus, 1);
        self.renumber(self.focus);
        Ok(None)
    }

    pub(in crate::session) fn remove(&mut self, id: GameId) -> Result<Option<(Open<Board>, Seat)>, TableError> {
        let Some(index) = self.index_of(id) else { return Ok(None) };
        if self.boards.len() == 1 {
            return Err(TableError::NoBoards);
        }
        let old = (self.boards.remove(index), self.seats.remove(index));
        self.numbers.remove(index);
        self.set_focus(self.focus - usize::from(index < self.focus));
        Ok(Some(old))
    }

    pub fn revisions(&self) -> Vec<Revision> {
        self.boards.iter().map(Open::revision).collect()
    }

    /// Where the whole table stands with its file, if it has one.
    pub fn save_state(&self) -> Option<SaveState> {
        Some(SaveState { link: self.link.clone()?, unchanged: self.written == self.revisions() })
    }

    /// Notes what a file now holds, which may be this table, one of its boards or another game.
    pub(in crate::session) fn note_write(&mut self, link: &FileLink, written: &Written) {
        for board in &mut self.boards {
            board.note_write(link, written);
        }
        match written {
            Written::Table(revisions) if revisions.iter().any(|revision| self.get(revision.id).is_some()) => {
                self.link = Some(link.clone());
                self.written = revisions.clone();
                // A board belongs to the file that it was last saved in.
                for board in
                    self.boards.iter_mut().filter(|board| revisions.iter().any(|written| written.id == board.id()))
                {
                    board.save_state = None;
                }
            }
            Written::Table(_) | Written::Game(_) => {
                if self.link.as_ref().is_some_and(|own| own.path == link.path) {
                    self.link = None;
                    self.written.clear();
                }
            }
        }
    }
}
