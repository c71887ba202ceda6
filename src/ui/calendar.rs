//! The streak and the calendar, which the daily puzzle and the daily battle share.

use eframe::egui::{Align2, Pos2, Rect, Role, Sense, StrokeKind, Ui, Vec2, WidgetInfo, vec2};
use jiff::ToSpan;
use jiff::civil::Date;

use super::style::icons::Icon;
use super::style::theme::{CONTROL_RADIUS, palette};
use super::style::typography::{TextSize, bold};
use super::widgets::{icon_button, row_ends, title, weak};
use crate::peg::puzzles::daily;
use crate::session::{DailyGame, Progress, Session, Timeliness};
use crate::words::{long_date, month_and_year, tr};

/// Every month gets room for as many weeks as any has, so that what is below the calendar holds still.
const WEEKS: u8 = 6;

/// The month on show, and the chosen day.
#[derive(Default)]
pub struct Calendar {
    /// The first day of the month on show.
    month: Date,
    pub chosen: Date,
}

impl Calendar {
    pub fn at(day: Date) -> Self {
        Self { month: day.first_of_month(), chosen: day }
    }

    pub fn show(&mut self, ui: &mut Ui, progress: &Progress, today: Date) {
        ui.label(TextSize::Heading.text(streak(progress, today)).color(palette(ui).accent));
        let solved = progress.days().len().to_string();
        weak(ui, tr!(daily_calendar::totals, longest = progress.longest_streak(), solved));
        ui.separator();
        self.month_row(ui, today);
        let width = ui.available_width() / 7.0;
        let cell = vec2(width, width.min(38.0));
        let (_, heads) = ui.allocate_space(vec2(ui.available_width(), 14.0));
        for (name, column) in weekday_heads().into_iter().zip(0_u8..) {
            let at = heads.left_center() + vec2((f32::from(column) + 0.5) * width, 0.0);
            ui.painter().text(at, Align2::CENTER_CENTER, name, TextSize::Small.font(), palette(ui).weak);
        }
        let (_, grid) = ui.allocate_space(cell * vec2(7.0, WEEKS.into()));
        let days = self.month.series(1.day()).take_while(|day| day.month() == self.month.month());
        for (day, place) in days.zip(self.month.weekday().to_monday_zero_offset()..).collect::<Vec<_>>() {
            let rect = Rect::from_min_size(grid.min + cell * vec2((place % 7).into(), (place / 7).into()), cell);
            if self.day_button(ui, rect.shrink(1.0), day, progress.day_solved(day), today) {
                self.chosen = day;
            }
        }
        ui.horizontal(|ui| {
            for (timeliness, words) in [
                (Timeliness::OnTime, tr!(daily_calendar::legend_on_time)),
                (Timeliness::Late, tr!(daily_calendar::legend_late)),
            ] {
                let (_, rect) = ui.allocate_space(Vec2::splat(14.0));
                paint_mark(ui, rect.center(), 6.0, timeliness);
                weak(ui, words);
            }
        });
        weak(ui, tr!(daily_calendar::how_to_solve));
    }

    fn month_row(&mut self, ui: &mut Ui, today: Date) {
        let arrows = |ui: &mut Ui| {
            let later =
                icon_button(ui, Icon::Next, tr!(daily_calendar::next_month), self.month < today.first_of_month());
            let earlier =
                icon_button(ui, Icon::Previous, tr!(daily_calendar::previous_month), self.month > daily::FIRST_DAY);
            i8::from(later.clicked()) - i8::from(earlier.clicked())
        };
        let months = row_ends(ui, |ui| title(ui, month_and_year(self.month)), arrows);
        self.month = self.month.saturating_add(months.months());
    }

