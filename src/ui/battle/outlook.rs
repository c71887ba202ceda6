//! The chance to win, now and over the battle.

use std::collections::HashMap;

use eframe::egui::Ui;

use super::charts;
use crate::Watch;
use crate::battle::{Odds, Policy, State, Winner, odds_from};
use crate::jobs::Job;
use crate::session::Revision;
use crate::text::{grouped, percent};
use crate::ui::changed::Changed;
use crate::ui::context::PanelContext;
use crate::ui::theme::palette;
use crate::ui::typography::TextSize;
use crate::ui::widgets;
use crate::watch::StopOnly;

/// For each point. The margin is then at most 1.5 points.
const BATTLES: u64 = 4000;

#[derive(Clone, Copy)]
struct Chance {
    rate: f64,
    margin: f64,
}

#[derive(Default)]
pub struct Outlook {
    known: HashMap<(State, Policy), Chance>,
    asked: Changed<(Revision, Policy)>,
    job: Option<Job<((State, Policy), Chance)>>,
}

/// Half the width of the 95% interval, in points.
pub fn margin(odds: &Odds) -> f64 {
    let [low, high] = odds.interval();
    100.0 * (high - low) / 2.0
}

impl Outlook {
    /// Returns the number of actions at a point of the graph that was clicked.
    pub fn show(&mut self, ui: &mut Ui, policy: Policy, cx: &PanelContext) -> Option<usize> {
        self.update(policy, cx);
        let battle = &cx.session.battle;
        let chance = |turns: usize| self.known.get(&(battle.state_after(turns).clone(), policy));
        let (figure, note) = match (battle.state().winner(), chance(battle.played())) {
            (Some(Winner::Heroes), _) => ("Won".to_owned(), String::new()),
            (Some(Winner::Borg), _) => ("Lost".to_owned(), String::new()),
            // A sample proves neither end of the scale.
            (None, Some(now)) => {
                (percent(now.rate.clamp(0.001, 0.999)), format!("to win, ± {:.1}", now.margin.max(0.1)))
            }
            (None, None) => ("…".to_owned(), "to win".to_owned()),
        };
        let row = ui.horizontal(|ui| {
            ui.label(TextSize::Display.text(figure).color(palette(ui).accent));
            ui.label(note);
        });
        row.response.on_hover_text(format!("From {} simulated battles, with a 95% margin in points", grouped(BATTLES)));
        let points: Vec<[f64; 2]> = (0..=battle.all_turns().len())
            .filter_map(|turns| Some([turns as f64, 100.0 * chance(turns)?.rate]))
            .collect();
        // A point or two arrive before a bar could be read.
        const QUICKLY_DONE: usize = 4;
        match &self.job {
            Some(job) if points.len() + QUICKLY_DONE < battle.all_turns().len() => {
                widgets::progress(ui, "Simulating", job)
            }
            _ if policy == Policy::Script => _ = widgets::weak(ui, "The odds assume that the Script plays."),
            _ => _ = widgets::weak(ui, "The odds assume the advisor's quick play."),
        }
        charts::chance(ui, points, battle.played(), battle.all_turns().len())
    }

    fn update(&mut self, policy: Policy, cx: &PanelContext) {
        if let Some(job) = &mut self.job {
            self.known.extend(job.drain());
            if !job.is_running() {
                self.job = None;
            }
        }
        let battle = &cx.session.battle;
        if !self.asked.check((battle.revision(), policy)) {
            return;
        }
        let order = (0..=battle.played()).rev().chain(battle.played() + 1..=battle.all_turns().len());
        let wanted: Vec<(State, Policy)> = order
            .map(|turns| (battle.state_after(turns).clone(), policy))
            .filter(|key| !self.known.contains_key(key))
            .collect();
        self.job = (!wanted.is_empty()).then(|| {
            cx.workers.stream("odds", move |reporter| {
                for (done, (state, policy)) in wanted.iter().enumerate() {
                    let odds = odds_from(state, *policy, BATTLES, &StopOnly(reporter));
                    if reporter.stopped() {
                        return;
                    }
                    reporter.report(done as f32 / wanted.len() as f32);
                    reporter.send(((state.clone(), *policy), Chance { rate: odds.win_rate(), margin: margin(&odds) }));
                }
            })
        });
    }
}
