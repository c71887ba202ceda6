//! One game's card on Home: its picture, what it is, and its ways in.

use eframe::egui::{Button, Rect, RichText, Ui, vec2};

use crate::session::WayIn;
use crate::ui::style::theme;
use crate::ui::style::theme::{GAP, palette};
use crate::ui::style::typography::{TextSize, bold};
use crate::ui::widgets;
use crate::ui::widgets::{area, cut_bottom, fitted_label};

const BUTTON_HEIGHT: f32 = 34.0;

/// A button that leads into a game.
pub struct Door {
    pub way: WayIn,
    pub label: &'static str,
    /// What lies behind the button, or how far the player has come there.
    pub caption: String,
    /// Whether it is the next thing to do, and so the one gold button.
    pub is_gold: bool,
}

pub struct GameCard {
    pub title: &'static str,
    /// What the game is, in a line.
    pub line: &'static str,
    pub picture: fn(&Ui, Rect),
    pub doors: [Door; 2],
}

impl GameCard {
    /// Returns the way in that was chosen.
    pub fn show(&self, ui: &mut Ui, rect: Rect) -> Option<WayIn> {
        widgets::card(ui, rect, self.title, |ui| {
            let mut picture = ui.max_rect();
            let doors = cut_bottom(&mut picture, BUTTON_HEIGHT + 20.0);
            let words = cut_bottom(&mut picture, 64.0);
            (self.picture)(ui, picture);
            theme::round_off_on(ui, picture, palette(ui).card);
            area(ui, words, "words", |ui| {
                ui.spacing_mut().item_spacing.y = 2.0;
                ui.add(fitted_label(ui, TextSize::Heading.text(self.title).color(palette(ui).text)));
                ui.label(RichText::new(self.line).color(palette(ui).weak));
            });
            let (left, right) = doors.split_left_right_at_fraction(0.5);
            let places = [left.with_max_x(left.right() - GAP / 2.0), right.with_min_x(right.left() + GAP / 2.0)];
            let mut chosen = None;
            for (door, place) in self.doors.iter().zip(places) {
                if area(ui, place, door.label, |ui| door.show(ui)) {
                    chosen = Some(door.way);
                }
            }
            chosen
        })
    }
}

impl Door {
    /// Returns whether the button was clicked.
    fn show(&self, ui: &mut Ui) -> bool {
        ui.spacing_mut().item_spacing.y = 3.0;
        let size = vec2(ui.available_width(), BUTTON_HEIGHT);
        let shown = ui.vertical_centered_justified(|ui| {
            let response = if self.is_gold {
                ui.spacing_mut().interact_size = size;
                widgets::primary(ui, self.label, true)
            } else {
                ui.add(
                    Button::new(widgets::button_text(
                        ui,
                        RichText::new(self.label).font(bold(TextSize::Body.points())),
                    ))
                    .min_size(size),
                )
            };
            widgets::fitted(ui, &self.caption, palette(ui).weak);
            response.clicked()
        });
        shown.inner
    }
}
