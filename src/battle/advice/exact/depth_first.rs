//! The search for battles with adapters, shields or bombs, in which the order of the blows matters.
//!
//! It plays by the real rules, depth first, and visits no state twice. For each state it works out a *prospect*: the
//! earliest round in which a win could come, and the most that the heroes could have left by then. That assumes that no
//! blow is blocked or wasted, and that each living bomb's blast lands in full. The most promising child goes first, and
//! a state whose prospect is no better than the best win so far is cut. What is left when the search ends is proven.
//!
//! Which of several equal wins it finds decides the route of an expedition, so that is part of what a seed gives.

use std::cmp::Reverse;

use arrayvec::ArrayVec;
use foldhash::HashSet;

use super::line::{Limit, Plan, Reserves};
use super::potential::{Potentials, heals_left};
use crate::Watch;
use crate::battle::missions::score::Score;
use crate::battle::rules::dice::{Dice, Seeded};
use crate::battle::{Action, Borg, BorgId, BorgKind, Class, Healer, State};

/// What a search is after, among the wins within its limit.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wish {
    AnyWin,
    FewestRounds,
    MostReserves,
}

impl Wish {
    /// The number of states after which a search gives up. A million take about 70 MB. The reserves only break a tie, and
    /// proving them could take a hundred times as long as proving the rounds.
    fn most_states(self) -> usize {
        if self == Self::MostReserves { 6_000 } else { 1_500_000 }
    }
}

/// What a search has found.
pub struct Found {
    pub line: Option<Plan>,
    /// Whether no win within the limit meets the wish better, or there is none.
    pub is_proven: bool,
}

/// The best that may follow from a state.
#[derive(Clone, Copy)]
struct Prospect {
    round: u32,
    reserves: Reserves,
    /// How much more than is needed the heroes could deal by that round. It only orders the states.
    spare_damage: u32,
}

/// A state that waits for its visit.
struct Waiting {
    prospect: Prospect,
    /// The number of actions before `action`, which leads to `state`.
    depth: usize,
    action: Action,
    state: State,
}

/// All that tells two states of one battle apart, in a tenth of their size.
#[derive(PartialEq, Eq, Hash)]
struct Key {
    round: u32,
    heroes: [(u8, u8); Class::ALL.len()],
    borg: [u16; BorgKind::MAX_BORG],
}

impl Key {
    fn of(state: &State) -> Self {
        // A Borg's health is below 2^14, which leaves two bits for the hero to whom it has adapted.
        const HEALTH_BITS: u32 = 14;
        let heroes = Class::ALL
            .map(|hero| (state.health(hero) as u8, 2 * state.points(hero) as u8 + u8::from(state.is_ready(hero))));
        let mut borg = [0; BorgKind::MAX_BORG];
        for living in state.living_borg() {
            let adapted_to = state.adapted_to(living.id).map_or(0, |hero| hero as u16 + 1);
            borg[living.id.index()] = living.health as u16 | adapted_to << HEALTH_BITS;
        }
        Self { round: state.round(), heroes, borg }
    }
}

/// The tables that the searches from one state share.
pub struct DepthFirst {
    start: State,
    dice: Seeded,
    potentials: Potentials,
    /// Each Borg's hit in each round of the potentials, the lightest first.
    hits: Vec<Vec<(u32, BorgId)>>,
}

impl DepthFirst {
    /// `start` must have kinds of Borg, and must not be over. No search may go past `last_round`.
    pub fn new(start: &State, seed: u64, last_round: Option<u32>) -> Self {
        let mut dice = Seeded(seed);
        let potentials = Potentials::new(start, dice, 3, last_round);
        let hits = (start.round()..).take(potentials.horizon).map(|round| {
            let hit = |id| (dice.borg_hit(round, id, start.living_heroes(), start.hit()).1, id);
            let mut hits: Vec<(u32, BorgId)> = start.living_borg().map(|borg| borg.id).map(hit).collect();
            hits.sort_unstable();
            hits
        });
        Self { hits: hits.collect(), start: start.clone(), dice, potentials }
    }

