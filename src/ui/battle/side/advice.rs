//! The hint: the best choice and its reason, and under Analysis the best three with their odds.

use eframe::egui::{Label, RichText, ScrollArea, Ui};

use crate::analysis::battle::Suggestion;
use crate::battle::{Action, Advice, Choice};
use crate::ui::battle::arena::picker::Picker;
use crate::ui::context::PanelContext;
use crate::ui::style::icons::Icon;
use crate::ui::style::theme::palette;
use crate::ui::style::typography::TextSize;
use crate::ui::{announcer, widgets};
use crate::words::{percent, tr};

/// The hint for one moment of the battle. It is dropped whenever the battle changes.
#[derive(Default)]
pub struct Hint {
    /// Whether the best choice has been put in the picker. That happens once, so the player can choose another.
    is_preselected: bool,
}

/// What the player does with a hint.
pub enum HintReply {
    Play(Action),
    Close,
}

impl Hint {
    pub fn show(&mut self, ui: &mut Ui, picker: &mut Picker, cx: &PanelContext) -> Option<HintReply> {
        let close = |ui: &mut Ui| widgets::icon_button(ui, Icon::Cross, tr!(battle_advice::close_hint), true).clicked();
        if widgets::row_ends(ui, |ui| widgets::title(ui, tr!(battle_advice::hint_title)), close) {
            return Some(HintReply::Close);
        }
        let suggestion = cx.analysis.hint(cx.session.battle());
        let Some(suggestion) = suggestion.as_deref() else {
            widgets::weak(ui, tr!(common::thinking));
            return None;
        };
        let best = match suggestion {
            Suggestion::Exact(advice) => advice,
            Suggestion::Ranked(choices) => &choices.first()?.advice,
        };
        if !self.is_preselected {
            // This marks the hero and the Borg, and Enter then follows the advice.
            picker.choose(best.action);
            self.is_preselected = true;
            ui.ctx().request_repaint();
        }
        announcer::status(ui.ctx(), tr!(battle_advice::hint_spoken, advice = recommendation(best.action)));
        let taken = match suggestion {
            Suggestion::Ranked(choices) if cx.session.settings().analysis => ranking(ui, choices),
            Suggestion::Ranked(_) | Suggestion::Exact(_) => best_only(ui, best),
        };
        taken.map(HintReply::Play)
    }
}

/// A sentence that advises the best action.
fn recommendation(action: Action) -> String {
    match action {
        Action::Attack(hero, target) => {
            tr!(battle_advice::should_attack, hero = hero.to_string(), target = target.to_string())
        }
        Action::Berserk(target) => tr!(battle_advice::should_berserk, target = target.to_string()),
        Action::Lightning(target) => tr!(battle_advice::should_lightning, target = target.to_string()),
        Action::Heal => tr!(battle_advice::should_heal).to_owned(),
    }
}

/// A sentence that offers an action other than the best.
fn alternative(action: Action) -> String {
    match action {
        Action::Attack(hero, target) => {
            tr!(battle_advice::could_attack, hero = hero.to_string(), target = target.to_string())
        }
        Action::Berserk(target) => tr!(battle_advice::could_berserk, target = target.to_string()),
        Action::Lightning(target) => tr!(battle_advice::could_lightning, target = target.to_string()),
        Action::Heal => tr!(battle_advice::could_heal).to_owned(),
    }
}

/// Shows one piece of advice, and returns its action if the player takes it.
fn best_only(ui: &mut Ui, advice: &Advice) -> Option<Action> {
    ui.colored_label(palette(ui).accent, recommendation(advice.action));
    widgets::weak(ui, advice.reason.to_string());
    ui.button(tr!(battle_advice::play_best)).clicked().then_some(advice.action)
}

/// Shows the choices with their odds, the best first, and returns the action that the player takes.
fn ranking(ui: &mut Ui, choices: &[Choice]) -> Option<Action> {
    let mut taken = None;
    ScrollArea::vertical().id_salt("advice").auto_shrink(false).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        for (Choice { advice, chance }, rank) in choices.iter().zip(1..) {
            let colour = if rank == 1 { palette(ui).accent } else { palette(ui).text };
            let odds = if *chance == 1.0 {
                tr!(battle_advice::sure_win).to_owned()
            } else {
                tr!(battle_advice::chance_to_win, chance = percent(*chance))
            };
            let label = if rank == 1 {
                tr!(battle_advice::play_best).to_owned()
            } else {
                tr!(battle_advice::play_choice, rank)
            };
            let odds = |ui: &mut Ui| ui.add(widgets::fitted_label(ui, TextSize::Title.text(odds).color(colour)));
            if widgets::row_ends(ui, odds, |ui| ui.button(label).clicked()) {
                taken = Some(advice.action);
            }
            if rank == 1 {
                ui.colored_label(colour, recommendation(advice.action));
                widgets::weak(ui, advice.reason.to_string());
            } else {
                let other = alternative(advice.action);
                ui.add(Label::new(RichText::new(other).color(colour)).wrap()).on_hover_text(advice.reason.to_string());
            }
            ui.add_space(5.0);
        }
        widgets::weak(ui, tr!(battle_advice::odds_note));
    });
    taken
}
