//! The dialog in which an expedition is begun, with the best of each rank.

use eframe::egui::{Button, Ui, vec2};

use crate::Random;
use crate::battle::expedition::{FIGHTS, Rank};
use crate::session::{BattleAction, SessionAction, WayIn};
use crate::ui::context::PanelContext;
use crate::ui::widgets;
use crate::ui::widgets::{Reply, dialog, primary, row_ends, weak};
use crate::words::tr;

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
        dialog(cx.egui, tr!(expedition_page::start_title), vec2(520.0, 460.0), |ui| {
            ui.label(tr!(expedition_page::about));
            let under_way = cx.session.expedition_under_way();
            let goes_on = under_way.is_some_and(|expedition| {
                let label = tr!(expedition_page::resume, fight = expedition.number(), fights = FIGHTS);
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
            Some(chosen) if chosen == rank => tr!(expedition_page::scouting).to_owned(),
            _ => tr!(expedition_page::set_out, rank = rank.number()),
        };
        let button = |ui: &mut Ui| {
            if may_be_gold && rank == records.highest_open() {
                self.gold_button(ui, &label)
            } else {
                ui.add_enabled(is_open, Button::new(&label)).clicked()
            }
        };
        let character = match rank {
            Rank::First => tr!(expedition_page::about_first_rank),
            Rank::Second => tr!(expedition_page::about_second_rank),
            Rank::Third => tr!(expedition_page::about_third_rank),
        };
        if row_ends(ui, |ui| (widgets::title(ui, rank.to_string()), ui.label(character)), button) {
            self.chosen = Some(rank);
        }
        if is_open {
            weak(ui, tr!(expedition_page::best, best = records.get(rank).to_string()));
        } else {
            weak(ui, tr!(expedition_page::rank_locked, rank = rank.number() - 1));
        }
    }
}
