//! The questions about a battle that is being designed.

use std::rc::Rc;
use std::time::Duration;

use crate::analysis::Analysis;
use crate::battle::advice::balance::{Balanced, balance, rates_by_borg};
use crate::battle::advice::exact::{Solution, solve};
use crate::battle::{Battle, Design, Encounter, Odds, Party, Policy, Setup, odds};
use crate::platform::answers::Asked;
use crate::platform::clock::Deadline;
use crate::session::Autoplay;

/// What Balance is asked to do.
#[derive(Clone, Copy, PartialEq)]
pub struct BalanceRequest {
    pub encounter: Encounter,
    pub party: Party,
    pub play: Autoplay,
    /// The win rate to aim for.
    pub percent: f64,
}

/// Who plays the simulated battles. The advisor would be too slow, so its rules of thumb stand for good play.
fn policy(play: Autoplay) -> Policy {
    match play {
        Autoplay::Best => Policy::Quick,
        Autoplay::Plain => Policy::Script,
    }
}

impl Analysis {
    /// The best line for a player who sees the dice of `seed`. A first answer comes before the proof.
    pub fn best_line(&self, setup: Setup, seed: u64) -> Option<Rc<Solution>> {
        const BRIEFLY: Duration = Duration::from_millis(100);
        const THOROUGHLY: Duration = Duration::from_secs(5);
        let start = Battle::new(setup, seed).start().clone();
        let asked = self.answers.ask("design", (start.clone(), seed), move |reporter| {
            let search = |time| solve(&start, seed, &Deadline::within(reporter, time));
            let first = search(BRIEFLY);
            if first.is_proven {
                return Some(first);
            }
            reporter.send(first);
            Some(search(THOROUGHLY))
        });
        asked.answer
    }

    /// The par of a design, if the solver proves the fewest rounds that win it with no death.
    pub fn par_of(&self, design: Design) -> Option<u32> {
        let solution = self.best_line(Setup::Designed(design), design.seed)?;
        solution.line.score().filter(|score| solution.is_proven && score.deaths == 0).map(|score| score.rounds)
    }

    /// The odds of a setup over many seeds.
    pub fn odds(&self, setup: Setup, play: Autoplay) -> Asked<Odds> {
        const BATTLES: u64 = 20_000;
        self.answers.ask("odds", (setup, play), move |watch| Some(odds(setup, policy(play), 0, BATTLES, watch)))
    }

    /// The win rate of a setup with one Borg, with two, and so on.
    pub fn rates_by_borg(&self, setup: Setup, play: Autoplay) -> Option<Rc<Vec<f64>>> {
        let asked = self.answers.ask("odds by Borg", (setup, play), move |watch| {
            Some(rates_by_borg(setup.encounter(), setup.party(), policy(play), watch))
        });
        asked.answer
    }

    /// The range of health that comes nearest to a win rate.
    pub fn balance(&self, request: BalanceRequest) -> Asked<Balanced> {
        let BalanceRequest { encounter, party, play, percent } = request;
        self.answers
            .ask("balance", request, move |watch| balance(encounter, party, policy(play), percent / 100.0, watch))
    }
}
