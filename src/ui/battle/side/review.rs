//! Who did what, how the dice fell, and which choices cost the most.

use eframe::egui::{Grid, ScrollArea, Ui, vec2};

use crate::analysis::battle::Findings;
use crate::battle::advice::lost_stars::{LostPrize, Prize};
use crate::battle::advice::review::{Mistake, Totals};
use crate::battle::{Action, Battle};
use crate::session::Revision;
use crate::ui::changed::Changed;
use crate::ui::context::PanelContext;
use crate::ui::style::theme::palette;
use crate::ui::widgets;
use crate::ui::widgets::{title, weak};
use crate::words::tr;

/// The review page. It covers the battle up to its last turn, undone or not, so that it stays while the player looks
/// back.
#[derive(Default)]
pub struct Review {
    /// The revision of the battle that was last reviewed.
    revision: Changed<Revision>,
    totals: Totals,
}

impl Review {
    /// Shows the review. If the player asks to go back to a choice, returns the number of actions before it.
    pub fn show(&mut self, ui: &mut Ui, cx: &PanelContext) -> Option<usize> {
        let battle = cx.session.battle();
        if self.revision.check(battle.revision()) {
            let mut whole = Battle::clone(battle);
            whole.go_to(usize::MAX);
            self.totals = Totals::of(&whole);
        }
        if battle.all_turns().is_empty() {
            weak(ui, tr!(battle_review::empty));
            return None;
        }
        let scrolled = ScrollArea::vertical().id_salt("review").auto_shrink(false).show(ui, |ui| {
            title(ui, tr!(battle_review::choices_title));
            let chosen = choices(ui, cx);
            totals(ui, &self.totals, battle);
            chosen
        });
        scrolled.inner
    }
}

/// Lists the costliest choices, and returns the number of actions before the one that the player asks to go back to.
fn choices(ui: &mut Ui, cx: &PanelContext) -> Option<usize> {
    let battle = cx.session.battle();
    let Some(asked) = cx.analysis.review(battle) else {
        weak(ui, tr!(battle_review::choices_pending));
        return None;
    };
    match (asked.answer.as_deref(), &asked.work) {
        (Some(Findings::Mistakes(mistakes)), _) => return list_mistakes(ui, mistakes, battle),
        (Some(Findings::LostPrizes(lost)), _) => return list_lost_prizes(ui, lost, battle),
        (None, Some(job)) => widgets::progress(ui, tr!(battle_review::progress), job),
        (None, None) if ui.button(tr!(battle_review::retry)).clicked() => cx.analysis.review_again(),
        (None, None) => {}
    }
    None
}

/// Returns the number of actions before the mistake that the player asks to go back to.
fn list_mistakes(ui: &mut Ui, mistakes: &[Mistake], battle: &Battle) -> Option<usize> {
    if mistakes.is_empty() {
        ui.label(tr!(battle_review::no_mistakes));
    }
    let mut chosen = None;
    for (mistake, rank) in mistakes.iter().zip(1..) {
        ui.label(describe(mistake, battle));
        let better = better_choice(mistake.better);
        ui.colored_label(palette(ui).good, better);
        if go_back_button(ui, rank) {
            chosen.get_or_insert(mistake.turn);
        }
    }
    chosen
}

/// Returns the number of actions before the one that the player asks to go back to.
fn list_lost_prizes(ui: &mut Ui, lost: &[LostPrize], battle: &Battle) -> Option<usize> {
    let is_fight = battle.expedition().is_some();
    if lost.is_empty() {
        ui.label(if is_fight { tr!(battle_review::no_hero_lost) } else { tr!(battle_review::no_star_lost) });
    }
    let mut chosen = None;
    for (&LostPrize { prize, turn, played, is_proven }, number) in lost.iter().zip(1..) {
        let round = battle.state_after(turn).round();
        ui.label(format!("{} {}", chosen_in_round(played, round), loss(prize, is_fight, is_proven)));
        if turn >= battle.earliest_turn() && go_back_button(ui, number) {
            chosen.get_or_insert(turn);
        }
    }
    chosen
}

