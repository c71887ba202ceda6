//! The top of the column: the round, and what the battle is.

use eframe::egui::{RichText, Ui};

use crate::battle::{Battle, Winner};
use crate::ui::style::theme::palette;
use crate::ui::widgets;
use crate::words::counted;

/// Shows the round after `turns_seen` turns, and what the battle is: its mission or preset, how hard the Borg hit, and its par.
pub fn show(ui: &mut Ui, battle: &Battle, turns_seen: usize) {
    let state = battle.state_after(turns_seen);
    let setup = battle.setup();
    let round = match state.winner() {
        None => format!("Round {}: {} Borg", state.round(), state.borg_left()),
        Some(Winner::Heroes) => format!("Won in round {}", state.round()),
        Some(Winner::Borg) => format!("Lost in round {}", state.round()),
    };
    widgets::row_ends(ui, |ui| ui.heading(round), |ui| widgets::help_tag(ui, battle.credit()));
    if let Some(mission) = setup.mission() {
        widgets::title(ui, format!("Mission {}: {}", mission.number(), mission.name));
        ui.label(&mission.idea);
    } else if let Some(title) = setup.title() {
        widgets::title(ui, title);
    }
    // A kind's rule is given where it is first met, and the map of an expedition has it later on.
    let is_new = |kind: &_| !battle.expedition().is_some_and(|expedition| expedition.has_met(*kind));
    for rule in state.special_kinds().into_iter().filter(is_new).filter_map(|kind| kind.rule()) {
        ui.label(RichText::new(rule).small().color(palette(ui).accent));
    }
    let mut facts = Vec::new();
    if let Some(preset) = setup.preset() {
        facts.push(format!("{preset} level."));
    }
    if !battle.has_open_dice() {
        facts.push(format!("Each Borg hits for {}.", state.hit()));
    } else if let Some(expedition) = battle.expedition() {
        facts.push("Wounds carry over. Undo reaches back to the start of the round.".to_owned());
        facts.extend(expedition.offer().reward.map(|reward| format!("Reward: {reward}.")));
    } else if setup.mission().is_none() {
        facts.push("The dice are open: each red tag shows whom that Borg will hit.".to_owned());
    }
    if let Some(par) = setup.par_rounds() {
        facts.push(format!("Win within {} (par) for the last star.", counted(par as usize, "round")));
    }
    widgets::weak(ui, facts.join(" ")).on_hover_text(format!("{setup}. The dice come from seed {}.", battle.seed()));
}
