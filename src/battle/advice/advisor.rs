//! Picks an action by playing each candidate out many times, with dice of its own.
//!
//! A battle has too many futures to search, so the advisor samples them. It plays a candidate action, lets the rules of
//! thumb in `quick` finish the battle, and averages the worth of many such play-outs. That picks the best first step
//! for a player who follows the rules of thumb afterwards. Their own choice is always a candidate, so, sampling error
//! aside, the advice is no worse than theirs.
//!
//! Two things make a small sample enough. All candidates get the same dice, so the gap between two of them comes mostly
//! from the actions and little from luck. And the work is spent by successive halving: each heat has an equal share,
//! and drops the worse half, so most play-outs go to the few candidates that are hard to tell apart.
//!
//! Sampling cannot tell a sure win from a very likely one, so `sure_win` looks for those exactly, and has the last
//! word.
//!
//! The advisor is given only a [`State`], which holds no seed, so it cannot see the coming rolls. Its own dice are
//! fixed and its budget is counted in work, not time, so a state gets the same advice on every machine.

use super::trial::Trial;
use super::{Forecast, Reason, quick, sure_win, trial};
use crate::Watch;
use crate::battle::{Action, Borg, Class, Deed, State};

/// The budget for one piece of advice, in the units of [`trial::work_between`].
pub(super) const WORK: usize = 1_500_000;
/// With more kinds of Borg than this, only the weakest are weighed as targets.
const MOST_TARGETS: usize = 10;

/// A recommended action.
#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    /// The action that the advisor recommends.
    pub action: Action,
    /// What speaks for the action.
    pub reason: Reason,
}

/// One of the best actions.
#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    /// The action, and what speaks for it.
    pub advice: Advice,
    /// The chance to win after the action, with the rules of thumb from there on. Only a sure win has 1.
    pub chance: f64,
}

/// The best action found. There is none once the battle is over, or if `watch` stops the search.
pub fn advise(state: &State, watch: &dyn Watch) -> Option<Advice> {
    advice(state, best_action(state, WORK, watch)?)
}

/// The action that comes out best within a budget of `work`.
pub(super) fn best_action(state: &State, work: usize, watch: &dyn Watch) -> Option<Action> {
    ranked(state, work, watch)?.first().copied()
}

/// The action that [`advise`] gives, and the two next best.
pub fn best_choices(state: &State, watch: &dyn Watch) -> Option<Vec<Choice>> {
    const SHOWN: usize = 3;
    // A sample cannot prove a chance of 0 or 1, so an estimate stays this far from both.
    const DOUBT: f64 = 0.001;
    let mut trials: Vec<Trial> = ranked(state, WORK, watch)?.into_iter().take(SHOWN).map(Trial::new).collect();
    trial::run(&mut trials, state, 2 * WORK);
    trials.get_mut(1..)?.sort_by(|a, b| b.win_rate().total_cmp(&a.win_rate()));
    let choice = |trial: &Trial| {
        let is_sure = sure_win::follows(state, trial.action);
        let chance = if is_sure { 1.0 } else { trial.win_rate().clamp(DOUBT, 1.0 - DOUBT) };
        Some(Choice { advice: advice(state, trial.action)?, chance })
    };
    trials.iter().map(choice).collect()
}

/// Every candidate action, the best first. There is no ranking if `watch` stops the search.
fn ranked(state: &State, work: usize, watch: &dyn Watch) -> Option<Vec<Action>> {
    let mut trials: Vec<Trial> = candidates(state).into_iter().map(Trial::new).collect();
    // Each heat gives its candidates the same dice, and the better half go on.
    let heats = trials.len().next_power_of_two().ilog2().max(1) as usize;
    let mut running = trials.len();
    for heat in 1..=heats {
        if running > 1 {
            trial::run(&mut trials[..running], state, work / heats);
        }
        if watch.stopped() {
            return None;
        }
        watch.report(heat as f32 / heats as f32);
        trials[..running].sort_by(|a, b| b.worth.total_cmp(&a.worth));
        running = running.div_ceil(2);
    }
    let mut actions: Vec<Action> = trials.iter().map(|trial| trial.action).collect();
    // The play-outs prize health, so they would put a win off, or risk it, for the sake of a Heal.
    let keeps_sure_win = |&best: &Action| best != Action::Heal && sure_win::follows(state, best);
    if let Some(sure) = sure_win::first_action(state)
        && !actions.first().is_some_and(keeps_sure_win)
    {
        actions.retain(|&action| action != sure);
        actions.insert(0, sure);
    }
    Some(actions)
}

fn advice(state: &State, action: Action) -> Option<Advice> {
    Some(Advice { action, reason: reason(state, action)? })
}

/// Every allowed action, the rule of thumb's first. Borg of equal health are one target.
fn candidates(state: &State) -> Vec<Action> {
    let mut targets: Vec<Borg> = state.living_borg().collect();
    targets.sort_by_key(|borg| borg.health);
    targets.dedup_by_key(|borg| borg.health);
    targets.truncate(MOST_TARGETS);
    let mut actions: Vec<Action> = quick::choose(state).into_iter().collect();
    for (hero, target) in Class::ALL.into_iter().flat_map(|hero| targets.iter().map(move |borg| (hero, borg.id))) {
        for action in [Action::Attack(hero, target), Action::special(hero, target)] {
            if state.check(action).is_ok() && !actions.contains(&action) {
                actions.push(action);
            }
        }
    }
    actions
}

/// What speaks for `action`, if it is allowed.
fn reason(state: &State, action: Action) -> Option<Reason> {
    let forecast = Forecast::of(state, action).ok()?;
    if sure_win::follows(state, action) && (forecast.kill_chance < 1.0 || state.borg_left() > 1) {
        return Some(Reason::SureWin);
    }
    let Some(target) = action.target() else { return Some(Reason::Heals(forecast.mean_effect)) };
    let health = state.one_borg(target).health;
    let weakest = state.living_borg().all(|borg| borg.health >= health);
    Some(match forecast.kill_chance {
        1.0 if state.borg_left() == 1 => Reason::KillsLast(target),
        1.0 => Reason::Kills(target),
        chance if chance > 0.0 => Reason::MayKill { target, chance },
        _ if action.deed() != Deed::Attack => Reason::WastesNothing { target, health, damage: forecast.amount },
        _ if weakest => Reason::Weakest { target, health },
        _ => Reason::WearsDown { target, health },
    })
}
