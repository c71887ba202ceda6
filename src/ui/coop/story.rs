//! The raid in words.

use eframe::egui::{FontId, Label, RichText, Ui};

use super::state::{CoopState, Stage};
use crate::coop::Chicken;
use crate::text::sentence;
use crate::ui::commands::CoopCommand;
use crate::ui::context::PanelContext;
use crate::ui::icons::Icon;
use crate::ui::theme::palette;
use crate::ui::widgets::{self, announce};

pub fn show(ui: &mut Ui, state: &mut CoopState, cx: &mut PanelContext) {
    let colours = palette(ui);
    let Stage::Raid(raid) = &state.stage else {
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
            let records = &cx.session.records;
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
            if !raid.is_under_way() {
                cx.pressed(widgets::button_as(ui, CoopCommand::Copy, Some(Icon::Copy), "Copy transcript", true));
            }
            raid.is_under_way() && ui.button("Skip to the end").clicked()
        },
    );
    // The longest raid touches every chicken, and then has its result.
    let pitch = (ui.available_height() / (Chicken::COUNT + 1) as f32).floor();
    ui.style_mut().override_font_id = Some(FontId::proportional(0.68 * pitch));
    ui.spacing_mut().item_spacing.y = 1.0;
    for touch in raid.coop.touches() {
        announce(ui, Label::new(touch.to_string()).truncate());
    }
    if let Some(outcome) = raid.coop.outcome() {
        announce(ui, Label::new(RichText::new(sentence(outcome)).color(colours.good)).truncate());
    }
    if skipped {
        state.finish_raid(cx);
    }
}
