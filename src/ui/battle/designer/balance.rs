//! Balance, which looks for the Borg health that gives a wanted win rate.

use eframe::egui::{Button, Ui};

use super::form::Form;
use crate::analysis::battle::BalanceRequest;
use crate::battle::Setup;
use crate::battle::advice::balance::Balanced;
use crate::session::Autoplay;
use crate::ui::context::PanelContext;
use crate::ui::widgets;
use crate::ui::widgets::{fault, field, weak};
use crate::words::{grouped, percent, tr};

/// How far Balance has come. Its work and its result hold only while the form still says the same.
enum Stage {
    Idle,
    Running(BalanceRequest),
    /// The search is over, and the request is what the form has said since.
    Done(BalanceRequest, Balanced),
}

/// The row with the Balance button.
pub struct Balance {
    /// The play whose win rate is measured.
    pub play: Autoplay,
    /// The win rate to aim for, in percent.
    wanted: String,
    stage: Stage,
}

impl Balance {
    pub fn new() -> Self {
        Self { play: Autoplay::Plain, wanted: "50".to_owned(), stage: Stage::Idle }
    }

    pub fn show(&mut self, ui: &mut Ui, form: &Form, cx: &PanelContext) {
        let name = |play| {
            if play == Autoplay::Plain {
                tr!(battle_designer::odds_for_simple_play)
            } else {
                tr!(battle_designer::odds_for_good_play)
            }
            .to_owned()
        };
        ui.horizontal(|ui| {
            widgets::segments(ui, &mut self.play, &[Autoplay::Plain, Autoplay::Best], name);
            ui.add_space(12.0);
            let request = self.request(form);
            let button = ui.add_enabled(request.is_some(), Button::new(tr!(battle_designer::balance)));
            if button.on_disabled_hover_text(tr!(battle_designer::balance_refused_tip)).clicked()
                && let Some(request) = request
            {
                self.stage = Stage::Running(request);
            }
            ui.label(tr!(battle_designer::balance_before_rate));
            field(ui, tr!(battle_designer::rate_field), &mut self.wanted, 36.0, "50");
            ui.label(tr!(battle_designer::balance_after_rate));
        });
        match &self.stage {
            Stage::Running(request) => {
                if let Some(job) = cx.analysis.balance(*request).work {
                    widgets::progress(ui, tr!(battle_designer::balancing), &job);
                }
            }
            Stage::Done(_, Balanced { encounter, rate, is_close: true }) => {
                weak(
                    ui,
                    tr!(battle_designer::balanced, health = encounter.health().to_string(), rate = percent(*rate)),
                );
            }
            Stage::Done(request, Balanced { rate, .. }) => {
                let nearest = percent(*rate);
                fault(ui, tr!(battle_designer::not_balanced, wanted = grouped(request.percent), nearest));
            }
            Stage::Idle if self.wanted_percent().is_none() => fault(ui, tr!(battle_designer::rate_out_of_range)),
            Stage::Idle => {}
        }
    }

    fn wanted_percent(&self) -> Option<f64> {
        self.wanted.trim().trim_end_matches('%').parse().ok().filter(|wanted| (1.0..=99.0).contains(wanted))
    }

    /// What the form would ask of Balance, if all its fields are valid and the health is a range.
    fn request(&self, form: &Form) -> Option<BalanceRequest> {
        let Ok(Setup::Rolled(encounter, party)) = form.hidden_setup() else { return None };
        Some(BalanceRequest { encounter, party, play: self.play, percent: self.wanted_percent()? })
    }

    /// Puts a result that is close enough in the form, unless the form has been edited since it was asked for.
    pub fn collect(&mut self, form: &mut Form, cx: &PanelContext) {
        let present = self.request(form);
        match &mut self.stage {
            Stage::Running(request) | Stage::Done(request, _) if Some(*request) != present => self.stage = Stage::Idle,
            Stage::Running(request) => {
                let asked = cx.analysis.balance(*request);
                if let Some(&found) = asked.answer.as_deref() {
                    let encounter = if found.is_close { found.encounter } else { request.encounter };
                    self.stage = Stage::Done(BalanceRequest { encounter, ..*request }, found);
                    if found.is_close {
                        form.set(encounter);
                    }
                } else if asked.work.is_none() {
                    self.stage = Stage::Idle;
                }
            }
            Stage::Done(..) | Stage::Idle => {}
        }
    }
}
