//! The dialog in which an expedition is begun, with the best of each rank.

use eframe::egui::{Button, Ui, vec2};

use crate::Random;
use crate::battle::expedition::{FIGHTS, Rank};
use crate::session::{BattleAction, SessionAction, WayIn};
use crate::ui::context::PanelContext;
use crate::ui::widgets;
use crate::ui::widgets::{Reply, dialog, primary, row_ends, weak};

pub struct StartDialog {
    seed: u64,
    /// The rank that the player has chosen, while its route is being made.
    chosen: Option<Rank>,
    gold_has_had_focus: bool,
}

impl StartDialog {
    pub fn new() -> Self {
        Self { seed: Random::fresh_seed(), chosen: None, gold_has_had_focus: false }
    }

    /// Shows the dialog, whose answer is the action that starts an expedition or goes on with one.
    pub fn show(&mut self, cx: &PanelContext) -> Reply<SessionAction> {
        // The likeliest route is made while the player reads.
        let rank = self.chosen.unwrap_or(cx.session.records().expeditions.highest_open());
        if let Some(route) = cx.analysis.route(rank, self.seed).filter(|_| self.chosen.is_some()) {
            return Reply::Given(SessionAction::Battle(BattleAction::SetOut((*route).clone())));
        }
        dialog(cx.egui, "An expedition", vec2(520.0, 460.0), |ui| {
            ui.label(
                "Seven short fights lead to the hive, with the dice in view. Before each you choose between two, and \
                 their rewards. Wounds carry over, the dead stay dead, and a lost fight ends the expedition. It takes \
                 about twenty minutes, and can always be finished.",
            );
            let under_way = cx.session.expedition_under_way();
            let goes_on = under_way.is_some_and(|expedition| {
                let label = format!("Continue: fight {} of {FIGHTS}", expedition.number());
                self.gold_button(ui, &label)
            });
            for rank in Rank::ALL {
                ui.separator();
                self.show_rank(ui, rank, under_way.is_none(), cx);
            }
            Reply::once(goes_on.then_some(SessionAction::GoTo(WayIn::Expedition)))
        })
    }

    fn gold_button(&mut self, ui: &mut Ui, label: &str) -> bool {
        let button = primary(ui, label, true);
        widgets::focus_once(&button, &mut self.gold_has_had_focus);
        button.clicked()
    }

    fn show_rank(&mut self, ui: &mut Ui, rank: Rank, may_be_gold: bool, cx: &PanelContext) {
        let records = &cx.session.records().expeditions;
        let is_open = rank <= records.highest_open();
        let label = match self.chosen {
            Some(chosen) if chosen == rank => "Mapping the way…".to_owned(),
            _ => format!("Set out at rank {}", rank.number()),
        };
        let button = |ui: &mut Ui| {
            if may_be_gold && rank == records.highest_open() {
                self.gold_button(ui, &label)
            } else {
                ui.add_enabled(is_open, Button::new(&label)).clicked()
            }
        };
        let character = match rank {
            Rank::First => "A slip or two can be made up for",
            Rank::Second => "The Borg hit harder",
            Rank::Third => "Every blow counts",
        };
        if row_ends(ui, |ui| (widgets::title(ui, rank.to_string()), ui.label(character)), button) {
            self.chosen = Some(rank);
        }
        if is_open {
            weak(ui, format!("Your best: {}.", records.get(rank)));
        } else {
            weak(ui, format!("Finish rank {} to open it.", rank.number() - 1));
        }
    }
}
