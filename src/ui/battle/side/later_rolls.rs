//! The rolls of the rounds to come, with open dice.

use eframe::egui::{RichText, ScrollArea, Ui};

use crate::battle::Battle;
use crate::ui::style::theme::palette;
use crate::ui::widgets::{title, weak};

/// The number of rounds that are listed, unless par is further off.
const ROUNDS_AHEAD: u32 = 5;
/// A space at which no line is broken.
const NO_BREAK: &str = "\u{a0}";

pub fn show(ui: &mut Ui, battle: &Battle) {
    let Some(dice) = battle.open_dice() else { return };
    let state = battle.state();
    let last = (state.round() + ROUNDS_AHEAD).max(battle.setup().par_rounds().unwrap_or(0));
    ScrollArea::vertical().id_salt("later rolls").auto_shrink(false).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 1.0;
        ui.spacing_mut().interact_size.y = 14.0;
        for round in state.round() + 1..=last {
            title(ui, format!("Round {round}"));
            let intents = dice.later_intents(round);
            for &hero in state.living_heroes() {
                ui.label(RichText::new(format!("{hero}: {}", dice.figures(hero, round))).small());
                let on_hero = intents.iter().filter(|intent| intent.victim == hero);
                let hits: Vec<String> = on_hero
                    .map(|intent| format!("{} for {}", intent.borg, intent.damage).replace(' ', NO_BREAK))
                    .collect();
                if !hits.is_empty() {
                    ui.label(RichText::new(format!("Hit by {}", hits.join(", "))).small().color(palette(ui).bad));
                }
            }
            ui.add_space(4.0);
        }
        weak(ui, "If a hero dies, the Borg choose anew among the others. Berserk rolls no dice.");
    });
}
