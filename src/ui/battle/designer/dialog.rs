//! The designer as a whole: the presets, the form, whether its battle can be won, and its odds.

use eframe::egui::{Button, CollapsingHeader, Label, Ui, vec2};

use super::balance::Balance;
use super::form::Form;
use crate::battle::{Preset, Setup};
use crate::ui::battle::side::charts;
use crate::ui::battle::words;
use crate::ui::context::PanelContext;
use crate::ui::style::theme::{CARD_RADIUS, GAP, palette};
use crate::ui::style::typography::TextSize;
use crate::ui::widgets;
use crate::ui::widgets::{Reply, cells, dialog, fault, field, primary, weak};
use crate::words::sentences::battle::advice::outcome;
use crate::words::{grouped, percent_to, tr};

/// One of the assignment's three ways to play, with the setup and the seed of its battle.
#[derive(Clone, Copy)]
pub enum Way {
    Demonstration,
    Automatic(Setup, u64),
    Commanded(Setup, u64),
}

/// The dialog for a new battle.
pub struct Designer {
    form: Form,
    start_has_had_focus: bool,
    balance: Balance,
}

impl Designer {
    pub fn new(setup: Setup) -> Self {
        let is_players_own = matches!(setup, Setup::Rolled(..) | Setup::Listed(_) | Setup::Designed(_));
        Self {
            form: Form::of(if is_players_own { setup } else { Preset::default().encounter().into() }),
            start_has_had_focus: false,
            balance: Balance::new(),
        }
    }

    pub fn show(&mut self, cx: &PanelContext) -> Reply<Way> {
        self.balance.collect(&mut self.form, cx);
        dialog(cx.egui, tr!(battle_designer::title), vec2(720.0, 740.0), |ui| Reply::once(self.contents(ui, cx)))
    }

    fn contents(&mut self, ui: &mut Ui, cx: &PanelContext) -> Option<Way> {
        let chosen = widgets::slot(ui, 104.0, "ways", |ui| self.ways(ui));
        ui.horizontal(|ui| self.top_row(ui));
        ui.horizontal(|ui| self.form.show_choices(ui));
        let battle = self.form.battle();
        widgets::slot(ui, 38.0, "summary", |ui| match &battle {
            Ok((setup, _)) => {
                ui.label(format!("{setup}. {}", setup.preset().map_or("", words::difficulty)));
            }
            Err(cause) => fault(ui, cause),
        });
        let battle = battle.ok();
        CollapsingHeader::new(tr!(battle_designer::design_heading)).show_unindented(ui, |ui| {
            ui.horizontal_top(|ui| {
                ui.vertical(|ui| self.form.show_borg(ui));
                ui.add_space(16.0);
                ui.vertical(|ui| self.form.show_heroes(ui));
            });
            widgets::slot(ui, 20.0, "verdict", |ui| battle.map(|battle| Self::verdict(ui, battle, cx)));
            ui.separator();
            self.balance.show(ui, &self.form, cx);
            self.forecast(ui, cx);
        });
        chosen
    }

    /// Shows the three ways side by side, and returns the one that was chosen.
    fn ways(&mut self, ui: &mut Ui) -> Option<Way> {
        let battle = self.form.battle().ok();
        let ways = [
            (
                tr!(battle_designer::demonstration_title),
                tr!(battle_designer::demonstration_about),
                tr!(battle_designer::demonstration_button),
            ),
            (
                tr!(battle_designer::automatic_title),
                tr!(battle_designer::automatic_about),
                tr!(battle_designer::automatic_button),
            ),
            (
                tr!(battle_designer::commanded_title),
                tr!(battle_designer::commanded_about),
                tr!(battle_designer::commanded_button),
            ),
        ];
        let answers = [
            Some(Way::Demonstration),
            battle.map(|(setup, seed)| Way::Automatic(setup, seed)),
            battle.map(|(setup, seed)| Way::Commanded(setup, seed)),
        ];
        let gold = ways.len() - 1;
        let places = cells(ui.max_rect(), ways.len(), vec2(0.01, 1.0), GAP);
        let mut chosen = None;
        for (index, (((title, line, label), answer), place)) in ways.into_iter().zip(answers).zip(places).enumerate() {
            ui.painter().rect_filled(place, CARD_RADIUS, palette(ui).backdrop);
            widgets::group(ui, place.shrink(8.0), title, |ui| {
                ui.spacing_mut().item_spacing.y = 3.0;
                widgets::title(ui, title);
                widgets::slot(ui, 34.0, "line", |ui| weak(ui, line));
                let button = if index == gold {
                    let start = primary(ui, label, answer.is_some());
                    widgets::focus_once(&start, &mut self.start_has_had_focus);
                    start
                } else {
                    ui.add_enabled(answer.is_some(), Button::new(label))
                };
                if button.clicked() {
                    chosen = answer;
                }
            });
        }
        chosen
    }