    /// Shows one day, and returns whether it was clicked. A day that is still to come is only a number.
    fn day_button(&self, ui: &Ui, rect: Rect, day: Date, solved: Option<Timeliness>, today: Date) -> bool {
        let colours = palette(ui);
        let write = |font, colour| ui.painter().text(rect.center(), Align2::CENTER_CENTER, day.day(), font, colour);
        if day > today {
            write(TextSize::Body.font(), colours.weak.gamma_multiply(0.5));
            return false;
        }
        let response = ui.interact(rect, ui.scope_id().with(day), Sense::click());
        let date = long_date(day);
        let name = match solved {
            Some(Timeliness::OnTime) => tr!(daily_calendar::day_on_time, date),
            Some(Timeliness::Late) => tr!(daily_calendar::day_late, date),
            None => tr!(daily_calendar::day_unsolved, date),
        };
        response.widget_info(|| WidgetInfo::selected(Role::Button, true, day == self.chosen, &name));
        if day == self.chosen || response.hovered() {
            let fill = if day == self.chosen { colours.selected } else { colours.hovered };
            ui.painter().rect_filled(rect, CONTROL_RADIUS, fill);
        }
        if response.has_focus() || day == today {
            let colour = if response.has_focus() { colours.text } else { colours.accent };
            ui.painter().rect_stroke(rect, CONTROL_RADIUS, (1.5, colour), StrokeKind::Inside);
        }
        if let Some(timeliness) = solved {
            paint_mark(ui, rect.center(), 0.39 * rect.size().min_elem(), timeliness);
        }
        match solved {
            Some(Timeliness::OnTime) => write(bold(TextSize::Body.points()), colours.card),
            Some(Timeliness::Late) | None => write(TextSize::Body.font(), colours.text),
        };
        response.clicked()
    }
}

/// The short names of the weekdays, from Monday.
fn weekday_heads() -> [&'static str; 7] {
    [
        tr!(daily_calendar::monday),
        tr!(daily_calendar::tuesday),
        tr!(daily_calendar::wednesday),
        tr!(daily_calendar::thursday),
        tr!(daily_calendar::friday),
        tr!(daily_calendar::saturday),
        tr!(daily_calendar::sunday),
    ]
}

/// The player's streak in words.
pub fn streak(progress: &Progress, today: Date) -> String {
    match progress.streak(today) {
        0 => tr!(daily_calendar::no_streak).to_owned(),
        days => tr!(daily_calendar::streak, days),
    }
}

/// The label of the button that plays one of a day's games.
pub fn play_label(game: DailyGame, solved: Option<Timeliness>, is_today: bool) -> String {
    match (game, solved, is_today) {
        (DailyGame::Puzzle, Some(_), _) => tr!(daily_calendar::replay_puzzle),
        (DailyGame::Puzzle, None, true) => tr!(daily_calendar::play_today),
        (DailyGame::Puzzle, None, false) => tr!(daily_calendar::play_other_day),
        (DailyGame::Battle, Some(_), _) => tr!(daily_calendar::replay_battle),
        (DailyGame::Battle, None, true) => tr!(daily_calendar::fight_today),
        (DailyGame::Battle, None, false) => tr!(daily_calendar::fight_other_day),
    }
    .to_owned()
}

/// What a result card says of a day's game that was played with help.
pub fn with_help() -> &'static str {
    tr!(daily_calendar::helped_win)
}

/// What one of a day's games has come to, once it is solved.
pub fn day_in_words(game: DailyGame, day: Date, session: &Session) -> Option<String> {
    let progress = &session.records().progress;
    progress.solved(game, day)?;
    Some(match (progress.day_solved(day)?, progress.streak(session.today())) {
        (Timeliness::Late, _) => tr!(daily_calendar::result_late).to_owned(),
        (Timeliness::OnTime, 0) => tr!(daily_calendar::result_on_time).to_owned(),
        (Timeliness::OnTime, days) => tr!(daily_calendar::day_adds_to_streak, days),
    })
}

/// Paints a disc for a day that was solved on time, and a ring for one that was solved late.
fn paint_mark(ui: &Ui, at: Pos2, radius: f32, timeliness: Timeliness) {
    match timeliness {
        Timeliness::OnTime => ui.painter().circle_filled(at, radius, palette(ui).good),
        Timeliness::Late => ui.painter().circle_stroke(at, radius - 1.0, (1.5, palette(ui).good)),
    };
}
