//! The card on Home for one of today's games.

use eframe::egui::{Button, Rect, Ui, vec2};

use crate::session::{DailyGame, Session};
use crate::ui::calendar::{play_label, streak};
use crate::ui::style::theme::{GAP, palette};
use crate::ui::widgets;
use crate::ui::widgets::area;
use crate::words::long_date;

/// The height of the heading with its button, and of the two lines under it.
const WORDS_HEIGHT: f32 = 70.0;

/// Fills the card, and says whether its button was clicked.
pub fn show(ui: &mut Ui, game: DailyGame, picture: impl FnOnce(&Ui, Rect), is_ready: bool, session: &Session) -> bool {
    let today = session.today();
    let progress = &session.records().progress;
    let solved = progress.solved(game, today);
    let inside = ui.max_rect();
    let (square, words) = inside.split_left_right_at_x(inside.left() + inside.height());
    picture(ui, square);
    let (heading, state) = match (game, solved.is_some()) {
        (DailyGame::Puzzle, true) => ("Today's puzzle", "Solved"),
        (DailyGame::Puzzle, false) => ("Today's puzzle", "A new peg puzzle every day"),
        (DailyGame::Battle, true) => ("Today's battle", "Won"),
        (DailyGame::Battle, false) => ("Today's battle", "A new battle every day"),
    };
    let words =
        Rect::from_center_size(words.center(), vec2(words.width(), WORDS_HEIGHT)).with_min_x(words.left() + GAP);
    area(ui, words, "words", |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        let button = |ui: &mut Ui| ui.add_enabled(is_ready, Button::new(play_label(game, solved, true))).clicked();
        let is_clicked = widgets::row_ends(ui, |ui| ui.heading(heading), button);
        widgets::fitted(ui, &format!("{}. {state}.", long_date(today)), palette(ui).weak);
        let streak = match progress.streak(today) {
            0 => "Either of today's games starts a streak.".to_owned(),
            _ => format!("{}, with either game.", streak(progress, today)),
        };
        widgets::fitted(ui, &streak, palette(ui).weak);
        is_clicked
    })
}
