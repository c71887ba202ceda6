//! The best play when every roll is known: the fewest deaths, and then the fewest rounds.
//!
//! A wounded Borg hits as hard as a whole one, so all that matters about a Borg is the round in which it dies. The
//! search therefore does not choose a target for each blow. A blow that kills nobody goes into a *bank*, and a blow that
//! kills takes from the bank the earlier blows that it needs. Most of the ways to spread wounds then become one node,
//! and the damage that a kill wastes is counted exactly.
//!
//! Every real line is a line of this looser game, so what the search rules out is impossible. What it finds is played
//! through the real rules before it is believed. With no deaths that always succeeds, since a Borg that falls earlier
//! than planned only leaves the heroes healthier.
//!
//! A *sweep* goes breadth first, an action at a time, within a limit of deaths and rounds. It keeps only the most
//! promising nodes of each layer. Narrow sweeps find good lines quickly, and each line tightens the limit for the next.
//! A sweep that is wide enough to keep every node is a proof.
//!
//! A bank is sound only while a Borg's wounds can be dealt in any order. Adapters, shields and bombs end that, so
//! `depth_first.rs` searches their battles.

mod bank;
mod bounds;
mod depth_first;
mod line;
mod node;
mod potential;
mod sweep;

pub use line::{Limit, Plan};

use self::depth_first::{DepthFirst, Found, Wish};
use self::line::Reserves;
use self::sweep::Solver;
use crate::Watch;
use crate::battle::advice::greedy::Greedy;
use crate::battle::missions::score::Score;
use crate::battle::{Action, State};

/// The number of nodes that each layer may keep, in one sweep after another.
const WIDTHS: [usize; 8] = [8, 32, 128, 512, 1 << 11, 1 << 13, 1 << 15, 1 << 18];

/// The best line that a search has found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    pub line: Plan,
    /// Whether no line has a better score. If this one loses, then the battle cannot be won.
    pub is_proven: bool,
}

/// Whether a battle can be won within a limit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reach {
    /// These actions do it.
    Yes(Vec<Action>),
    No,
    /// The search was stopped, or the battle is too large for it.
    Unknown,
}

/// The best line from `state` with the dice of `seed`. If `watch` stops the search, it is the best so far.
pub fn solve(state: &State, seed: u64, watch: &dyn Watch) -> Solution {
    let play = |player: Greedy| {
        let (actions, end) = player.play(state, seed);
        Plan { actions, end }
    };
    let mut best = Greedy::all().map(play).fold(play(Greedy::PLAIN), better);
    if state.has_kinds() && state.winner().is_none() {
        return solve_with_kinds(state, seed, best, watch);
    }
    let Some(mut solver) = Solver::new(state, seed, None) else {
        return Solution { line: best, is_proven: state.winner().is_some() };
    };
    let party = state.party().count();
    // No win has fewer deaths than this.
    let mut fewest_deaths = state.deaths();
    for width in WIDTHS {
        let mut deaths = fewest_deaths;
        while deaths < party && best.score().is_none_or(|score| deaths <= score.deaths) && !watch.stopped() {
            let to_beat = best.score().filter(|score| score.deaths == deaths);
            let limit = Limit { deaths, rounds: to_beat.map(|score| score.rounds - 1) };
            let swept = solver.sweep(limit, width, watch);
            let has_improved = swept.line.is_some();
            best = swept.line.into_iter().fold(best, better);
            if swept.is_exhaustive && deaths == fewest_deaths {
                fewest_deaths += 1;
                if fewest_deaths == party || best.score().is_some_and(|score| score.deaths == deaths) {
                    return Solution { line: best, is_proven: true };
                }
            }
            // A better line tightens the limit, which may let a sweep of the same width find another.
            if !has_improved {
                deaths += 1;
            }
        }
    }
    Solution { line: best, is_proven: false }
}

/// Improves on a `known` line. Of the wins with the best score it looks briefly for the one with the most reserves, which
/// an expedition carries into its next fight.
fn solve_with_kinds(state: &State, seed: u64, known: Plan, watch: &dyn Watch) -> Solution {
    let mut solver = DepthFirst::new(state, seed, None);
    let mut best = known;
    let mut is_proven = true;
    for deaths in state.deaths()..state.party().count() {
        let to_beat = best.score().filter(|score| score.deaths == deaths);
        let limit = Limit { deaths, rounds: to_beat.map(|score| score.rounds - 1) };
        let found = solver.search(limit, Wish::FewestRounds, watch);
        is_proven &= found.is_proven;
        best = found.line.unwrap_or(best);
        if let Some(score) = best.score().filter(|score| score.deaths <= deaths) {
            let limit = Limit { deaths: score.deaths, rounds: Some(score.rounds) };
            let thrifty = solver.search(limit, Wish::MostReserves, watch).line;
            best = thrifty.filter(|line| Reserves::of(&line.end) > Reserves::of(&best.end)).unwrap_or(best);
            break;
        }
    }
    Solution { line: best, is_proven }
}

fn better(one: Plan, other: Plan) -> Plan {
    std::cmp::min_by_key(one, other, Plan::rank)
}

/// Whether the battle can be won from `state` within `limit`, with the dice of `seed`.
pub fn reach(state: &State, seed: u64, limit: Limit, watch: &dyn Watch) -> Reach {
    if state.winner().is_some() {
        let is_met = Score::of(state).is_some_and(|score| limit.is_met_by(score));
        return if is_met { Reach::Yes(Vec::new()) } else { Reach::No };
    }
    if state.has_kinds() {
        return match DepthFirst::new(state, seed, limit.rounds).search(limit, Wish::AnyWin, watch) {
            Found { line: Some(line), .. } => Reach::Yes(line.actions),
            Found { is_proven: true, .. } => Reach::No,
            Found { .. } => Reach::Unknown,
        };
    }
    let Some(mut solver) = Solver::new(state, seed, limit.rounds) else { return Reach::Unknown };
    for width in WIDTHS {
        let swept = solver.sweep(limit, width, watch);
        match swept.line {
            Some(line) => return Reach::Yes(line.actions),
            None if swept.is_exhaustive => return Reach::No,
            None => {}
        }
    }
    Reach::Unknown
}
