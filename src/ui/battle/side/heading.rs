//! The top of the column: the round, and what the battle is.

use eframe::egui::{RichText, Ui};

use crate::battle::{Battle, Winner};
use crate::ui::style::theme::palette;
use crate::ui::widgets;
use crate::words::tr;

/// Shows the round after `turns_seen` turns, and what the battle is: its mission or preset, how hard the Borg hit, and its par.
pub fn show(ui: &mut Ui, battle: &Battle, turns_seen: usize) {
    let state = battle.state_after(turns_seen);
    let setup = battle.setup();
    let round = match state.winner() {
        None => tr!(battle_column::round_under_way, round = state.round(), left = state.borg_left()),
        Some(Winner::Heroes) => tr!(battle_column::round_won, round = state.round()),
        Some(Winner::Borg) => tr!(battle_column::round_lost, round = state.round()),
    };
    widgets::row_ends(
        ui,
        |ui| ui.add(widgets::fitted_label(ui, RichText::new(round).heading())),
        |ui| widgets::help_tag(ui, battle.credit()),
    );
    if let Some(mission) = setup.mission() {
        widgets::title(ui, tr!(battle_column::mission_title, number = mission.number(), name = mission.shown_name()));
        ui.label(mission.idea());
    } else if let Some(title) = setup.shown_title() {
        widgets::title(ui, title);
    }
    // A kind's rule is given where it is first met, and the map of an expedition has it later on.
    let is_new = |kind: &_| !battle.expedition().is_some_and(|expedition| expedition.has_met(*kind));
    for rule in state.special_kinds().into_iter().filter(is_new).filter_map(|kind| kind.rule()) {
        ui.label(RichText::new(rule).small().color(palette(ui).accent));
    }
    let mut facts = Vec::new();
    if let Some(preset) = setup.preset() {
        facts.push(tr!(battle_column::level, level = preset.to_string()));
    }
    if !battle.has_open_dice() {
        facts.push(tr!(battle_column::hit_range, range = state.hit().to_string()));
    } else if let Some(expedition) = battle.expedition() {
        facts.push(tr!(battle_column::expedition_rules).to_owned());
        facts.extend(expedition.offer().reward.map(|reward| tr!(battle_column::reward, reward = reward.to_string())));
    } else if setup.mission().is_none() {
        facts.push(tr!(battle_column::open_dice_rules).to_owned());
    }
    if let Some(par) = setup.par_rounds() {
        facts.push(tr!(battle_column::par, rounds = par));
    }
    widgets::weak(ui, facts.join(" ")).on_hover_text(tr!(
        battle_column::setup_tip,
        setup = setup.to_string(),
        seed = battle.seed().to_string()
    ));
}
