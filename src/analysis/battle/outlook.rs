//! The chance to win at each moment of the battle.

use std::collections::HashMap;

use crate::Watch;
use crate::battle::advice::outlook::Chances;
use crate::battle::{Battle, State};
use crate::platform::threads::{Job, Workers};
use crate::session::{GameId, Open, Revision};

/// The estimates for one battle's states, which stay valid through Undo and Redo.
pub struct Outlook {
    workers: Workers,
    battle: Option<GameId>,
    known: HashMap<State, Chances>,
    /// The job for the states that one revision of the battle lacked.
    job: Option<(Revision, Job<(State, Chances)>)>,
}

impl Outlook {
    pub fn new(workers: Workers) -> Self {
        Self { workers, battle: None, known: HashMap::new(), job: None }
    }

    pub fn chances(&self, state: &State) -> Option<&Chances> {
        self.known.get(state)
    }

    /// Stops the estimates that are under way. The next update asks for them again.
    pub fn pause(&mut self) {
        self.job = None;
    }

    /// Collects finished estimates, and asks for the missing ones, starting with the present state.
    pub fn update(&mut self, battle: &Open<Battle>) {
        if self.battle != Some(battle.id()) {
            *self = Self { battle: Some(battle.id()), ..Self::new(self.workers.clone()) };
        }
        if let Some((revision, job)) = &mut self.job {
            self.known.extend(job.drain());
            if *revision == battle.revision() {
                return;
            }
        }
        let order = (0..=battle.played()).rev().chain(battle.played() + 1..=battle.all_turns().len());
        let states = order.map(|turns| battle.state_after(turns));
        let wanted: Vec<State> = states.filter(|state| !self.known.contains_key(state)).cloned().collect();
        let chances = if battle.setup().mission().is_some() { Chances::with_advisor } else { Chances::of };
        let job = self.workers.stream("odds", move |reporter| {
            for state in wanted.into_iter().take_while(|_| !reporter.stopped()) {
                reporter.send((state.clone(), chances(&state)));
            }
        });
        self.job = Some((battle.revision(), job));
    }
}
