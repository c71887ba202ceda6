//! The tasks, pars and answers of what is to be printed.

use std::collections::HashSet;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use crate::Watch;
use crate::analysis::Analysis;
use crate::peg::Position;
use crate::peg::puzzles::challenge::Challenge;
use crate::peg::puzzles::training::{Level, TaskKind, TrainingPuzzle, TrainingRecipe};
use crate::peg::puzzles::turns;
use crate::peg::rules::score::Par;
use crate::platform::answers::Asked;
use crate::platform::clock::Deadline;
use crate::random::keyed;
use crate::session::{Board, Drill, Problem, RecordKey, Records, Round, Session};

/// The puzzles of a booklet.
#[derive(Clone, PartialEq, Eq)]
pub enum Contents {
    Problems(Vec<Arc<Problem>>),
    /// This many new training puzzles, of each kind in turn.
    Training {
        level: Level,
        count: usize,
        seed: u64,
    },
}

/// Passes on the request to stop, but not the progress of a single search.
struct Quiet<'a>(&'a dyn Watch);

impl Watch for Quiet<'_> {
    fn stopped(&self) -> bool {
        self.0.stopped()
    }
}

/// Works out one start. A line at a proven par is sure to exist, so it is worth a longer wait.
pub fn challenge_of(start: &Position, records: &Records, watch: &dyn Watch) -> Challenge {
    const USUAL: Duration = Duration::from_secs(3);
    const FOR_A_KNOWN_PAR: Duration = Duration::from_secs(60);
    let known = records.par(&RecordKey::of(start), start);
    let patience = if known.is_some_and(Par::is_proven) { FOR_A_KNOWN_PAR } else { USUAL };
    Challenge::of(start, known, &Deadline::within(watch, patience))
}

impl Contents {
    pub fn count(&self) -> usize {
        match self {
            Self::Problems(problems) => problems.len(),
            Self::Training { count, .. } => *count,
        }
    }

    /// Each puzzle with its task, par and answer, unless `watch` stops the work.
    pub fn work_out(&self, records: &Records, watch: &dyn Watch) -> Option<Vec<(Arc<Problem>, Challenge)>> {
        let mut made = HashSet::new();
        let mut worked = Vec::new();
        for index in 0..self.count() {
            watch.report(index as f32 / self.count() as f32);
            let problem = match *self {
                Self::Problems(ref problems) => Arc::clone(&problems[index]),
                Self::Training { level, seed, .. } => {
                    let task = TaskKind::ALL[index % TaskKind::ALL.len()];
                    let recipe = TrainingRecipe { level, task, seed: keyed(seed, index as u64) };
                    let TrainingPuzzle { position, par_chains } =
                        recipe.make_such(|puzzle| !made.contains(&turns::fingerprint(puzzle)));
                    made.insert(turns::fingerprint(&position));
                    let drill = Drill { task, level, par_chains, round: Round::Practice };
                    Arc::new(Problem::of(&Board::of_drill(position, drill)).ok()?)
                }
            };
            let challenge = challenge_of(&problem.position, records, &Quiet(watch));
            if watch.stopped() {
                return None;
            }
            worked.push((problem, challenge));
        }
        Some(worked)
    }
}

impl Analysis {
    pub fn booklet(&self, contents: &Contents, session: &Session) -> Asked<Vec<(Arc<Problem>, Challenge)>> {
        let records = session.records().share();
        let own = contents.clone();
        self.answers.ask("booklet", contents.clone(), move |watch| own.work_out(&records, watch))
    }

    /// The task and the par of a position that is to be drawn, once they have been worked out.
    pub fn challenge(&self, start: &Position, session: &Session) -> Option<Rc<Challenge>> {
        let records = session.records().share();
        let own = start.clone();
        self.answers.ask("challenge", start.clone(), move |watch| Some(challenge_of(&own, &records, watch))).answer
    }
}
