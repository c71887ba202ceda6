//! Whether the player is getting better: training, the dailies, the shelves and the best games.

use eframe::egui::{Align2, ProgressBar, Rect, ScrollArea, Sense, Ui, pos2};
use jiff::civil::Date;

use crate::peg::puzzles::library::Shelf;
use crate::peg::puzzles::training::{Level, TaskKind};
use crate::session::{
    Achievements, Board, DailyGame, DailyWin, Place, RecordKey, Records, SessionAction, ShelfTotals, Training,
};
use crate::ui::calendar::streak;
use crate::ui::commands::AppCommand;
use crate::ui::context::PanelContext;
use crate::ui::peg::stars::Stars;
use crate::ui::style::theme::{CONTROL_HEIGHT, GAP, palette};
use crate::ui::style::typography::TextSize;
use crate::ui::widgets::{button, card, primary, row_ends, weak};
use crate::words::{clock_time, long_date, percent, short_date, tr};

/// The lists of the section, as of the records that it was last given.
#[derive(Default)]
pub struct ProgressPage {
    solved: Vec<Board>,
    /// The daily games that have been tried, the latest first.
    days: Vec<(Date, DailyGame)>,
}

impl ProgressPage {
    pub fn refresh(&mut self, all: &Achievements, records: &Records) {
        self.solved = all.solved(records);
        self.days = records.days_played();
    }

    pub fn show(&self, ui: &mut Ui, rect: Rect, all: &Achievements, cx: &mut PanelContext) {
        let (left, right) = rect.split_left_right_at_fraction(0.5);
        let halves = |column: Rect| {
            let (top, bottom) = column.split_top_bottom_at_fraction(0.52);
            [top.with_max_y(top.bottom() - GAP), bottom]
        };
        let [for_training, for_shelves] = halves(left.with_max_x(left.right() - GAP));
        let [for_days, for_bests] = halves(right);
        card(ui, for_training, tr!(puzzle_progress::training_card), |ui| training(ui, &cx.session.records().training));
        card(ui, for_days, tr!(puzzle_progress::dailies_card), |ui| self.dailies(ui, cx));
        card(ui, for_shelves, tr!(puzzle_progress::shelves_card), |ui| {
            cx.pressed(row_ends(
                ui,
                |ui| ui.heading(tr!(puzzle_progress::shelves_card)),
                |ui| button(ui, AppCommand::StartAfresh, true),
            ));
            ui.spacing_mut().item_spacing.y = 3.0;
            for shelf in Shelf::ALL {
                shelf_row(ui, shelf, all, all.next_shelf() == Some(shelf), cx);
            }
        });
        card(ui, for_bests, tr!(puzzle_progress::best_games_card), |ui| self.bests(ui, cx));
    }

    fn dailies(&self, ui: &mut Ui, cx: &mut PanelContext) {
        let progress = &cx.session.records().progress;
        let days = progress.days().len();
        let solved = match progress.streak(cx.session.today()) {
            0 => tr!(puzzle_progress::days_solved, days),
            _ => tr!(puzzle_progress::days_solved_and_streak, days, streak = streak(progress, cx.session.today())),
        };
        row_ends(ui, |ui| ui.heading(tr!(puzzle_progress::dailies_card)), |ui| weak(ui, solved));
        if self.days.is_empty() {
            weak(ui, tr!(puzzle_progress::no_dailies));
        }
        ScrollArea::vertical().auto_shrink(false).show_rows(ui, CONTROL_HEIGHT, self.days.len(), |ui, rows| {
            for &(day, game) in &self.days[rows] {
                let words = day_in_words(game, day, cx.session.records());
                match game {
                    DailyGame::Puzzle => best_row(ui, &cx.session.daily_puzzle(day), Some(words), cx),
                    DailyGame::Battle => row_ends(
                        ui,
                        |ui| (ui.label(tr!(puzzle_progress::daily_battle, date = long_date(day))), weak(ui, words)),
                        |_| (),
                    ),
                }
            }
        });
    }

    /// Lists the player's best game of each solved puzzle.
    fn bests(&self, ui: &mut Ui, cx: &mut PanelContext) {
        ui.heading(tr!(puzzle_progress::best_games_heading));
        if self.solved.is_empty() {
            weak(ui, tr!(puzzle_progress::no_best_games));
        }
        ScrollArea::vertical().auto_shrink(false).show_rows(ui, CONTROL_HEIGHT, self.solved.len(), |ui, rows| {
            self.solved[rows].iter().for_each(|board| best_row(ui, board, None, cx));
        });
    }
}

/// How a daily game went, such as `Try 2, 1:05`.
fn day_in_words(game: DailyGame, day: Date, records: &Records) -> String {
    let tries = records.dailies.get(game, day);
    match tries.win {
        Some(DailyWin { helped, tries, seconds }) => match (seconds.map(clock_time), helped) {
            (None, false) => tr!(puzzle_progress::won, tries),
            (None, true) => tr!(puzzle_progress::won_with_help, tries),
            (Some(time), false) => tr!(puzzle_progress::won_in_time, tries, time),
            (Some(time), true) => tr!(puzzle_progress::won_in_time_with_help, tries, time),
        },
        None if records.progress.solved(game, day).is_some() => tr!(puzzle_progress::daily_solved).to_owned(),
        None if tries.gave_up => tr!(puzzle_progress::daily_given_up).to_owned(),
        None => tr!(puzzle_progress::daily_unfinished, tries = tries.tries.max(1)),
    }
}

