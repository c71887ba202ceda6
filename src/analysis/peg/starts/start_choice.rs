//! The empty hole and the goal of a new board, and what the solver says of each choice.

use std::collections::HashMap;
use std::sync::Arc;

use crate::analysis::peg::{Answer, Asker, Candidate, PegAnalysis, Query, Scheduler};
use crate::peg::solver::{Target, Verdict, possible_finishes};
use crate::peg::{Hole, Position, State};
use crate::platform::threads::Job;

/// The most holes for which every hole gets a verdict. On a larger board only the chosen holes are judged.
const MOST_HOLES_TO_JUDGE: usize = 2500;

/// The solver's verdicts on holes, either all as the empty hole or all as the finish.
#[derive(Default)]
struct HoleVerdicts {
    known: HashMap<Hole, Verdict>,
    jobs: Vec<Job<Answer>>,
}

impl HoleVerdicts {
    fn ask(&mut self, position: &Arc<Position>, candidates: Vec<Candidate>, scheduler: &Scheduler) {
        let query = Query::Verdicts { position: Arc::clone(position), candidates, target: Target::Pegs(1) };
        self.jobs.push(scheduler.ask(Asker::Foreground, query));
    }

    /// Stores the verdicts that have arrived, and drops the jobs that are done.
    fn collect(&mut self) {
        for answer in self.jobs.iter_mut().flat_map(Job::drain) {
            if let Answer::Verdict(Candidate::EmptyHole(hole) | Candidate::Finish(hole), verdict) = answer {
                self.known.insert(hole, verdict);
            }
        }
        self.jobs.retain(Job::is_running);
    }

    /// The verdict on `hole`, or `None` while the solver may still find one.
    fn get(&self, hole: Hole) -> Option<Verdict> {
        self.known.get(&hole).copied().or(self.jobs.is_empty().then_some(Verdict::Unknown))
    }
}

/// A full board with one empty hole and perhaps a goal hole, which gives way to another where it cannot be reached.
pub struct StartChoice {
    scheduler: Scheduler,
    position: Arc<Position>,
    empty: Hole,
    /// The board's own goal hole, or the one that the player chose.
    preferred_finish: Option<Hole>,
    /// The holes that parity allows as the finish, in the order in which they replace an impossible preferred finish.
    /// They are not worked out until somebody wants a finish.
    allowed: Option<Vec<Hole>>,
    starts: HoleVerdicts,
    finishes: HoleVerdicts,
}

impl StartChoice {
    pub fn new(usual: Arc<Position>, analysis: &PegAnalysis) -> Self {
        let empty = usual.cells().find(|cell| cell.state == State::Empty).map_or(Hole::new(0, 0), |cell| cell.hole);
        let mut choice = Self {
            scheduler: analysis.scheduler.clone(),
            preferred_finish: usual.goal().hole(),
            position: usual,
            empty,
            allowed: None,
            starts: HoleVerdicts::default(),
            finishes: HoleVerdicts::default(),
        };
        choice.judge_start();
        if choice.judges_every_hole() {
            let holes = choice.position.cells().map(|cell| Candidate::EmptyHole(cell.hole)).collect();
            choice.starts.ask(&choice.position, holes, &choice.scheduler);
        }
        choice
    }

    /// Takes in the verdicts that have arrived.
    pub fn update(&mut self) {
        self.starts.collect();
        self.finishes.collect();
    }

    /// The board, full but for the chosen hole. Its goal is still the usual one.
    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn empty(&self) -> Hole {
        self.empty
    }

    /// The preferred finish or, if that is out of reach, the first allowed hole that may be reached.
    pub fn finish(&self) -> Option<Hole> {
        let others = self.allowed.iter().flatten().copied().take(MOST_HOLES_TO_JUDGE);
        [self.preferred_finish?]
            .into_iter()
            .chain(others)
            .find(|&hole| self.finish_verdict(hole) != Some(Verdict::Losing))
    }

    pub fn judges_every_hole(&self) -> bool {
        self.position.holes() <= MOST_HOLES_TO_JUDGE
    }

    /// Whether one peg can be reached with `hole` empty, or `None` while the solver is working on it.
    pub fn start_verdict(&self, hole: Hole) -> Option<Verdict> {
        self.starts.get(hole)
    }

    /// Whether the last peg can end in `hole`, or `None` while the solver is working on it.
    pub fn finish_verdict(&self, hole: Hole) -> Option<Verdict> {
        let is_allowed = self.allowed.as_ref().is_some_and(|allowed| allowed.contains(&hole));
        let is_ruled_out = !is_allowed || self.starts.get(self.empty) == Some(Verdict::Losing);
        if is_ruled_out { Some(Verdict::Losing) } else { self.finishes.get(hole) }
    }

    pub fn choose_empty(&mut self, hole: Hole) {
        if let Ok(start) = self.position.full_but_for(hole) {
            self.empty = hole;
            self.position = Arc::new(start);
            self.judge_start();
        }
    }

    /// Chooses a goal hole or none, and says whether that is taken. A hole that cannot be reached is not.
    pub fn choose_finish(&mut self, finish: Option<Hole>) -> bool {
        if finish.is_some_and(|hole| self.finish_verdict(hole) == Some(Verdict::Losing)) {
            return false;
        }
        self.preferred_finish = finish;
        if let Some(hole) = finish.filter(|hole| !self.finishes.known.contains_key(hole)) {
            self.finishes.ask(&self.position, vec![Candidate::Finish(hole)], &self.scheduler);
        }
        true
    }

    /// Asks which holes can be the finish, unless that has been asked for this empty hole.
    pub fn judge_finishes(&mut self) {
        if self.allowed.is_some() {
            return;
        }
        let mut allowed = possible_finishes(&self.position);
        allowed.sort_by_key(|&hole| (Some(hole) != self.preferred_finish, hole != self.empty));
        let asked = allowed.iter().take(if self.judges_every_hole() { usize::MAX } else { 1 });
        self.finishes.ask(&self.position, asked.map(|&hole| Candidate::Finish(hole)).collect(), &self.scheduler);
        self.allowed = Some(allowed);
    }

    /// Asks about the chosen empty hole, and forgets the finishes of the previous one.
    fn judge_start(&mut self) {
        if !self.starts.known.contains_key(&self.empty) {
            self.starts.ask(&self.position, vec![Candidate::EmptyHole(self.empty)], &self.scheduler);
        }
        self.finishes = HoleVerdicts::default();
        self.allowed = None;
        if self.preferred_finish.is_some() {
            self.judge_finishes();
        }
    }
}
