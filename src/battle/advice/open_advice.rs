//! The solver's answers to a player: the best action with its reason, and whether three stars can still be won.

use super::exact::{Solution, solve};
use super::{Advice, Effect, Reason};
use crate::Watch;
use crate::battle::{Action, Battle};

/// The first action of the best line that the solver has found when `watch` stops it.
pub fn exact_advice(battle: &Battle, watch: &dyn Watch) -> Option<Advice> {
    let Solution { line, is_proven } = solve(battle.state(), battle.seed(), watch);
    let action = *line.actions.first()?;
    let reason = Reason::BestLine { effect: effect(battle, action), score: line.score(), is_proven };
    Some(Advice { action, reason })
}

/// What `action` does about this round's blows, if it does anything.
fn effect(battle: &Battle, action: Action) -> Option<Effect> {
    let dice = battle.open_dice()?;
    let without = dice.preview(None);
    let with = dice.preview(Some(action));
    let is_saved = |&hero: &_| without.after.health(hero) == 0 && with.after.health(hero) > 0;
    if let Some(hero) = battle.state().party().find(is_saved) {
        return Some(Effect::Saves(hero));
    }
    let kills = without.struck.borg_left() - with.struck.borg_left();
    if kills > 1 {
        return Some(Effect::KillsSeveral(kills));
    }
    let stopped = without.intent_of(action.target()?).filter(|intent| with.intent_of(intent.borg).is_none())?;
    Some(Effect::Stops(stopped))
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
