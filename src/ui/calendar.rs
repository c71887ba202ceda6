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
use crate::words::{counted, long_date};

const WEEKDAYS: [&str; 7] = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];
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
        let longest = counted(progress.longest_streak(), "day");
        weak(ui, format!("Longest streak: {longest}. Days solved: {}.", progress.days().len()));
        ui.separator();
        self.month_row(ui, today);
        let width = ui.available_width() / 7.0;
        let cell = vec2(width, width.min(38.0));
        let (_, heads) = ui.allocate_space(vec2(ui.available_width(), 14.0));
        for (name, column) in WEEKDAYS.into_iter().zip(0_u8..) {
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
            for (timeliness, words) in [(Timeliness::OnTime, "Solved"), (Timeliness::Late, "Solved late")] {
                let (_, rect) = ui.allocate_space(Vec2::splat(14.0));
                paint_mark(ui, rect.center(), 6.0, timeliness);
                weak(ui, words);
            }
        });
        weak(
            ui,
            "Win a day's puzzle or its battle without help. An earlier day is marked as late, and adds to no streak.",
        );
    }

    fn month_row(&mut self, ui: &mut Ui, today: Date) {
        let arrows = |ui: &mut Ui| {
            let later = icon_button(ui, Icon::Next, "The month after", self.month < today.first_of_month());
            let earlier = icon_button(ui, Icon::Previous, "The month before", self.month > daily::FIRST_DAY);
            i8::from(later.clicked()) - i8::from(earlier.clicked())
        };
        let months = row_ends(ui, |ui| title(ui, self.month.strftime("%B %Y").to_string()), arrows);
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
        let state = match solved {
            Some(Timeliness::OnTime) => "solved",
            Some(Timeliness::Late) => "solved late",
            None => "not solved",
        };
        let name = format!("{}, {state}", long_date(day));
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

/// The player's streak in words.
pub fn streak(progress: &Progress, today: Date) -> String {
    match progress.streak(today) {
        0 => "Solve it to start a streak".to_owned(),
        days => format!("{} in a row", counted(days, "day")),
    }
}

/// The label of the button that plays one of a day's games.
pub fn play_label(game: DailyGame, solved: Option<Timeliness>, is_today: bool) -> String {
    match (game, solved, is_today) {
        (DailyGame::Puzzle, Some(_), _) => "Play it again",
        (DailyGame::Puzzle, None, true) => "Play today's puzzle",
        (DailyGame::Puzzle, None, false) => "Play this day's puzzle",
        (DailyGame::Battle, Some(_), _) => "Fight it again",
        (DailyGame::Battle, None, true) => "Fight today's battle",
        (DailyGame::Battle, None, false) => "Fight this day's battle",
    }
    .to_owned()
}

/// What a result card says of a day's game that was played with help.
pub const WITH_HELP: &str = "Only a win without help solves the day.";

/// What one of a day's games has come to, once it is solved.
pub fn day_in_words(game: DailyGame, day: Date, session: &Session) -> Option<String> {
    let progress = &session.records().progress;
    progress.solved(game, day)?;
    Some(match (progress.day_solved(day)?, progress.streak(session.today())) {
        (Timeliness::Late, _) => "This day is solved, though late.".to_owned(),
        (Timeliness::OnTime, 0) => "This day is solved.".to_owned(),
        (Timeliness::OnTime, days) => format!("{} in a row.", counted(days, "day")),
    })
}

/// Paints a disc for a day that was solved on time, and a ring for one that was solved late.
fn paint_mark(ui: &Ui, at: Pos2, radius: f32, timeliness: Timeliness) {
    match timeliness {
        Timeliness::OnTime => ui.painter().circle_filled(at, radius, palette(ui).good),
        Timeliness::Late => ui.painter().circle_stroke(at, radius - 1.0, (1.5, palette(ui).good)),
    };
}