/// Shows the level over time, and the share of first tries that succeed for each kind of task.
fn training(ui: &mut Ui, training: &Training) {
    const ROW: f32 = 18.0;
    row_ends(ui, |ui| ui.heading(tr!(puzzle_progress::training_card)), |ui| ui.heading(training.level().to_string()));
    ui.spacing_mut().item_spacing.y = 2.0;
    ui.spacing_mut().interact_size.y = ROW;
    let mut size = ui.available_size();
    size.y -= TaskKind::ALL.len() as f32 * (ROW + 3.0) + GAP;
    let (rect, _) = ui.allocate_exact_size(size, Sense::hover());
    level_graph(ui, rect, training);
    ui.add_space(4.0);
    for task in TaskKind::ALL {
        let words = match training.first_tries(task) {
            (_, 0) => tr!(puzzle_progress::no_tries).to_owned(),
            (solved, all) => tr!(puzzle_progress::first_tries, share = percent(solved as f64 / all as f64), all),
        };
        row_ends(ui, |ui| ui.label(task.to_string()), |ui| weak(ui, words));
    }
}

/// Draws the level after each rated puzzle, with the first and the last date beneath.
fn level_graph(ui: &Ui, rect: Rect, training: &Training) {
    const MOST_POINTS: usize = 400;
    const LEVELS_PER_LINE: usize = 5;
    let colours = palette(ui);
    let painter = ui.painter();
    let write = |at, align, text: String| painter.text(at, align, text, TextSize::Small.font(), colours.weak);
    let history: Vec<_> = training.history().collect();
    let [(first_day, _), .., (last_day, _)] = history[..] else {
        write(rect.center(), Align2::CENTER_CENTER, tr!(puzzle_progress::no_graph).to_owned());
        return;
    };
    let plot = Rect::from_min_max(pos2(rect.left() + 22.0, rect.top() + 8.0), pos2(rect.right(), rect.bottom() - 18.0));
    let y = |level: f32| plot.bottom() - plot.height() * level / Level::HIGHEST.number() as f32;
    for level in (0..=Level::HIGHEST.number()).step_by(LEVELS_PER_LINE) {
        painter.hline(plot.x_range(), y(level as f32), (1.0, colours.line));
        if level > 0 {
            write(pos2(plot.left() - 5.0, y(level as f32)), Align2::RIGHT_CENTER, level.to_string());
        }
    }
    let x = |index: usize| plot.left() + plot.width() * index as f32 / (history.len() - 1) as f32;
    let points = history.iter().enumerate().rev().step_by(history.len().div_ceil(MOST_POINTS));
    painter.line(
        points.map(|(index, (_, standing))| pos2(x(index), y(standing.height()))).collect(),
        (2.0, colours.accent),
    );
    // Two long dates would overlap in the smallest window.
    let [first_day, last_day] = [first_day, last_day].map(short_date);
    write(pos2(plot.left(), rect.bottom()), Align2::LEFT_BOTTOM, first_day);
    write(
        rect.right_bottom(),
        Align2::RIGHT_BOTTOM,
        tr!(puzzle_progress::graph_end, date = last_day, number = history.len().to_string()),
    );
}

/// Shows one shelf's progress bar, and a button for its next puzzle.
fn shelf_row(ui: &mut Ui, shelf: Shelf, all: &Achievements, is_advised: bool, cx: &mut PanelContext) {
    let ShelfTotals { puzzles: count, solved, stars_offered: offered, stars_earned: earned } = all.totals(shelf);
    let (share, words) = match offered {
        0 => (solved as f32 / count as f32, tr!(puzzle_progress::lessons_done, solved, count)),
        _ => (earned as f32 / offered as f32, tr!(puzzle_progress::shelf_totals, earned, offered, solved, count)),
    };
    let next = |ui: &mut Ui| {
        all.next_on(shelf).filter(|puzzle| {
            let label = tr!(puzzle_progress::next_puzzle_spoken, puzzle = puzzle.shown_name());
            let button = if is_advised {
                primary(ui, tr!(puzzle_progress::next_puzzle), true)
            } else {
                ui.button(tr!(puzzle_progress::next_puzzle))
            };
            button.on_hover_text(puzzle.shown_name()).accessible_name(label).clicked()
        })
    };
    if let Some(puzzle) = row_ends(ui, |ui| (ui.label(shelf.shown_name()), weak(ui, words)), next) {
        cx.act(SessionAction::play_puzzle(Board::of_library(puzzle)));
    }
    ui.add(ProgressBar::new(share).desired_height(4.0).fill(palette(ui).accent)).accessible_name(shelf.shown_name());
}

/// Shows the player's best game of the puzzle that `board` starts, with a button that opens it. `words` take the place of
/// its score.
fn best_row(ui: &mut Ui, board: &Board, words: Option<String>, cx: &mut PanelContext) {
    let start = board.game.start();
    let records = cx.session.records();
    let best = records.get(&RecordKey::of(start)).own;
    let about = |ui: &mut Ui| {
        Stars { all: records.own_stars(start), helped: false }.show(ui, 14.0);
        ui.label(board.shown_title());
        weak(ui, words.or(best.as_ref().map(ToString::to_string)).unwrap_or_default());
    };
    let open = |ui: &mut Ui| {
        best.as_ref().is_some_and(|best| best.has_game())
            && ui
                .button(tr!(puzzle_progress::open_game))
                .accessible_name(tr!(puzzle_progress::open_game_spoken, puzzle = board.shown_title()))
                .clicked()
    };
    if row_ends(ui, about, open)
        && let Some(board) = best.and_then(|best| best.on_board(board.clone()))
    {
        cx.act(SessionAction::open_board(board, Place::Puzzle));
    }
}
