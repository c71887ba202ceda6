//! Picks an action by playing each candidate out many times, with dice of its own.

use super::dice::Seeded;
use super::{Action, Borg, Class, Deed, Forecast, Hero, State, Winner, quick};
use crate::Watch;
use crate::random::keyed;
use crate::text::percent;

/// The work in one piece of advice, counted so that it does not depend on the machine's speed.
const WORK: usize = 1_500_000;
/// Fixed, so that the same position always gets the same advice.
const DICE: u64 = 0xAD71_50E5;
/// With more kinds of Borg than this, only the weakest are weighed as targets.
const MOST_TARGETS: usize = 10;
/// What a whole party's health, or all the Borg's, adds to the worth of a result. A win is 1.
const MARGIN_WORTH: f64 = 4.0;

/// A recommended action.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Advice {
    /// What to do.
    pub action: Action,
    /// Why, in a line.
    pub reason: String,
}

/// The best action found. There is none once the battle is over, or if `watch` stops the search.
pub fn advise(state: &State, watch: &dyn Watch) -> Option<Advice> {
    let mut trials: Vec<Trial> = candidates(state).into_iter().map(Trial::new).collect();
    // Each heat gives all candidates the same dice, then drops the worse half.
    let heats = trials.len().next_power_of_two().ilog2().max(1) as usize;
    for heat in 1..=heats {
        let mut spent = 0;
        while spent < WORK / heats && trials.len() > 1 {
            spent += trials.iter_mut().map(|trial| trial.play_once(state)).sum::<usize>();
        }
        if watch.stopped() {
            return None;
        }
        watch.report(heat as f32 / heats as f32);
        trials.sort_by(|a, b| b.worth.total_cmp(&a.worth));
        trials.truncate(trials.len().div_ceil(2));
    }
    let action = trials.first()?.action;
    Some(Advice { action, reason: reason(state, action)? })
}

/// One action's record over its play-outs.
pub(super) struct Trial {
    action: Action,
    games: u64,
    wins: u64,
    worth: f64,
}

impl Trial {
    pub fn new(action: Action) -> Self {
        Self { action, games: 0, wins: 0, worth: 0.0 }
    }

    pub fn win_rate(&self) -> f64 {
        self.wins as f64 / self.games.max(1) as f64
    }

    /// Returns the work that it took.
    pub fn play_once(&mut self, start: &State) -> usize {
        // The heroes' turns of a round cost about as much as this many Borg do.
        const ROUND_WORK: usize = 10;
        let mut dice = Seeded(keyed(DICE, self.games));
        let mut state = start.clone();
        state.act(self.action, &mut dice, &mut |_| {});
        quick::play_out(&mut state, dice);
        let won = state.winner() == Some(Winner::Heroes);
        let borg_health = |state: &State| f64::from(state.borg().map(|borg| borg.health).sum::<u32>());
        let party = f64::from(Class::ALL.map(|hero| state.health(hero)).iter().sum::<u32>());
        let whole_party = f64::from(Hero::MAX_HEALTH) * Class::ALL.len() as f64;
        // The margin tells actions apart where nearly every battle is won, or lost.
        let margin = party / whole_party - borg_health(&state) / borg_health(start).max(whole_party);
        self.games += 1;
        self.wins += u64::from(won);
        self.worth += f64::from(won) + MARGIN_WORTH * margin;
        (1 + state.round() - start.round()) as usize * (ROUND_WORK + state.borg().len())
    }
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

fn reason(state: &State, action: Action) -> Option<String> {
    let forecast = Forecast::of(state, action).ok()?;
    let Some(target) = action.target() else {
        return Some(format!(
            "It restores about {:.0} health in all, and a skill point to each hero.",
            forecast.mean_effect
        ));
    };
    let health = state.one_borg(target).health;
    let prize = if state.borg_left() == 1 { "and wins the battle" } else { "before it can strike again" };
    let weakest = state.living_borg().all(|borg| borg.health >= health);
    Some(match forecast.kill_chance {
        1.0 => format!("It is sure to kill {target} {prize}."),
        chance if chance > 0.0 => format!("It has a {} chance to kill {target}.", percent(chance)),
        _ if action.deed() != Deed::Attack => {
            format!("None of its {} damage is wasted on {target}, which has {health}.", forecast.amount)
        }
        _ if weakest => format!("{target} is the weakest, at {health} health, so it will fall soonest."),
        _ => format!("It wears {target} down from {health} health, and leaves weaker Borg to other blows."),
    })
}
