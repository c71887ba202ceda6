//! Figures for designing an encounter: its win rate by the number of Borg, and the health that gives a wanted rate.
//!
//! More Borg health makes a battle harder, so the health for a wanted win rate can be found by bisection. The search
//! runs over the sum of the two ends of the health range, and keeps the range's width. One step of that sum raises one
//! end by a point, and so the mean by half a point: twice as fine as moving both ends together.
//!
//! Each rate is an estimate from simulated battles, and bisection goes wrong where noise makes a harder encounter look
//! easier. So all encounters are measured with the same dice, which makes that rare. The answer is the nearest of all
//! the encounters that were tried, not merely the last. Where no health reaches the wanted rate, the search ends at a
//! limit, and the rate that it returns shows how near it came.

use super::{Policy, odds};
use crate::Watch;
use crate::battle::{Encounter, Party, Setup, Span};
use crate::watch::StopOnly;

/// The seed that all measurements share, so that a harder encounter seldom measures as easier.
const DICE: u64 = 0xBA1A;

fn win_rate(encounter: Encounter, party: Party, policy: Policy, battles: u64, watch: &dyn Watch) -> f64 {
    odds(Setup::Rolled(encounter, party), policy, DICE, battles, &StopOnly(watch)).win_rate()
}

/// The win rate for each number of Borg from 1, until it has fallen to nothing past the present one.
pub fn rates_by_borg(encounter: Encounter, party: Party, policy: Policy, watch: &dyn Watch) -> Vec<f64> {
    const BATTLES: u64 = 3000;
    let mut rates = Vec::new();
    while let Ok(next) = Encounter::new(rates.len() + 1, encounter.health(), encounter.hit()) {
        let hopeless = rates.last() == Some(&0.0);
        if watch.stopped() || (hopeless && next.borg() > encounter.borg()) {
            break;
        }
        rates.push(win_rate(next, party, policy, BATTLES, watch));
    }
    rates
}

/// The encounter that comes nearest to a wanted win rate.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Balanced {
    pub encounter: Encounter,
    pub rate: f64,
    /// Whether the rate is near enough to the wanted one for the encounter to be used.
    pub is_close: bool,
}

/// The encounter whose Borg health comes nearest to the `wanted` win rate.
/// The health range keeps its width, to within one, as far as the limits allow.
pub fn balance(encounter: Encounter, party: Party, policy: Policy, wanted: f64, watch: &dyn Watch) -> Option<Balanced> {
    const TOLERANCE: f64 = 0.05;
    const BATTLES: u64 = 20_000;
    let width = encounter.health().high - encounter.health().low;
    // These bound the sum of the range's two ends.
    let mut low = 2;
    let mut high = 2 * Encounter::MAX_HEALTH + 1;
    let steps = high.ilog2() + 1;
    let mut tried: Vec<(Encounter, f64)> = Vec::new();
    while low < high {
        let sum = low.midpoint(high);
        let least = (sum.saturating_sub(width) / 2).max(1).max(sum.saturating_sub(Encounter::MAX_HEALTH));
        let trial = Encounter::new(encounter.borg(), Span::new(least, sum - least), encounter.hit()).ok()?;
        let rate = win_rate(trial, party, policy, BATTLES, watch);
        if watch.stopped() {
            return None;
        }
        tried.push((trial, rate));
        watch.report(tried.len() as f32 / steps as f32);
        if rate > wanted { low = sum + 1 } else { high = sum }
    }
    let miss = |rate: f64| (rate - wanted).abs();
    let (encounter, rate) = tried.into_iter().rev().min_by(|a, b| miss(a.1).total_cmp(&miss(b.1)))?;
    Some(Balanced { encounter, rate, is_close: miss(rate) <= TOLERANCE })
}
