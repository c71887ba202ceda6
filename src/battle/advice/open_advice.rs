//! The solver's answers to a player: the best action with its reason, and whether three stars can still be won.

use super::Advice;
use super::exact::{Solution, solve};
use crate::Watch;
use crate::battle::{Action, Battle};

/// The first action of the best line that the solver has found when `watch` stops it.
pub fn exact_advice(battle: &Battle, watch: &dyn Watch) -> Option<Advice> {
    let solution = solve(battle.state(), battle.seed(), watch);
    let action = *solution.line.actions.first()?;
    let reason = effect(battle, action).into_iter().chain([outcome(&solution)]).collect::<Vec<_>>().join(" ");
    Some(Advice { action, reason })
}

/// What `action` does about this round's blows, if it does anything.
fn effect(battle: &Battle, action: Action) -> Option<String> {
    let dice = battle.open_dice()?;
    let without = dice.preview(None);
    let with = dice.preview(Some(action));
    let is_saved = |&hero: &_| without.after.health(hero) == 0 && with.after.health(hero) > 0;
    if let Some(hero) = battle.state().party().find(is_saved) {
        return Some(format!("That saves the {hero}."));
    }
    let kills = without.struck.borg_left() - with.struck.borg_left();
    if kills > 1 {
        return Some(format!("With the blast, that kills {kills} Borg."));
    }
    let stopped = without.intent_of(action.target()?).filter(|intent| with.intent_of(intent.borg).is_none())?;
    Some(format!("That kills it before it hits the {} for {}.", stopped.victim, stopped.damage))
}

/// How the best line ends, in a sentence.
pub fn outcome(Solution { line, is_proven }: &Solution) -> String {
    match (line.score(), is_proven) {
        (Some(score), true) => format!("The best play wins in {score}."),
        (Some(score), false) => format!("The best play found wins in {score}, but there may be a better one."),
        (None, true) => "The battle cannot be won.".to_owned(),
        (None, false) => "No way to win was found, but there may be one.".to_owned(),
    }
}

impl Battle {
    /// Whether the player is told as he goes if three stars can still be won. A mission teaches, so it always tells. A
    /// daily battle would fall to Undo and retry, so it tells only once the player has had help.
    pub fn tells_of_stars(&self) -> bool {
        self.open_dice().is_some()
            && self.setup().par_rounds().is_some()
            && (self.setup().date().is_none() || self.credit().is_helped())
    }
}