/// Shows the button that goes back to a choice, and says whether it was clicked.
fn go_back_button(ui: &mut Ui, number: usize) -> bool {
    let button = widgets::help_button(ui, &tr!(battle_review::go_back, number), true);
    button.on_hover_text(tr!(battle_review::go_back_tip)).clicked()
}

/// A sentence on when a mistake was made, and what it cost.
fn describe(mistake: &Mistake, battle: &Battle) -> String {
    let round = battle.state_after(mistake.turn).round();
    let points = (100.0 * mistake.cost).round_ties_even() as u32;
    format!("{} {}", chosen_in_round(mistake.played, round), tr!(battle_review::cost, points))
}

/// A sentence on the action that was played.
fn chosen_in_round(action: Action, round: u32) -> String {
    match action {
        Action::Attack(hero, target) => {
            tr!(battle_review::chose_attack, round, hero = hero.to_string(), target = target.to_string())
        }
        Action::Berserk(target) => tr!(battle_review::chose_berserk, round, target = target.to_string()),
        Action::Lightning(target) => tr!(battle_review::chose_lightning, round, target = target.to_string()),
        Action::Heal => tr!(battle_review::chose_heal, round),
    }
}

/// A sentence on the action that the advisor would have played.
fn better_choice(action: Action) -> String {
    match action {
        Action::Attack(hero, target) => {
            tr!(battle_review::better_attack, hero = hero.to_string(), target = target.to_string())
        }
        Action::Berserk(target) => tr!(battle_review::better_berserk, target = target.to_string()),
        Action::Lightning(target) => tr!(battle_review::better_lightning, target = target.to_string()),
        Action::Heal => tr!(battle_review::better_heal).to_owned(),
    }
}

/// A sentence on what a choice lost.
fn loss(prize: Prize, is_fight: bool, is_proven: bool) -> &'static str {
    match (prize, is_proven) {
        (Prize::Win, true) => tr!(battle_review::lost_battle),
        (Prize::Win, false) => tr!(battle_review::maybe_lost_battle),
        (Prize::NobodyDies, true) if is_fight => tr!(battle_review::lost_hero),
        (Prize::NobodyDies, false) if is_fight => tr!(battle_review::maybe_lost_hero),
        (Prize::NobodyDies, true) => tr!(battle_review::lost_second_star),
        (Prize::NobodyDies, false) => tr!(battle_review::maybe_lost_second_star),
        (Prize::ThreeStars, true) => tr!(battle_review::lost_third_star),
        (Prize::ThreeStars, false) => tr!(battle_review::maybe_lost_third_star),
        (Prize::Perfect, true) => tr!(battle_review::lost_perfect),
        (Prize::Perfect, false) => tr!(battle_review::maybe_lost_perfect),
    }
}

fn totals(ui: &mut Ui, totals: &Totals, battle: &Battle) {
    Grid::new("totals").min_row_height(18.0).min_col_width(24.0).spacing(vec2(10.0, 2.0)).show(ui, |ui| {
        for heading in [
            tr!(battle_review::hero_column),
            tr!(battle_review::damage_column),
            tr!(battle_review::healing_column),
            tr!(battle_review::kills_column),
        ] {
            weak(ui, heading);
        }
        ui.end_row();
        for hero in battle.state().party() {
            let deeds = totals.by(hero);
            ui.label(hero.to_string());
            for figure in [deeds.damage, deeds.healing, deeds.kills] {
                ui.label(figure.to_string());
            }
            ui.end_row();
        }
    });
    if battle.has_open_dice() {
        return;
    }
    title(ui, tr!(battle_review::luck_title));
    ui.label(tr!(battle_review::heroes_luck, luck = totals.heroes.to_string()));
    ui.label(tr!(battle_review::borg_luck, luck = totals.borg.to_string()));
    weak(ui, tr!(battle_review::luck_note));
}
