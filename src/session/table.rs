use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{Board, Document, GameId, Open, Revision, Written};
use crate::peg::{BoardType, total_pegs};
use crate::text::grouped;

/// Why the table cannot change like that.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TableError {
    #[error("a table holds at most {} boards", Table::MAX_BOARDS)]
    TooManyBoards,
    #[error("the boards would have {} holes in all, and the limit is {}", grouped(.0), grouped(Table::MAX_HOLES))]
    TooManyHoles(usize),
    #[error("a table needs at least one board")]
    NoBoards,
}

/// Where a single board goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// In place of this game or, if it has gone, beside the others.
    Over(GameId),
    /// Beside the others.
    Added,
}

/// The open peg boards, one of which has the focus.
#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    boards: Vec<Open<Board>>,
    focus: usize,
    file: Option<PathBuf>,
    saved: Vec<Revision>,
}

impl Default for Table {
    fn default() -> Self {
        use BoardType::{Asymmetric, English, French, Triangle, Wiegleb};
        let boards = [French, Wiegleb, Asymmetric, English, Triangle].map(|board| Open::new(Board::of_type(board)));
        Self { boards: boards.into(), focus: 0, file: None, saved: Vec::new() }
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

    /// A table that is as `file` has it.
    pub fn of(boards: Vec<Open<Board>>, focus: usize, file: Option<PathBuf>) -> Result<Self, TableError> {
        Self::check(boards.iter().map(|board| &**board))?;
        let saved = boards.iter().map(Open::revision).filter(|_| file.is_some()).collect();
        Ok(Self { focus: focus.min(boards.len() - 1), boards, file, saved })
    }

    pub fn boards(&self) -> &[Open<Board>] {
        &self.boards
    }

    pub fn is_full(&self) -> bool {
        self.boards.len() == Self::MAX_BOARDS
    }

    pub fn index_of(&self, id: GameId) -> Option<usize> {
        self.boards.iter().position(|board| board.id() == id)
    }

    pub fn get(&self, id: GameId) -> Option<&Open<Board>> {
        self.boards.get(self.index_of(id)?)
    }

    pub(super) fn get_mut(&mut self, id: GameId) -> Option<&mut Open<Board>> {
        self.boards.iter_mut().find(|board| board.id() == id)
    }

    pub fn focus(&self) -> usize {
        self.focus
    }

    pub(super) fn set_focus(&mut self, index: usize) {
        self.focus = index.min(self.boards.len() - 1);
    }

    pub fn focused(&self) -> &Open<Board> {
        &self.boards[self.focus]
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

    /// Gives `board` a place and the focus, and returns the game that it displaces.
    pub(super) fn put(&mut self, board: Open<Board>, place: Place) -> Result<Option<Arc<Board>>, TableError> {
        let over = match place {
            Place::Over(id) => self.index_of(id),
            Place::Added => None,
        };
        let kept = self.boards.iter().enumerate().filter(|&(index, _)| Some(index) != over);
        Self::check(kept.map(|(_, board)| &**board).chain([&*board]))?;
        self.focus = over.unwrap_or(self.boards.len());
        let old = over.map(|index| self.boards.remove(index).share());
        self.boards.insert(self.focus, board);
        Ok(old)
    }

    pub(super) fn remove(&mut self, id: GameId) -> Result<Option<Arc<Board>>, TableError> {
        let Some(index) = self.index_of(id) else { return Ok(None) };
        if self.boards.len() == 1 {
            return Err(TableError::NoBoards);
        }
        let old = self.boards.remove(index).share();
        self.set_focus(self.focus - usize::from(index < self.focus));
        Ok(Some(old))
    }

    pub fn file(&self) -> Option<&Path> {
        self.file.as_deref()
    }

    pub fn revisions(&self) -> Vec<Revision> {
        self.boards.iter().map(Open::revision).collect()
    }

    /// Whether its file holds every board as it is now.
    pub fn is_saved(&self) -> bool {
        self.saved == self.revisions()
    }

    /// Notes that it has changed since its file was written.
    pub fn mark_unsaved(&mut self) {
        self.saved.clear();
    }

    pub(super) fn note_write(&mut self, file: &Path, written: &Written) {
        for board in &mut self.boards {
            board.note_write(file, written);
        }
        match written {
            Written::Table(revisions) if revisions.iter().any(|revision| self.get(revision.id).is_some()) => {
                (self.file, self.saved) = (Some(file.to_owned()), revisions.clone());
            }
            _ if self.file() == Some(file) => (self.file, self.saved) = (None, Vec::new()),
            _ => {}
        }
    }
}
