//! What the solver finds out about a start that is not being played: its best finish, its par and its solutions.

use std::sync::Arc;

use crate::analysis::peg::{Answer, Asker, Finding, GamePoint, PegAnalysis, Query, Scheduler};
use crate::peg::Position;
use crate::peg::puzzles::library;
use crate::peg::rules::score::{Par, Searched};
use crate::peg::solver::{Target, Verdict};
use crate::platform::threads::Job;

/// The searches of a survey, in their order. Each needs the answer of the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum SurveyStage {
    Finish,
    Chains,
    Solutions,
}

/// A survey of one start. Dropping it ends its search.
pub struct Survey {
    scheduler: Scheduler,
    start: Arc<Position>,
    last_stage: SurveyStage,
    search: Option<(SurveyStage, Job<Answer>)>,
    /// The line to the best finish.
    pub best: Option<Finding>,
    pub par: Option<Par>,
    /// The number of ways to win, each order of the jumps counted.
    pub solutions: Option<u128>,
}

impl Survey {
    /// Begins a survey, which ends with `last_stage`.
    pub fn begin(start: &Position, last_stage: SurveyStage, analysis: &PegAnalysis) -> Self {
        let scheduler = analysis.scheduler.clone();
        let start = Arc::new(start.clone());
        let query = Query::BestLine { point: GamePoint::at_start(Arc::clone(&start)), aim: None };
        let search = Some((SurveyStage::Finish, scheduler.ask(Asker::Foreground, query)));
        Self { scheduler, start, last_stage, search, best: None, par: None, solutions: None }
    }

    pub fn start(&self) -> &Position {
        &self.start
    }

    /// The search that is running, until the survey is over.
    pub fn search(&self) -> Option<&(SurveyStage, Job<Answer>)> {
        self.search.as_ref()
    }

    /// Takes in the answers that have arrived, and begins the next search once the last has ended.
    pub fn update(&mut self) {
        let Some((stage, mut job)) = self.search.take() else { return };
        for answer in job.drain() {
            match (answer, stage) {
                (Answer::Line(best), SurveyStage::Finish) => self.best = Some(best),
                (Answer::Line(line), _) => self.note_par(&line),
                (Answer::Tablebase(tablebase), _) => {
                    if let Verdict::Winning(ways) = tablebase.verdict(&self.start) {
                        self.solutions = ways;
                    }
                }
                _ => {}
            }
        }
        if job.is_running() {
            self.search = Some((stage, job));
            return;
        }
        if let (SurveyStage::Finish, Some(best)) = (stage, self.best.clone()) {
            self.note_par(&best);
        }
        let later = [SurveyStage::Chains, SurveyStage::Solutions].into_iter();
        let mut wanted = later.filter(|&next| next > stage && next <= self.last_stage);
        self.search = wanted.find_map(|next| Some((next, self.scheduler.ask(Asker::Foreground, self.query(next)?))));
    }

    /// What a win ends in: the goal if the best line reaches it, and else one peg.
    pub fn win(&self) -> Option<Target> {
        let best = self.best.as_ref()?;
        match Target::goal_of(&self.start) {
            Some(goal) if best.in_goal => Some(goal),
            _ => (best.pegs_left == 1 && self.start.goal().counts_pegs()).then_some(Target::Pegs(1)),
        }
    }

    /// The question of a stage, unless there is nothing for it to find.
    fn query(&self, stage: SurveyStage) -> Option<Query> {
        let point = GamePoint::at_start(Arc::clone(&self.start));
        let par = self.par?;
        match stage {
            SurveyStage::Finish => None,
            SurveyStage::Chains if par.is_proven() => None,
            SurveyStage::Chains => {
                Some(Query::Shortest { point, goal: par.score.target(&self.start), thorough: false })
            }
            SurveyStage::Solutions => Some(Query::Tablebase { root: point, target: self.win()? }),
        }
    }

    /// Whether it is proven that no line has a better finish than the best line.
    fn is_finish_proven(&self) -> bool {
        self.best.as_ref().is_some_and(|best| {
            let misses_goal = Target::goal_of(&self.start).is_none_or(|goal| best.rules_out(goal));
            best.in_goal || (misses_goal && best.pegs_left <= best.at_least.max(1))
        })
    }

    fn note_par(&mut self, line: &Finding) {
        let score = line.score();
        if line.moves.is_empty() || !score.counts_toward(self.start.goal()) {
            return;
        }
        let has_best_finish = self.best.as_ref().is_some_and(|best| best.score().finish() == score.finish());
        let is_proven = has_best_finish && self.is_finish_proven() && line.chains <= line.chains_at_least;
        let found = Par { score, searched: if is_proven { Searched::Proven } else { Searched::No } };
        self.par = [self.par, library::par_of(&self.start), Some(found)].into_iter().flatten().reduce(Par::merged);
    }
}
