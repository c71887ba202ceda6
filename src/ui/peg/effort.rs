//! Shares time and memory among the window's searches.
//!
//! Any number may take a glance at once, but only one searches deeply. With the charts that the
//! coach keeps, that holds them all under 512 MB.

use std::sync::{Arc, Mutex, TryLockError};
use std::time::Duration;

use crate::peg::Jump;
use crate::peg::Position;
use crate::peg::solver::Target;
use crate::peg::solver::coach::{Verdict, decide};
use crate::watch::StopOnly;
use crate::{Deadline, Watch};

pub const GLANCE_MEMORY: usize = 4 << 20;
pub const DEEP_MEMORY: usize = 160 << 20;
pub const CHART_MEMORY: usize = 120 << 20;
const GLANCE_TIME: Duration = Duration::from_millis(150);
pub const DEEP_TIME: Duration = Duration::from_secs(3);
const LONGEST_WAIT: Duration = Duration::from_secs(6);

#[derive(Clone, Default)]
pub struct Effort {
    deep_turn: Arc<Mutex<()>>,
}

impl Effort {
    /// Runs `search` briefly. There is no glance at a board too large for one.
    pub fn glance<T>(position: &Position, watch: &dyn Watch, search: impl FnOnce(usize, &dyn Watch) -> T) -> Option<T> {
        const MOST_HOLES: usize = 20_000;
        (position.holes() <= MOST_HOLES)
            .then(|| search(GLANCE_MEMORY, &Deadline::within(&StopOnly(watch), GLANCE_TIME)))
    }

    /// Runs `search` when its turn comes, unless that takes too long or `watch` stops it first.
    pub fn deep<T>(&self, time: Duration, watch: &dyn Watch, search: impl FnOnce(usize, &dyn Watch) -> T) -> Option<T> {
        let stop_only = StopOnly(watch);
        let patience = Deadline::within(&stop_only, LONGEST_WAIT);
        while !patience.stopped() {
            match self.deep_turn.try_lock() {
                Err(TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(10)),
                // A turn that ended in a panic is as good as any.
                _turn => return Some(search(DEEP_MEMORY, &Deadline::within(watch, time))),
            }
        }
        None
    }

    /// A verdict by a glance or, failing that, by a deep search.
    pub fn decide(
        &self,
        position: &Position,
        target: Target,
        time: Duration,
        watch: &dyn Watch,
    ) -> (Verdict, Vec<Jump>) {
        let search = |memory, watch: &dyn Watch| decide(position, target, memory, watch);
        let glanced = Self::glance(position, watch, search).filter(|found| found.0 != Verdict::Unknown);
        glanced.or_else(|| self.deep(time, watch, search)).unwrap_or((Verdict::Unknown, Vec::new()))
    }

    /// Verdicts on many positions within a few seconds, the easy ones first.
    pub fn survey<K: Copy>(
        &self,
        keys: Vec<K>,
        position: impl Fn(K) -> Option<Position>,
        target: Target,
        watch: &dyn Watch,
        found: impl Fn(K, Verdict),
    ) {
        let all = Deadline::within(watch, DEEP_TIME + DEEP_TIME / 2);
        let settles = |key: K, deep: bool| {
            let Some(position) = position(key).filter(|_| !all.stopped()) else { return true };
            let search = |memory, watch: &dyn Watch| decide(&position, target, memory, watch).0;
            let verdict = if deep {
                self.deep(DEEP_TIME / 3, &StopOnly(&all), search)
            } else {
                Self::glance(&position, &all, search)
            };
            verdict.filter(|&verdict| verdict != Verdict::Unknown).map(|verdict| found(key, verdict)).is_some()
        };
        let hard: Vec<K> = keys.into_iter().filter(|&key| !settles(key, false)).collect();
        hard.into_iter().for_each(|key| _ = settles(key, true));
    }
}