    /// Looks for the win within `limit` that meets `wish` best.
    pub fn search(&mut self, mut limit: Limit, wish: Wish, watch: &dyn Watch) -> Found {
        const STATES_BETWEEN_CHECKS: usize = 256;
        let mut best: Option<Plan> = None;
        let mut to_beat: Option<Reserves> = None;
        let mut seen = HashSet::default();
        let mut stack: Vec<Waiting> = Vec::new();
        let mut line: Vec<Action> = Vec::new();
        let mut state = self.start.clone();
        for visits in 1_usize.. {
            if seen.len() > wish.most_states() || (visits.is_multiple_of(STATES_BETWEEN_CHECKS) && watch.stopped()) {
                return Found { line: best, is_proven: false };
            }
            let first_child = stack.len();
            for action in state.actions() {
                let child = state.after(action, self.dice);
                if child.winner().is_none() {
                    if let Some(prospect) = self.prospect(&child, limit)
                        && prospect.may_beat(limit, to_beat)
                        && seen.insert(Key::of(&child))
                    {
                        stack.push(Waiting { prospect, depth: line.len(), action, state: child });
                    }
                } else if Score::of(&child).is_some_and(|score| limit.is_met_by(score))
                    && to_beat < Some(Reserves::of(&child))
                {
                    match wish {
                        Wish::AnyWin => {}
                        Wish::FewestRounds => limit.rounds = Some(child.round() - 1),
                        Wish::MostReserves => to_beat = Some(Reserves::of(&child)),
                    }
                    best = Some(Plan { actions: [&line[..], &[action]].concat(), end: child });
                }
            }
            if wish == Wish::AnyWin && best.is_some() {
                break;
            }
            stack[first_child..].sort_by_key(|child| child.prospect.promise(wish));
            // A win may have raised the bar since a state was put on the stack.
            let Some(next) = std::iter::from_fn(|| stack.pop()).find(|next| next.prospect.may_beat(limit, to_beat))
            else {
                break;
            };
            line.truncate(next.depth);
            line.push(next.action);
            state = next.state;
        }
        Found { line: best, is_proven: true }
    }

    /// The prospect of a state that is not over. There is none if no win within `limit` can follow.
    fn prospect(&mut self, state: &State, limit: Limit) -> Option<Prospect> {
        let spare_lives = limit.deaths.checked_sub(state.deaths())? as u32;
        let heroes = state.heroes();
        let potential = self.potentials.of(heroes, state.round());
        let needs = damage_needed(state);

        // By each round's end only the Borg that need least can be dead, and the others deal at least the lightest hits.
        let mut round = state.round();
        let mut dead = 0;
        let mut spent = 0;
        let mut hits = 0;
        let mut spare_damage = 0;
        for (&damage, hits_of_round) in
            potential.iter().zip(&self.hits).skip((round - self.potentials.first_round) as usize)
        {
            while dead < needs.len() && spent + needs[dead] <= u32::from(damage) {
                spent += needs[dead];
                dead += 1;
            }
            if dead == needs.len() {
                spare_damage = u32::from(damage) - spent;
                break;
            }
            let of_living = hits_of_round.iter().filter(|&&(_, borg)| state.one_borg(borg).health > 0);
            hits += of_living.take(needs.len() - dead).map(|&(hit, _)| hit).sum::<u32>();
            round += 1;
        }

        let healers_turns = match limit.rounds {
            Some(last) => last.checked_sub(state.round())? + u32::from(state.is_ready(Class::Healer)),
            None => u32::MAX,
        };
        let heals = heals_left(&heroes).min(healers_turns);
        let living = state.living_heroes().len() as u32;
        let health: u32 = state.living_heroes().iter().map(|&hero| state.health(hero)).sum();
        // The hit that kills a hero may be harder than the health that he has left.
        let loss = hits.saturating_sub(spare_lives * state.hit().high);
        if health + heals * living * Healer::HEAL.high < loss + living.saturating_sub(spare_lives) {
            return None;
        }
        let reserves = Reserves::of(state).at_most_after(loss, heals, living);
        Some(Prospect { round, reserves, spare_damage })
    }
}

impl Prospect {
    fn may_beat(self, limit: Limit, to_beat: Option<Reserves>) -> bool {
        limit.rounds.is_none_or(|last| self.round <= last) && to_beat < Some(self.reserves)
    }

    /// A key that sorts the more promising states last.
    fn promise(self, wish: Wish) -> impl Ord {
        (Reverse(self.round), (wish == Wish::MostReserves).then_some(self.reserves), self.spare_damage, self.reserves)
    }
}

/// The least damage that the heroes' own blows must deal for each further Borg to die.
fn damage_needed(state: &State) -> ArrayVec<u32, { BorgKind::MAX_BORG }> {
    let is_live_bomb = |borg: &Borg| borg.kind == BorgKind::Bomb && borg.health > 0;
    let mut needs = ArrayVec::<u32, _>::new();
    // Of two bombs side by side, one dies first and gets no blast from the other.
    let mut lost_blasts = 0;
    let mut bomb_before: Option<(BorgId, u32)> = None;
    for borg in state.living_borg() {
        let blasts =
            borg.id.neighbours().map(|neighbour| state.one_borg(neighbour)).filter(is_live_bomb).count() as u32;
        let need_after = |blasts: u32| borg.health.saturating_sub(blasts * BorgKind::BLAST);
        needs.push(need_after(blasts));
        if is_live_bomb(&borg) {
            let cost_of_losing_one = need_after(blasts.saturating_sub(1)) - need_after(blasts);
            if let Some((_, cost)) = bomb_before.filter(|(before, _)| before.number() + 1 == borg.id.number()) {
                lost_blasts += cost_of_losing_one.min(cost);
            }
            bomb_before = Some((borg.id, cost_of_losing_one));
        }
    }
    needs.sort_unstable();
    if let Some(last) = needs.last_mut() {
        *last += lost_blasts;
    }
    needs
}
