//! Stars by shelf, what to try next, and the best games.

use eframe::egui::{ProgressBar, Rect, ScrollArea, Ui};

use crate::peg::puzzles::library::Shelf;
use crate::session::{Achievements, Board, Place, RecordKey, SessionAction, ShelfTotals, Solved};
use crate::ui::calendar::streak;
use crate::ui::context::PanelContext;
use crate::ui::peg::stars::Stars;
use crate::ui::style::theme::{CONTROL_HEIGHT, GAP, palette};
use crate::ui::widgets::{card, primary, row_ends, title, weak};
use crate::words::{counted, long_date};

pub fn show(ui: &mut Ui, rect: Rect, all: &Achievements, solved: &[Solved], cx: &mut PanelContext) {
    let (left, right) = rect.split_left_right_at_fraction(0.5);
    card(ui, left.with_max_x(left.right() - GAP), "The shelves", |ui| {
        ui.heading("Your progress");
        let advised = all.next_shelf();
        for shelf in Shelf::ALL {
            shelf_row(ui, shelf, all, advised == Some(shelf), cx);
        }
        let progress = &cx.session.records().progress;
        ui.separator();
        ui.label(format!("Today's puzzle: {}.", streak(progress, cx.session.today()).to_lowercase()));
        if !progress.mistakes().is_empty() {
            ui.label(format!("Your mistakes: {} to solve.", counted(progress.mistakes().len(), "position")));
        }
    });
    card(ui, right, "The best games", |ui| bests(ui, solved, cx));
}

/// Shows one shelf's progress bar, and a button for its next puzzle.
fn shelf_row(ui: &mut Ui, shelf: Shelf, all: &Achievements, is_advised: bool, cx: &mut PanelContext) {
    let ShelfTotals { puzzles: count, solved, stars_offered: offered, stars_earned: earned } = all.totals(shelf);
    let (share, words) = match offered {
        0 => (solved as f32 / count as f32, format!("{solved} of {count} lessons done")),
        _ => (earned as f32 / offered as f32, format!("{earned} of {offered} stars, {solved} of {count} solved")),
    };
    let next = |ui: &mut Ui| {
        all.next_on(shelf).filter(|puzzle| {
            let label = format!("Next: {}", puzzle.name);
            let button = if is_advised { primary(ui, &label, true) } else { ui.button(label) };
            button.clicked()
        })
    };
    ui.add_space(4.0);
    if let Some(puzzle) = row_ends(ui, |ui| title(ui, shelf.to_string()), next) {
        cx.act(SessionAction::play_puzzle(Board::of_library(puzzle)));
    }
    ui.add(ProgressBar::new(share).desired_height(6.0).fill(palette(ui).accent)).accessible_name(shelf.to_string());
    weak(ui, words);
}

/// Lists the player's best game of each solved puzzle.
fn bests(ui: &mut Ui, solved: &[Solved], cx: &mut PanelContext) {
    ui.heading("Your best games");
    if solved.is_empty() {
        weak(ui, "Solve a daily puzzle, one from a shelf or a problem of your own, and its game is listed here.");
    }
    ScrollArea::vertical().auto_shrink(false).show_rows(ui, CONTROL_HEIGHT, solved.len(), |ui, rows| {
        for solved in &solved[rows] {
            match solved {
                Solved::Other(board) => best_row(ui, board, cx),
                Solved::Daily(day) => match cx.analysis.daily_puzzle(*day) {
                    Some(board) => best_row(ui, &board, cx),
                    None => row_ends(ui, |ui| weak(ui, long_date(*day)), |_| ()),
                },
            }
        }
    });
}

/// Shows the player's best game of the puzzle that `board` starts, with a button that opens it.
fn best_row(ui: &mut Ui, board: &Board, cx: &mut PanelContext) {
    let start = board.game.start();
    let records = cx.session.records();
    let best = records.get(&RecordKey::of(start)).own;
    let about = |ui: &mut Ui| {
        Stars { all: records.own_stars(start), helped: false }.show(ui, 14.0);
        ui.label(&board.title);
        weak(ui, best.as_ref().map(ToString::to_string).unwrap_or_default());
    };
    let open = |ui: &mut Ui| {
        best.as_ref().is_some_and(|best| best.has_game())
            && ui.button("Open").accessible_name(format!("Open {}", board.title)).clicked()
    };
    if row_ends(ui, about, open)
        && let Some(board) = best.and_then(|best| best.on_board(board.clone()))
    {
        cx.act(SessionAction::open_board(board, Place::Puzzle));
    }
}
