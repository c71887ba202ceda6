//! The designer as a whole: the presets, the form, whether its battle can be won, and its odds.

use std::time::Duration;

use eframe::egui::{Button, CollapsingHeader, Ui, vec2};

use super::balance::Balance;
use super::form::Form;
use crate::Deadline;
use crate::battle::balance::rates_by_borg;
use crate::battle::exact::{Solution, solve};
use crate::battle::open_advice::outcome;
use crate::battle::{Battle, Odds, Policy, Preset, Setup, odds_of};
use crate::jobs::Memo;
use crate::text::grouped;
use crate::ui::battle::{charts, words};
use crate::ui::context::PanelContext;
use crate::ui::theme::palette;
use crate::ui::widgets::{self, Reply, dialog, fault, field, primary, weak};

/// The number of simulated battles behind the odds.
const BATTLES: u64 = 20_000;

/// The dialog for a new battle.
pub struct Designer {
    form: Form,
    start_has_had_focus: bool,
    solution: Memo<(Setup, u64), Solution>,
    odds: Memo<(Setup, Policy), Odds>,
    rates: Memo<(Setup, Policy), Vec<f64>>,
    balance: Balance,
}

impl Designer {
    pub fn new(setup: Setup) -> Self {
        Self {
            form: Form::of(if setup.own_seed().is_some() { Preset::default().encounter().into() } else { setup }),
            start_has_had_focus: false,
            solution: Memo::default(),
            odds: Memo::default(),
            rates: Memo::default(),
            balance: Balance::new(),
        }
    }

    /// Shows the dialog, whose answer is the setup and the seed of the new battle.
    pub fn show(&mut self, cx: &PanelContext) -> Reply<(Setup, u64)> {
        self.balance.collect(&mut self.form);
        dialog(cx.egui, "A new battle", vec2(720.0, 640.0), |ui| Reply::once(self.contents(ui, cx)))
    }

    fn contents(&mut self, ui: &mut Ui, cx: &PanelContext) -> Option<(Setup, u64)> {
        let started = ui.horizontal(|ui| self.top_row(ui)).inner;
        ui.horizontal(|ui| self.form.show_choices(ui));
        let battle = self.form.battle();
        widgets::slot(ui, 38.0, "summary", |ui| match &battle {
            Ok((setup, _)) => {
                ui.label(format!("{setup}. {}", setup.preset().map_or("", words::difficulty)));
            }
            Err(cause) => fault(ui, cause),
        });
        let battle = battle.ok();
        CollapsingHeader::new("Design your own encounter").show_unindented(ui, |ui| {
            ui.horizontal_top(|ui| {
                ui.vertical(|ui| self.form.show_borg(ui));
                ui.add_space(16.0);
                ui.vertical(|ui| self.form.show_heroes(ui));
            });
            widgets::slot(ui, 20.0, "verdict", |ui| battle.map(|battle| self.verdict(ui, battle, cx)));
            ui.separator();
            self.balance.show(ui, &self.form, cx);
            self.forecast(ui, cx);
        });
        if started { battle } else { None }
    }

    /// Shows the presets, the seed and the gold button, and says whether that was pressed.
    fn top_row(&mut self, ui: &mut Ui) -> bool {
        for &preset in Preset::ALL {
            let chosen =
                matches!(self.form.hidden_setup(), Ok(Setup::Rolled(encounter, _)) if encounter == preset.encounter());
            let button = ui.add(Button::new(preset.to_string()).selected(chosen));
            if button.on_hover_text(words::difficulty(preset)).clicked() {
                self.form.set(preset.encounter());
            }
        }
        ui.add_space(12.0);
        ui.label("Seed");
        field(ui, "The seed", &mut self.form.seed, 100.0, "")
            .on_hover_text("This number fixes every roll. Use it again to get the same dice");
        ui.add_space(12.0);
        let start = primary(ui, "Start the battle", self.form.battle().is_ok());
        widgets::focus_once(&start, &mut self.start_has_had_focus);
        start.clicked()
    }

    /// Says whether a player who sees the dice of this seed can win. A first answer comes before the proof.
    fn verdict(&mut self, ui: &mut Ui, (setup, seed): (Setup, u64), cx: &PanelContext) {
        const SEARCHES: [Duration; 2] = [Duration::from_millis(100), Duration::from_secs(5)];
        let search = || {
            cx.workers.stream("solver", move |reporter| {
                for time in SEARCHES {
                    let solution = solve(Battle::set_up(setup, seed).state(), seed, &Deadline::within(reporter, time));
                    let is_proven = solution.is_proven;
                    reporter.send(solution);
                    if is_proven {
                        break;
                    }
                }
            })
        };
        let Some(solution) = self.solution.get((setup, seed), search) else { return };
        let (lead, colour) = match solution.line.score() {
            Some(_) => ("With these dice it can be won.", palette(ui).good),
            None => ("With these dice:", palette(ui).bad),
        };
        ui.colored_label(colour, format!("{lead} {}", outcome(solution)));
    }

    /// Shows the odds of the battle in the form over many seeds, with their two graphs.
    fn forecast(&mut self, ui: &mut Ui, cx: &PanelContext) {
        const CHART_HEIGHT: f32 = 150.0;
        let setup = self.form.hidden_setup().ok();
        let policy = self.balance.policy;
        let mut found = Odds::default();
        let mut rates = Vec::new();
        if let Some(setup) = setup {
            let simulate = || cx.workers.spawn("odds", move |watch| odds_of(setup, policy, 0, BATTLES, watch));
            found = self.odds.get((setup, policy), simulate).cloned().unwrap_or_default();
            let sweep = || {
                cx.workers.spawn("odds", move |watch| rates_by_borg(setup.encounter(), setup.party(), policy, watch))
            };
            rates = self.rates.get((setup, policy), sweep).cloned().unwrap_or_default();
        }
        match self.odds.job() {
            Some(job) if setup.is_some() => widgets::progress(ui, "Simulating", job),
            _ if found.battles == 0 => {
                ui.horizontal(|ui| weak(ui, "No odds yet."));
            }
            _ => {
                let [low, high] = found.interval();
                let rate = 100.0 * found.win_rate();
                let margin = (100.0 * (high - low) / 2.0).max(0.1);
                let rounds = found.mean_rounds();
                let line = format!(
                    "The heroes win {rate:.1}% ± {margin:.1} of {} battles. Won or lost, they average {rounds:.1} rounds.",
                    grouped(found.battles)
                );
                ui.horizontal(|ui| widgets::title(ui, line));
            }
        }
        ui.columns_const(|[left, right]| {
            weak(left, "How many rounds a battle lasts");
            charts::rounds(left, &found, CHART_HEIGHT);
            weak(right, "Win rate by the number of Borg");
            charts::by_borg(right, &rates, setup.map_or(1, |setup| setup.encounter().borg()), CHART_HEIGHT);
        });
    }
}
