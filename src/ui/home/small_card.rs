//! The cards at the foot of Home, each for something short to play now.

use eframe::egui::{Button, Label, Rect, Ui, vec2};

use crate::session::{DailyGame, Session};
use crate::ui::calendar::{play_label, streak};
use crate::ui::style::theme::{GAP, palette};
use crate::ui::style::typography::TextSize;
use crate::ui::widgets;
use crate::ui::widgets::area;
use crate::words::long_date;

/// The height of the heading, the two lines under it and the button.
pub const WORDS_HEIGHT: f32 = 92.0;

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
        let (heading, done) = match game {
            DailyGame::Puzzle => ("Today's puzzle", "Solved"),
            DailyGame::Battle => ("Today's battle", "Won"),
        };
        let state = match (solved, progress.streak(today)) {
            (None, 0) => "A new one every day.".to_owned(),
            (None, _) => format!("{}, with either game.", streak(progress, today)),
            (Some(_), _) => format!("{done}. {}.", streak(progress, today)),
        };
        Self { heading, lines: [long_date(today), state], button: play_label(game, solved, true), is_gold: false }
    }

    pub fn training(session: &Session, is_gold: bool) -> Self {
        let training = &session.records().training;
        let state = if training.is_empty() {
            "The first few find your level.".to_owned()
        } else {
            training.level().to_string()
        };
        Self {
            heading: "Training",
            lines: ["Short peg puzzles, for ever.".to_owned(), state],
            button: "Train".to_owned(),
            is_gold,
        }
    }

    /// Shows the card, and says whether its button was clicked.
    pub fn show(&self, ui: &mut Ui, rect: Rect, picture: impl FnOnce(&Ui, Rect), is_ready: bool) -> bool {
        widgets::card(ui, rect, self.heading, |ui| {
            let inside = ui.max_rect();
            let (square, words) = inside.split_left_right_at_x(inside.left() + inside.height());
            picture(ui, square);
            let words = Rect::from_center_size(words.center(), vec2(words.width(), WORDS_HEIGHT))
                .with_min_x(words.left() + GAP);
            area(ui, words, "words", |ui| {
                ui.spacing_mut().item_spacing.y = 2.0;
                ui.add(Label::new(TextSize::Heading.text(self.heading).color(palette(ui).text)).truncate());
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