    /// Shows the presets and the seed.
    fn top_row(&mut self, ui: &mut Ui) {
        ui.label(tr!(battle_designer::presets));
        for &preset in Preset::ALL {
            let chosen =
                matches!(self.form.hidden_setup(), Ok(Setup::Rolled(encounter, _)) if encounter == preset.encounter());
            let button = ui.add(Button::new(preset.to_string()).selected(chosen));
            if button.on_hover_text(words::difficulty(preset)).clicked() {
                self.form.set(preset.encounter());
            }
        }
        ui.add_space(12.0);
        ui.label(tr!(battle_designer::seed));
        field(ui, tr!(battle_designer::seed_field), &mut self.form.seed, 100.0, "")
            .on_hover_text(tr!(battle_designer::seed_tip));
    }

    /// Says whether a player who sees the dice of this seed can win.
    fn verdict(ui: &mut Ui, (setup, seed): (Setup, u64), cx: &PanelContext) {
        let Some(solution) = cx.analysis.best_line(setup, seed) else { return };
        let (lead, colour) = match solution.line.score() {
            Some(score) if score.deaths > 0 && solution.is_proven => {
                (tr!(battle_designer::verdict_no_par), palette(ui).bad)
            }
            Some(_) => (tr!(battle_designer::verdict_winnable), palette(ui).good),
            None => (tr!(battle_designer::verdict_not_won), palette(ui).bad),
        };
        ui.colored_label(colour, format!("{lead} {}", outcome(&solution)));
    }

    /// Shows the odds of the battle in the form over many seeds, with their two graphs.
    fn forecast(&mut self, ui: &mut Ui, cx: &PanelContext) {
        const CHART_HEIGHT: f32 = 150.0;
        let setup = self.form.hidden_setup().ok();
        let play = self.balance.play;
        let odds = setup.map(|setup| cx.analysis.odds(setup, play));
        let found = odds.as_ref().and_then(|odds| odds.answer.clone()).unwrap_or_default();
        let rates = setup.and_then(|setup| cx.analysis.rates_by_borg(setup, play)).unwrap_or_default();
        match odds.and_then(|odds| odds.work) {
            Some(job) => widgets::progress(ui, tr!(battle_designer::simulating), &job),
            _ if found.battles == 0 => {
                ui.horizontal(|ui| weak(ui, tr!(battle_designer::no_odds)));
            }
            _ => {
                let [low, high] = found.interval();

                let margin = (100.0 * (high - low) / 2.0).max(0.1);
                let rounds = found.mean_rounds();
                let line = tr!(
                    battle_designer::odds,
                    rate = percent_to(1, found.win_rate()),
                    margin = grouped(format!("{margin:.1}")),
                    battles = found.battles,
                    rounds = grouped(format!("{rounds:.1}"))
                );
                ui.add(Label::new(TextSize::Title.text(line).color(palette(ui).text)).wrap());
            }
        }
        ui.columns_const(|[left, right]| {
            weak(left, tr!(battle_designer::rounds_chart));
            charts::rounds(left, &found, CHART_HEIGHT);
            weak(right, tr!(battle_designer::borg_chart));
            charts::by_borg(right, &rates, setup.map_or(1, |setup| setup.encounter().borg()), CHART_HEIGHT);
        });
    }
}
