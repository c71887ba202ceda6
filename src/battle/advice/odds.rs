//! Estimates a policy's chance to win, by playing many battles through the real rules.
//!
//! Each battle's dice are a fixed function of the seed and the battle's number. The battles are thus independent
//! samples, and it does not matter which thread plays which. They are played in batches, whose results are whole
//! numbers that are only added up, so the total is the same in any order and on any number of threads.
//!
//! The win rate of a sample is uncertain, and [`Odds::interval`] says by how much. It uses Wilson's interval, because
//! the usual normal one shrinks to nothing when every battle is won or lost, and lopsided encounters are common.

use std::sync::atomic::{AtomicU64, Ordering};

use rayon::prelude::*;

use super::Policy;
use crate::Watch;
use crate::battle::rules::dice::Seeded;
use crate::battle::{Setup, State, Winner};
use crate::random::keyed;
use crate::watch::StopOnly;

/// The results of many battles.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Odds {
    /// The battles that were played to the end.
    pub battles: u64,
    /// The battles that the heroes won.
    pub wins: u64,
    /// For each number of rounds, the battles that lasted so long.
    pub rounds: Vec<u64>,
}

impl Odds {
    /// The share of the battles that the heroes won, from 0 to 1.
    pub fn win_rate(&self) -> f64 {
        self.wins as f64 / self.battles.max(1) as f64
    }

    /// Wilson's 95% interval for the win rate.
    pub fn interval(&self) -> [f64; 2] {
        const Z_95: f64 = 1.959_964;
        let battles = self.battles.max(1) as f64;
        let rate = self.win_rate();
        let pull = Z_95 * Z_95 / battles;
        let centre = (rate + pull / 2.0) / (1.0 + pull);
        let half = (pull * rate * (1.0 - rate) + pull * pull / 4.0).sqrt() / (1.0 + pull);
        [(centre - half).clamp(0.0, rate), (centre + half).clamp(rate, 1.0)]
    }

    /// The average number of rounds in a battle. The round in which a battle ends counts.
    pub fn mean_rounds(&self) -> f64 {
        let total: u64 = self.rounds.iter().zip(0..).map(|(battles, rounds)| battles * rounds).sum();
        total as f64 / self.battles.max(1) as f64
    }

    /// Counts a battle that ended in `end`. One that was stopped before its end is left out.
    fn record(&mut self, end: &State) {
        let Some(winner) = end.winner() else { return };
        let rounds = end.round() as usize;
        self.rounds.resize(self.rounds.len().max(rounds + 1), 0);
        self.rounds[rounds] += 1;
        self.battles += 1;
        self.wins += u64::from(winner == Winner::Heroes);
    }

    fn merged(mut self, other: Self) -> Self {
        self.rounds.resize(self.rounds.len().max(other.rounds.len()), 0);
        for (sum, more) in self.rounds.iter_mut().zip(other.rounds) {
            *sum += more;
        }
        Self { battles: self.battles + other.battles, wins: self.wins + other.wins, rounds: self.rounds }
    }
}

/// Plays `battles` battles on rayon's threads. A seed gives the same result on any number of them.
/// If `watch` stops it, the result holds the battles that were finished.
pub fn odds(setup: impl Into<Setup>, policy: Policy, seed: u64, battles: u64, watch: &dyn Watch) -> Odds {
    let setup: Setup = setup.into();
    if setup.is_plain() {
        // This path is faster: its party is a constant, for which the compiler specialises the rules.
        let encounter = setup.encounter();
        return simulate(|dice| State::rolled(encounter, dice), policy, seed, battles, watch);
    }
    simulate(|dice| setup.start(dice), policy, seed, battles, watch)
}

/// Plays `battles` battles, each from the state that `start` makes of its dice.
fn simulate(
    start: impl Fn(Seeded) -> State + Sync,
    policy: Policy,
    seed: u64,
    battles: u64,
    watch: &dyn Watch,
) -> Odds {
    const QUICK_BATCH: u64 = 1000;
    let batch = if policy == Policy::Advisor { 1 } else { QUICK_BATCH };
    let done = AtomicU64::new(0);
    let play_batch = |index: u64| {
        let mut odds = Odds::default();
        for battle in (index * batch..battles).take(batch as usize) {
            let dice = Seeded(keyed(keyed(seed, 0), battle));
            let mut state = start(dice);
            policy.play_out(&mut state, dice, &StopOnly(watch));
            odds.record(&state);
        }
        watch.report((done.fetch_add(odds.battles, Ordering::Relaxed) + odds.battles) as f32 / battles as f32);
        odds
    };
    let batches = (0..battles.div_ceil(batch)).into_par_iter();
    batches.map(|index| (!watch.stopped()).then(|| play_batch(index))).while_some().reduce(Odds::default, Odds::merged)
}
