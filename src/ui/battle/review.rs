//! Who did what, how the dice fell, and which choices cost the most.

use std::sync::Arc;

use eframe::egui::{Grid, ScrollArea, Ui, vec2};

use crate::battle::review::{Luck, Mistake, Totals, mistakes};
use crate::battle::{Action, Battle, Class};
use crate::jobs::Memo;
use crate::session::{GameId, Revision};
use crate::ui::context::PanelContext;
use crate::ui::theme::palette;
use crate::ui::widgets::{self, title, weak};

#[derive(Default)]
pub struct ReviewPage {
    /// The battle played through to its last turn, so that the review stays while the player looks back.
    whole: Option<(Revision, Arc<Battle>, Totals)>,
    mistakes: Memo<(GameId, Vec<Action>), Option<Vec<Mistake>>>,
}

impl ReviewPage {
    /// Returns the number of actions to go to.
    pub fn show(&mut self, ui: &mut Ui, cx: &PanelContext) -> Option<usize> {
        if cx.session.battle.all_turns().is_empty() {
            weak(ui, "There is nothing to review yet.");
            return None;
        }
        let open = &cx.session.battle;
        if self.whole.as_ref().is_some_and(|(revision, ..)| *revision != open.revision()) {
            self.whole = None;
        }
        let whole = self.whole.get_or_insert_with(|| {
            let mut battle = Battle::clone(open);
            battle.go_to(usize::MAX);
            let sums = Totals::of(&battle);
            (open.revision(), Arc::new(battle), sums)
        });
        let (_, battle, sums) = whole.clone();
        let scrolled = ScrollArea::vertical().id_salt("review").auto_shrink(false).show(ui, |ui| {
            totals(ui, &sums);
            title(ui, "The costliest choices");
            if battle.state().winner().is_none() {
                weak(ui, "These are worked out when the battle is over.");
                return None;
            }
            self.choices(ui, &battle, cx)
        });
        scrolled.inner
    }

    fn choices(&mut self, ui: &mut Ui, battle: &Arc<Battle>, cx: &PanelContext) -> Option<usize> {
        let key = (cx.session.battle.id(), battle.turns().iter().map(|turn| turn.action).collect());
        let search = || {
            let battle = Arc::clone(battle);
            cx.workers.spawn("review", move |watch| mistakes(&battle, watch))
        };
        let Some(found) = self.mistakes.get(key, search).cloned().flatten() else {
            match self.mistakes.job() {
                Some(job) => widgets::progress(ui, "Reviewing", job),
                None if ui.button("Look for them").clicked() => *self = Self::default(),
                None => {}
            }
            return None;
        };
        if found.is_empty() {
            ui.label("No single choice cost 2 points of the chance to win.");
        }
        let mut chosen = None;
        for (mistake, rank) in found.iter().zip(1..) {
            let round = battle.state_after(mistake.turn).round();
            ui.label(format!(
                "Round {round}, {} cost {:.0} points of the chance to win.",
                mistake.played,
                100.0 * mistake.cost
            ));
            ui.colored_label(palette(ui).good, format!("Better: {}.", mistake.better));
            chosen = chosen.or(ui.button(format!("Replay from choice {rank}")).clicked().then_some(mistake.turn));
        }
        chosen
    }
}

fn totals(ui: &mut Ui, totals: &Totals) {
    Grid::new("totals").min_row_height(18.0).min_col_width(24.0).spacing(vec2(10.0, 2.0)).show(ui, |ui| {
        for heading in ["Hero", "Damage", "Healing", "Kills"] {
            weak(ui, heading);
        }
        ui.end_row();
        for hero in Class::ALL {
            let deeds = totals.by(hero);
            ui.label(hero.to_string());
            for figure in [deeds.damage, deeds.healing, deeds.kills] {
                ui.label(figure.to_string());
            }
            ui.end_row();
        }
    });
    title(ui, "Luck");
    for (side, Luck { rolled, expected }) in [("The heroes", totals.heroes), ("The Borg", totals.borg)] {
        ui.label(format!(
            "{side} rolled {rolled}, against an average of {expected:.0} ({:+}).",
            i64::from(rolled) - expected.round() as i64
        ));
    }
}
