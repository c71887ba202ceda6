//! Who did what, how the dice fell, and which choices cost the most.

use eframe::egui::{Grid, ScrollArea, Ui, vec2};

use crate::analysis::battle::Findings;
use crate::battle::Battle;
use crate::battle::advice::lost_stars::{LostPrize, Prize};
use crate::battle::advice::review::{Mistake, Totals};
use crate::session::Revision;
use crate::ui::battle::words;
use crate::ui::changed::Changed;
use crate::ui::context::PanelContext;
use crate::ui::style::theme::palette;
use crate::ui::widgets;
use crate::ui::widgets::{title, weak};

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
            weak(ui, "There is nothing to review yet.");
            return None;
        }
        let scrolled = ScrollArea::vertical().id_salt("review").auto_shrink(false).show(ui, |ui| {
            title(ui, "The costliest choices");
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
        weak(ui, "They are listed once the battle is over.");
        return None;
    };
    match (asked.answer.as_deref(), &asked.work) {
        (Some(Findings::Mistakes(mistakes)), _) => return list_mistakes(ui, mistakes, battle),
        (Some(Findings::LostPrizes(lost)), _) => return list_lost_prizes(ui, lost, battle),
        (None, Some(job)) => widgets::progress(ui, "Reviewing", job),
        (None, None) if ui.button("Review again").clicked() => cx.analysis.review_again(),
        (None, None) => {}
    }
    None
}

/// Returns the number of actions before the mistake that the player asks to go back to.
fn list_mistakes(ui: &mut Ui, mistakes: &[Mistake], battle: &Battle) -> Option<usize> {
    if mistakes.is_empty() {
        ui.label("No choice lowered the chance to win by much.");
    }
    let mut chosen = None;
    for (mistake, rank) in mistakes.iter().zip(1..) {
        ui.label(describe(mistake, battle));
        let better = format!("It was better for the {} to {}.", mistake.better.hero(), words::deed(mistake.better));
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
        ui.label(if is_fight { "No choice cost a hero." } else { "No choice lost a star." });
    }
    let mut chosen = None;
    for (&LostPrize { prize, turn, played, is_proven }, number) in lost.iter().zip(1..) {
        let round = battle.state_after(turn).round();
        let prize = match prize {
            Prize::Win => "the battle",
            Prize::NobodyDies if is_fight => "a hero",
            Prize::NobodyDies => "the star for no deaths",
            Prize::ThreeStars => "the third star",
            Prize::Perfect => "Perfect",
        };
        let verb = if is_proven { "lost" } else { "may have lost" };
        ui.label(format!(
            "In round {round} the {} chose to {}. That {verb} {prize}.",
            played.hero(),
            words::deed(played)
        ));
        if turn >= battle.earliest_turn() && go_back_button(ui, number) {
            chosen.get_or_insert(turn);
        }
    }
    chosen
}

/// Shows the button that goes back to a choice, and says whether it was clicked.
fn go_back_button(ui: &mut Ui, number: usize) -> bool {
    let button = widgets::help_button(ui, &format!("Go back to choice {number}, with a hint"), true);
    button.on_hover_text("A hint counts as help. To try again alone, use Undo").clicked()
}

/// A sentence on when a mistake was made, and what it cost.
fn describe(mistake: &Mistake, battle: &Battle) -> String {
    let round = battle.state_after(mistake.turn).round();
    format!(
        "In round {round} the {} chose to {}. That cut the chance to win by {:.0} percentage points.",
        mistake.played.hero(),
        words::deed(mistake.played),
        100.0 * mistake.cost
    )
}

fn totals(ui: &mut Ui, totals: &Totals, battle: &Battle) {
    Grid::new("totals").min_row_height(18.0).min_col_width(24.0).spacing(vec2(10.0, 2.0)).show(ui, |ui| {
        for heading in ["Hero", "Damage", "Healing", "Kills"] {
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
    title(ui, "Luck");
    ui.label(format!("The heroes' rolls came to {}.", totals.heroes));
    ui.label(format!("The Borg's rolls came to {}.", totals.borg));
    weak(ui, "Each roll counts in full, even if some of it was wasted. Berserk uses no dice.");
}
