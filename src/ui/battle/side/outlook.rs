//! The chance to win with good play and with simple play, now and over the battle.

use eframe::egui::Ui;

use super::charts;
use super::charts::Course;
use crate::battle::advice::outlook::Chances;
use crate::battle::advice::review::Mistake;
use crate::ui::context::PanelContext;
use crate::ui::style::theme::palette;
use crate::ui::style::typography::TextSize;
use crate::ui::widgets;
use crate::words::{percent, tr};

const FIGURES_HEIGHT: f32 = 64.0;

/// Shows the odds and their graph. If the graph was clicked, returns the number of actions at that point.
pub fn show(ui: &mut Ui, mistakes: &[Mistake], cx: &PanelContext) -> Option<usize> {
    let battle = cx.session.battle();
    let outlook = &cx.analysis.outlook;
    // The figures keep their room when the battle ends, so that the graph holds still under the pointer.
    widgets::slot(ui, FIGURES_HEIGHT, "figures", |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        if battle.state().winner().is_some() {
            widgets::title(ui, tr!(battle_odds::past_title));
            legend(ui, tr!(battle_odds::good_play_legend), tr!(battle_odds::simple_play_legend));
        } else {
            figures(ui, outlook.chances(battle.state()));
        }
    });
    let turns = battle.all_turns().len();
    let starts_round = |&turn: &usize| battle.state_after(turn).round() > battle.state_after(turn - 1).round();
    let course = Course {
        chances: (0..=turns).filter_map(|turn| Some((turn, *outlook.chances(battle.state_after(turn))?))).collect(),
        rounds: [0].into_iter().chain((1..=turns).filter(starts_round)).collect(),
        mistakes: mistakes.iter().map(|mistake| mistake.turn + 1).collect(),
        played: battle.played(),
        turns,
    };
    charts::chance(ui, &course)
}

/// Shows the present chances to win, or dots until they are known.
fn figures(ui: &mut Ui, now: Option<&Chances>) {
    // A sample cannot prove a chance of 0 or 100%, so neither is shown.
    let words = |rate: f64| percent(rate.clamp(0.001, 0.999));
    let good = now.map_or("…".to_owned(), |now| words(now.good_play));
    let simple = now.map_or("…".to_owned(), |now| words(now.script));
    let figure = ui.label(TextSize::Display.text(good).color(palette(ui).accent));
    if let Some(now) = now {
        figure.on_hover_text(tr!(battle_odds::estimate_tip, battles = now.battles));
    }
    legend(ui, tr!(battle_odds::good_play_chance), &tr!(battle_odds::simple_play_chance, chance = simple));
}

/// Shows the two lines of text that explain the graph's two lines.
fn legend(ui: &mut Ui, good: &str, simple: &str) {
    widgets::fitted(ui, good, palette(ui).weak);
    widgets::fitted(ui, simple, palette(ui).weak).on_hover_text(tr!(battle_tab::simple_play_tip));
}
