//! How the player stands with the library's puzzles. What the computer solved does not count.

use crate::peg::library::{self, Puzzle, Shelf};
use crate::session::{
    Board, CloseReason, Closed, Document, Kept, PegPage, Place, Record, RecordKey, Records, SessionAction, Setting,
};
use crate::ui::context::PanelContext;
use crate::ui::peg::stars::Stars;

pub struct Achievement {
    pub puzzle: &'static Puzzle,
    pub record: Record,
    /// A lesson has none.
    pub stars: Option<Stars>,
    pub is_solved: bool,
}

impl Achievement {
    /// For the whole library.
    pub fn all(records: &Records) -> Vec<Self> {
        let of = |puzzle: &'static Puzzle| {
            let record =
                if puzzle.lesson.is_some() { Record::default() } else { records.get(&RecordKey::of(&puzzle.position)) };
            let stars = puzzle.lesson.is_none().then(|| Stars::of_best(puzzle, &record));
            let is_solved =
                stars.as_ref().map_or_else(|| records.progress.has_done(&puzzle.name), |stars| stars.earned() > 0);
            Self { puzzle, record, stars, is_solved }
        };
        library::puzzles().iter().map(of).collect()
    }
}

pub fn on_shelf(all: &[Achievement], shelf: Shelf) -> impl Iterator<Item = &Achievement> + Clone {
    all.iter().filter(move |one| one.puzzle.shelf == shelf)
}

/// The first that is not solved, or else the first that has a star to win.
pub fn next_on(all: &[Achievement], shelf: Shelf) -> Option<&'static Puzzle> {
    let lacks_a_star = |one: &&Achievement| one.stars.as_ref().is_some_and(|stars| !stars.is_full());
    on_shelf(all, shelf).find(|one| !one.is_solved).or(on_shelf(all, shelf).find(lacks_a_star)).map(|one| one.puzzle)
}

/// Goes to a puzzle. If it is under way, or was left half played for another, it goes on.
pub fn play(board: Board, cx: &mut PanelContext) {
    let goes_on =
        |old: &Board| old.source == board.source && old.game.start() == board.game.start() && !old.game.is_over();
    let was_left = |closed: &&Closed| {
        closed.reason == CloseReason::Replaced
            && closed.seats.is_empty()
            && matches!(&closed.game, Kept::Loaded(Document::Peg(old)) if goes_on(old))
    };
    if cx.session.puzzle.as_ref().is_some_and(|open| goes_on(open)) {
        cx.set(Setting::PegPage(PegPage::Puzzle));
    } else if let Some(closed) = cx.session.closed.entries().iter().find(was_left) {
        cx.act(SessionAction::TakeBack(closed.id));
    } else {
        cx.act(SessionAction::open_board(board, Place::Puzzle));
    }
}
