//! The two ways in which the computer plays an expedition: as well as it can, and greedily.

use std::cmp::Reverse;

use super::{Company, Offer};
use crate::battle::advice::exact::{Plan, Solution, solve};
use crate::battle::rules::dice::Seeded;
use crate::battle::{Action, Member, State};
use crate::{Unwatched, Watch};

/// The fight that the computer takes among those on offer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BestOffer {
    pub choice: usize,
    /// The best line in that fight.
    pub solution: Solution,
}

/// Solves each fight on offer, and takes the one that leaves `company` strongest once it has its reward.
pub fn best_offer(offers: &[Offer], company: Company, watch: &dyn Watch) -> Option<BestOffer> {
    let weigh = |(choice, offer): (usize, &Offer)| {
        let solution = solve(&offer.against(company).start(), offer.seed, watch);
        let reward = offer.reward.filter(|_| solution.line.score().is_some());
        (strength(company.after(&solution.line.end).rewarded(reward)), BestOffer { choice, solution })
    };
    offers.iter().enumerate().map(weigh).min_by_key(|&(strength, _)| Reverse(strength)).map(|(_, best)| best)
}

/// Plays a fight to its end by asking the solver before each action, just as a player who follows every hint does.
pub fn play_well(start: &State, seed: u64) -> Plan {
    play(start, seed, |state| solve(state, seed, &Unwatched).line.actions.first().copied())
}

/// The number of living heroes, and then what they have, counted in health.
fn strength(company: Company) -> (usize, u32) {
    const POINT: u32 = 5;
    const EDGE: u32 = 20;
    // Health past this is seldom needed in one fight, so it counts for half.
    const AMPLE: u32 = 40;
    let worth = |Member { health, points, edge, .. }| {
        health.min(AMPLE).midpoint(health) + POINT * points + EDGE * u32::from(edge)
    };
    (company.living().count(), company.living().map(worth).sum())
}

/// Plays a fight to its end. Each action makes the most kills, and then the most damage, that one action can.
pub fn play_greedily(start: &State, seed: u64) -> Plan {
    play(start, seed, |state| state.actions().min_by_key(|&action| Reverse(harm(state, action, seed))))
}

fn play(start: &State, seed: u64, choose: impl Fn(&State) -> Option<Action>) -> Plan {
    let mut line = Plan { actions: Vec::new(), end: start.clone() };
    while let Some(action) = choose(&line.end) {
        line.end = line.end.after(action, Seeded(seed));
        line.actions.push(action);
    }
    line
}

/// The number of Borg that an action kills, and the health that it takes from them, blasts included.
fn harm(state: &State, action: Action, seed: u64) -> (usize, u32) {
    let health = |state: &State| state.living_borg().map(|borg| borg.health).sum::<u32>();
    let after = state.before_answer(action, Seeded(seed));
    (state.borg_left() - after.borg_left(), health(state) - health(&after))
}
