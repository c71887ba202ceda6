//! The daily puzzles: the chosen day's, the streak and the calendar.

use eframe::egui::{Rect, Ui};
use jiff::civil::Date;

use crate::peg::puzzles::daily;
use crate::session::{DailyGame, SessionAction, Timeliness};
use crate::ui::board::thumbnail;
use crate::ui::calendar::{Calendar, play_label};
use crate::ui::changed::Changed;
use crate::ui::context::PanelContext;
use crate::ui::widgets::{area, beside, card, cut_bottom, primary, row_ends, weak};
use crate::words::{long_date, tr};

/// The section for the daily puzzle.
#[derive(Default)]
pub struct Today {
    /// The date on which the section was last shown. A new day brings the calendar back to today.
    today: Changed<Date>,
    calendar: Calendar,
}

impl Today {
    /// Makes the way back from a day's puzzle lead to that day, unless a new day has begun since the section was shown.
    pub fn turn_to(&mut self, day: Date) {
        self.calendar = Calendar::at(day);
    }

    pub fn show(&mut self, ui: &mut Ui, rect: Rect, cx: &mut PanelContext) {
        let today = cx.session.today();
        if self.today.check(today) {
            self.calendar = Calendar::at(today);
        }
        let (main, side) = beside(rect);
        card(ui, main, tr!(puzzle_shelves::daily_card), |ui| self.show_day(ui, cx));
        card(ui, side, tr!(puzzle_shelves::calendar_card), |ui| {
            self.calendar.show(ui, &cx.session.records().progress, today);
        });
    }

    /// Shows the chosen day's puzzle, and the button that plays it.
    fn show_day(&mut self, ui: &mut Ui, cx: &mut PanelContext) {
        let day = self.calendar.chosen;
        let is_today = day == cx.session.today();
        let puzzle = cx.session.daily_puzzle(day);
        let solved = cx.session.records().progress.solved(DailyGame::Puzzle, day);
        let mut picture = ui.max_rect();
        let foot = cut_bottom(&mut picture, 48.0);
        thumbnail(ui, picture, puzzle.game.start());
        let label = play_label(DailyGame::Puzzle, solved, is_today);
        let state = match solved {
            Some(Timeliness::OnTime) => tr!(puzzle_shelves::daily_solved),
            Some(Timeliness::Late) => tr!(puzzle_shelves::daily_solved_late),
            None => tr!(puzzle_shelves::about_dailies),
        };
        area(ui, foot, "foot", |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            let title = |ui: &mut Ui| ui.heading(long_date(day));
            if row_ends(ui, title, |ui| primary(ui, &label, true).clicked()) {
                cx.act(SessionAction::play_puzzle(puzzle));
            }
            let difficulty = tr!(puzzle_shelves::daily_difficulty, difficulty = daily::difficulty(day));
            weak(ui, format!("{difficulty} {state}"));
        });
    }
}
