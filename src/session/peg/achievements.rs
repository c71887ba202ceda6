//! How the player stands with the library's puzzles. What was solved with help does not count.

use crate::peg::puzzles::library;
use crate::peg::puzzles::library::{Puzzle, PuzzleSet, Shelf};
use crate::peg::rules::score::Star;
use crate::session::{Board, Record, RecordKey, Records};

/// How the player stands with one puzzle of the library.
pub struct Achievement {
    pub puzzle: &'static Puzzle,
    pub record: Record,
    /// Each star that the puzzle offers, with whether the player has earned it. A lesson offers none.
    pub stars: Vec<(Star, bool)>,
    pub is_solved: bool,
}

impl Achievement {
    fn of(puzzle: &'static Puzzle, records: &Records) -> Self {
        if puzzle.lesson.is_some() {
            let is_solved = records.progress.has_done(&puzzle.name);
            return Self { puzzle, record: Record::default(), stars: Vec::new(), is_solved };
        }
        let record = records.get(&RecordKey::of(&puzzle.position));
        let stars = record.stars(&puzzle.position, Some(puzzle.par));
        let is_solved = stars.iter().any(|&(_, is_earned)| is_earned);
        Self { puzzle, record, stars, is_solved }
    }

    fn stars_earned(&self) -> usize {
        self.stars.iter().filter(|&&(_, is_earned)| is_earned).count()
    }
}

/// How the player stands with the whole library.
#[derive(Default)]
pub struct Achievements(Vec<Achievement>);

/// How far the player has come with one shelf.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ShelfTotals {
    pub puzzles: usize,
    pub solved: usize,
    pub stars_offered: usize,
    pub stars_earned: usize,
}

impl Achievements {
    pub fn of(records: &Records) -> Self {
        Self(library::puzzles().iter().map(|puzzle| Achievement::of(puzzle, records)).collect())
    }

    pub fn on_shelf(&self, shelf: Shelf) -> impl Iterator<Item = &Achievement> {
        self.0.iter().filter(move |one| one.puzzle.shelf == shelf)
    }

    pub fn in_set(&self, shelf: Shelf, set: PuzzleSet) -> impl Iterator<Item = &Achievement> {
        self.on_shelf(shelf).filter(move |one| set.has(one.puzzle))
    }

    pub fn totals(&self, shelf: Shelf) -> ShelfTotals {
        ShelfTotals {
            puzzles: self.on_shelf(shelf).count(),
            solved: self.on_shelf(shelf).filter(|one| one.is_solved).count(),
            stars_offered: self.on_shelf(shelf).map(|one| one.stars.len()).sum(),
            stars_earned: self.on_shelf(shelf).map(Achievement::stars_earned).sum(),
        }
    }

    /// A fresh game of every puzzle that the player has solved alone: the library's, and then the player's own problems.
    pub fn solved(&self, records: &Records) -> Vec<Board> {
        let of_library = self.0.iter().filter(|one| one.is_solved && one.record.own.is_some());
        let problems = records.problems.all().into_iter().map(|problem| problem.puzzle());
        let problems = problems.filter(|board| records.own_stars(board.game.start()).iter().any(|star| star.1));
        of_library.map(|one| Board::of_library(one.puzzle)).chain(problems).collect()
    }

    /// The first puzzle of a shelf that is not solved, or else the first that still has a star to win.
    pub fn next_on(&self, shelf: Shelf) -> Option<&'static Puzzle> {
        let unsolved = self.on_shelf(shelf).find(|one| !one.is_solved);
        let lacks_a_star = self.on_shelf(shelf).find(|one| one.stars_earned() < one.stars.len());
        unsolved.or(lacks_a_star).map(|one| one.puzzle)
    }

    /// The puzzle to go on with after `last`, which is missing if the last one was not from the library.
    ///
    /// That is the next unsolved one of the same shelf, going round from its end to its start. After that come the other
    /// shelves, where the course leads to the classics. Once all are solved, it is simply the next in the library.
    pub fn after(&self, last: Option<&Puzzle>) -> Option<&'static Puzzle> {
        let shelves = match last.map(|last| last.shelf) {
            Some(Shelf::Course) => [Shelf::Classics, Shelf::Patterns, Shelf::OddShapes],
            _ => [Shelf::Patterns, Shelf::Classics, Shelf::OddShapes],
        };
        let mut order: Vec<&Achievement> = Vec::new();
        if let Some(last) = last {
            order.extend(self.on_shelf(last.shelf).filter(|one| one.puzzle.number > last.number));
            order.extend(self.on_shelf(last.shelf).filter(|one| one.puzzle.number < last.number));
        }
        let others = shelves.into_iter().filter(|&shelf| last.is_none_or(|last| last.shelf != shelf));
        order.extend(others.flat_map(|shelf| self.on_shelf(shelf)));
        order.iter().find(|one| !one.is_solved).or(order.first()).map(|one| one.puzzle)
    }

    /// The shelf to go on with: the course first, and then the others in their order of difficulty.
    pub fn next_shelf(&self) -> Option<Shelf> {
        let in_order = [Shelf::Course, Shelf::Patterns, Shelf::Classics, Shelf::OddShapes];
        in_order.into_iter().find(|&shelf| self.next_on(shelf).is_some())
    }
}
