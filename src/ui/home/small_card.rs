//! The cards at the foot of Home, each for something short to play now.

use eframe::egui::{Button, Rect, Ui, Vec2, vec2};

use crate::session::{DailyGame, Session};
use crate::ui::calendar::{play_label, streak};
use crate::ui::style::theme::{GAP, palette};
use crate::ui::style::typography::TextSize;
use crate::ui::widgets;
use crate::ui::widgets::{area, fitted_label};
use crate::words::{long_date, tr};

/// The height of the heading, the two lines under it and the button.
pub const WORDS_HEIGHT: f32 = 92.0;
const WORDS_WIDTH: f32 = 172.0;
/// A card with no room for this much of a picture has only its words.
const SMALLEST_PICTURE: f32 = 48.0;

pub struct SmallCard {
    heading: &'static str,
    lines: [String; 2],
    button: String,
    /// Whether it is the next thing to do, and so has the one gold button.
    is_gold: bool,
}

impl SmallCard {
    pub fn daily(game: DailyGame, session: &Session) -> Self {
        let today = session.today();
        let progress = &session.records().progress;
        let solved = progress.solved(game, today);
        let heading = match game {
            DailyGame::Puzzle => tr!(home::daily_puzzle),
            DailyGame::Battle => tr!(home::daily_battle),
        };
        let state = match (solved, game, progress.streak(today)) {
            (None, _, 0) => tr!(home::no_streak).to_owned(),
            (None, _, days) => tr!(home::streak, days),
            (Some(_), DailyGame::Puzzle, _) => tr!(home::daily_puzzle_solved, streak = streak(progress, today)),
            (Some(_), DailyGame::Battle, _) => tr!(home::daily_battle_won, streak = streak(progress, today)),
        };
        Self { heading, lines: [long_date(today), state], button: play_label(game, solved, true), is_gold: false }
    }

    pub fn training(session: &Session, is_gold: bool) -> Self {
        let training = &session.records().training;
        let state = if training.is_empty() { tr!(home::no_level).to_owned() } else { training.level().to_string() };
        Self {
            heading: tr!(home::training),
            lines: [tr!(home::training_line).to_owned(), state],
            button: tr!(home::train).to_owned(),
            is_gold,
        }
    }

    pub fn expedition(session: &Session) -> Self {
        let (state, button) = match session.expedition_under_way() {
            Some(expedition) => {
                (tr!(home::expedition_fight, number = expedition.number()), tr!(home::resume_expedition))
            }
            None => (session.records().expeditions.highest_open().to_string(), tr!(home::start_expedition)),
        };
        Self {
            heading: tr!(home::expedition),
            lines: [tr!(home::expedition_line).to_owned(), state],
            button: button.to_owned(),
            is_gold: false,
        }
    }

    /// Shows the card, and says whether its button was clicked.
    pub fn show(&self, ui: &mut Ui, rect: Rect, picture: impl FnOnce(&Ui, Rect), is_ready: bool) -> bool {
        widgets::card(ui, rect, self.heading, |ui| {
            let inside = ui.max_rect();
            let mut words = Rect::from_center_size(inside.center(), vec2(inside.width(), WORDS_HEIGHT));
            let side = inside.height().min(inside.width() - WORDS_WIDTH - GAP);
            if side >= SMALLEST_PICTURE {
                picture(ui, Rect::from_center_size(inside.left_center() + vec2(side / 2.0, 0.0), Vec2::splat(side)));
                words.min.x += side + GAP;
            }
            area(ui, words, "words", |ui| {
                ui.spacing_mut().item_spacing.y = 2.0;
                ui.add(fitted_label(ui, TextSize::Heading.text(self.heading).color(palette(ui).text)));
                for line in &self.lines {
                    widgets::fitted(ui, line, palette(ui).weak);
                }
                ui.add_space(2.0);
                let button = if self.is_gold {
                    widgets::primary(ui, &self.button, is_ready)
                } else {
                    ui.add_enabled(is_ready, Button::new(&self.button))
                };
                button.clicked()
            })
        })
    }
}
