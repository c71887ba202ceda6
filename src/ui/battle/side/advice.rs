//! The hint: the best choice and its reason, and under Analysis the best three with their odds.

use eframe::egui::{Label, RichText, ScrollArea, Ui};

use crate::analysis::battle::Suggestion;
use crate::battle::{Action, Advice, Choice};
use crate::ui::battle::arena::picker::Picker;
use crate::ui::battle::words;
use crate::ui::context::PanelContext;
use crate::ui::style::icons::Icon;
use crate::ui::style::theme::palette;
use crate::ui::style::typography::TextSize;
use crate::ui::{announcer, widgets};
use crate::words::percent;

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
        let close = |ui: &mut Ui| widgets::icon_button(ui, Icon::Cross, "Close the hint", true).clicked();
        if widgets::row_ends(ui, |ui| widgets::title(ui, "Your hint"), close) {
            return Some(HintReply::Close);
        }
        let suggestion = cx.analysis.hint(cx.session.battle());
        let Some(suggestion) = suggestion.as_deref() else {
            widgets::weak(ui, "Thinking…");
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
        announcer::status(ui.ctx(), format!("Hint: {}", recommendation(best.action)));
        let taken = match suggestion {
            Suggestion::Ranked(choices) if cx.session.settings().analysis => ranking(ui, choices),
            Suggestion::Ranked(_) | Suggestion::Exact(_) => best_only(ui, best),
        };
        taken.map(HintReply::Play)
    }
}

fn recommendation(action: Action) -> String {
    format!("The {} should {}.", action.hero(), words::deed(action))
}

/// Shows one piece of advice, and returns its action if the player takes it.
fn best_only(ui: &mut Ui, advice: &Advice) -> Option<Action> {
    ui.colored_label(palette(ui).accent, recommendation(advice.action));
    widgets::weak(ui, &advice.reason);
    ui.button("Play it").clicked().then_some(advice.action)
}

/// Shows the choices with their odds, the best first, and returns the action that the player takes.
fn ranking(ui: &mut Ui, choices: &[Choice]) -> Option<Action> {
    let mut taken = None;
    ScrollArea::vertical().id_salt("advice").auto_shrink(false).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        for (Choice { advice, chance }, rank) in choices.iter().zip(1..) {
            let colour = if rank == 1 { palette(ui).accent } else { palette(ui).text };
            let odds = if *chance == 1.0 { "A sure win".to_owned() } else { format!("{} to win", percent(*chance)) };
            let label = if rank == 1 { "Play it".to_owned() } else { format!("Play choice {rank}") };
            let odds = |ui: &mut Ui| ui.label(TextSize::Title.text(odds).color(colour));
            if widgets::row_ends(ui, odds, |ui| ui.button(label).clicked()) {
                taken = Some(advice.action);
            }
            if rank == 1 {
                ui.colored_label(colour, recommendation(advice.action));
                widgets::weak(ui, &advice.reason);
            } else {
                let other = format!("The {} could {}.", advice.action.hero(), words::deed(advice.action));
                ui.add(Label::new(RichText::new(other).color(colour)).wrap()).on_hover_text(&advice.reason);
            }
            ui.add_space(5.0);
        }
        widgets::weak(
            ui,
            "The odds are estimates, and assume good play afterwards. A hint never sees the coming rolls.",
        );
    });
    taken
}
