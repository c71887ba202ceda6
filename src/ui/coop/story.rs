//! The raid in words.

use eframe::egui::{FontId, Label, RichText, Ui};

use super::{CoopPanel, Stage};
use crate::coop::Chicken;
use crate::text::sentence;
use crate::ui::command::Command;
use crate::ui::desk::Desk;
use crate::ui::theme::palette;
use crate::ui::widgets::{self, announce};

impl CoopPanel {
    pub(super) fn story(&mut self, ui: &mut Ui, desk: &mut Desk) {
        let colours = palette(ui);
        let Stage::Raid(raid) = &self.stage else {
            widgets::title(ui, "The coop is dark");
            ui.label(
                "Baba Yaga's seven chickens feel alike until they are touched: three lay golden eggs, and four peck. \
                 Thief 1 creeps in from a and Thief 2 from g, and they take turns.",
            );
            return;
        };
        let heading = match (raid.guess, raid.coop.outcome()) {
            (Some(guess), None) => format!("You guessed {guess}"),
            (Some(guess), Some(outcome)) => {
                let records = &desk.session.records;
                let verdict = if guess == outcome.winner { "right" } else { "wrong" };
                format!(
                    "They were {}: you guessed {verdict} ({} of {} so far)",
                    raid.coop.good(),
                    records.right_guesses,
                    records.guesses
                )
            }
            (None, _) => format!("The raid on {}", raid.coop.good()),
        };
        let skipped = widgets::row_ends(
            ui,
            |ui| widgets::title(ui, heading),
            |ui| {
                if !raid.unlisted {
                    desk.commands.extend(widgets::button_as(
                        ui,
                        Command::Copy,
                        Command::Copy.icon(),
                        "Copy transcript",
                        true,
                    ));
                }
                raid.unlisted && ui.button("Skip to the end").clicked()
            },
        );
        // The longest raid touches every chicken, and then has its result.
        let pitch = (ui.available_height() / (Chicken::COUNT + 1) as f32).floor();
        ui.style_mut().override_font_id = Some(FontId::proportional(0.8 * pitch));
        ui.spacing_mut().item_spacing.y = 1.0;
        for touch in raid.coop.touches() {
            announce(ui, Label::new(touch.to_string()).truncate());
        }
        if let Some(outcome) = raid.coop.outcome() {
            announce(ui, Label::new(RichText::new(sentence(outcome)).color(colours.good)).truncate());
        }
        if skipped {
            self.finish_raid(desk);
        }
    }
}
