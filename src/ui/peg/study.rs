//! Keeps the solver at work on one board until its position is settled.

use super::effort::{DEEP_TIME, Effort};
use crate::peg::solver::Target;
use crate::peg::solver::coach::{Assessment, Finding, Knowledge, Review, Spot, review};
use crate::peg::{Hole, PegSolitaire};
use crate::session::{Board, Open, Stamp};
use crate::ui::job::{Job, Memo, Workers};
use crate::watch::StopOnly;
use crate::{Deadline, Watch};

/// A finding, and whether its search was the last that will be made.
type Found = (Finding, bool);

/// How much the board needs from the solver.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Need {
    /// Its par alone.
    Par,
    /// A line to play.
    Line,
    /// All that can be known about the position.
    Verdict,
}

pub struct Study {
    pub now: Assessment,
    knowledge: Knowledge,
    assessed: Stamp,
    aim: Option<Hole>,
    par_job: Option<Job<Found>>,
    position_job: Option<Job<Found>>,
    /// Whether the present position has had its search.
    searched: bool,
    /// Whether the line in hand is the best that searching will give.
    line_is_final: bool,
    review: Memo<Stamp, Option<Review>>,
    effort: Effort,
}

fn aim(board: &Board) -> Option<Hole> {
    board.game.start().goal().filter(|_| board.aim_for_goal)
}

impl Study {
    pub fn new(board: &Open<Board>, effort: &Effort, workers: &Workers) -> Self {
        let mut knowledge = Knowledge::default();
        let start = Spot { start: board.game.shared_start(), moves: Vec::new() };
        Self {
            now: knowledge.assess(&board.game, aim(board)),
            knowledge,
            assessed: board.stamp(),
            aim: aim(board),
            par_job: Some(search(start, None, effort.clone(), workers)),
            position_job: None,
            searched: false,
            line_is_final: false,
            review: Memo::default(),
            effort: effort.clone(),
        }
    }

    /// Takes in the solver's results and the board's changes.
    pub fn refresh(&mut self, board: &Open<Board>) {
        let mut changed = self.assessed != board.stamp();
        if std::mem::replace(&mut self.aim, aim(board)) != self.aim {
            (self.line_is_final, self.position_job) = (false, None);
        }
        for (slot, shares_aim) in [(&mut self.par_job, self.aim.is_none()), (&mut self.position_job, true)] {
            while let Some((finding, is_final)) = slot.as_mut().and_then(Job::poll) {
                self.line_is_final |= is_final && shares_aim && finding.rest(board.game.moves()).is_some();
                self.knowledge.add(finding);
                changed = true;
            }
            slot.take_if(|job| !job.is_running());
        }
        if self.assessed != board.stamp() {
            (self.assessed, self.position_job, self.searched) = (board.stamp(), None, false);
            self.review = Memo::default();
        }
        if changed {
            self.now = self.knowledge.assess(&board.game, aim(board));
            // From a position before the one that was searched, there may be a better line.
            self.line_is_final &= self.now.line.as_ref().is_some_and(|line| line.binds(board.game.moves()));
        }
    }

    /// Starts the search that `need` calls for.
    pub fn pursue(&mut self, board: &Board, need: Need, workers: &Workers) {
        let at_start = board.game.moves().is_empty() && aim(board).is_none();
        let met = match need {
            Need::Par => true,
            _ if at_start && (self.par_job.is_some() || self.has_line()) => true,
            Need::Line => self.has_line(),
            Need::Verdict => self.now.is_settled,
        };
        if !met && !self.searched && !board.game.is_over() {
            self.position_job = Some(search(Spot::of(&board.game), aim(board), self.effort.clone(), workers));
            self.searched = true;
        }
    }

    /// Whether the line is worth playing without waiting for a better one.
    pub fn has_line(&self) -> bool {
        let spent = self.line_is_final || (self.searched && self.position_job.is_none());
        self.now.line.is_some() && (self.now.is_settled || spent)
    }

    /// The search that the status is waiting for.
    pub fn job(&self) -> Option<&Job<Found>> {
        self.position_job.as_ref().or(self.par_job.as_ref())
    }

    /// Where a lost game went wrong: the search for that, and then its result.
    pub fn review(&mut self, game: &PegSolitaire, workers: &Workers) -> Result<Option<Review>, &Job<Option<Review>>> {
        let Some(target) = self.now.target.or(self.now.par_at_most.map(Target::Pegs)) else { return Ok(None) };
        let start = || {
            let (lost, effort) = (Spot::of(game), self.effort.clone());
            workers.spawn("review", move |watch| {
                let all = Deadline::within(watch, 2 * DEEP_TIME);
                let watch = StopOnly(&all);
                review(&lost, |_, position| effort.decide(position, target, DEEP_TIME / 2, &watch))
            })
        };
        let found = self.review.get(self.assessed, start).cloned().flatten();
        self.review.job().filter(|_| found.is_none()).map_or(Ok(found), Err)
    }

    /// Remembers a review's winning line, so that the hint is that very move.
    pub fn learn(&mut self, game: &PegSolitaire, review: &Review) {
        let moves = [&game.moves()[..review.winnable], &review.better].concat();
        let pegs_left = game.start().pegs() - moves.len();
        self.knowledge.add(Finding { moves, found_at: review.winnable, pegs_left, at_least: 0, refuted: None });
    }
}

fn search(spot: Spot, aim: Option<Hole>, effort: Effort, workers: &Workers) -> Job<Found> {
    workers.stream("solver", move |reporter| {
        let aim = aim.map(Target::Hole);
        let search = |memory, watch: &dyn Watch| Finding::search(spot.clone(), aim, memory, watch);
        if let Some(finding) = Effort::glance(&spot.start, reporter, search) {
            let aim_is_settled = aim.is_none_or(|aim| finding.reaches(&spot.start, aim) || finding.rules_out(aim));
            let settled = aim_is_settled && finding.pegs_left <= finding.at_least;
            reporter.send((finding, settled));
            if settled {
                return;
            }
        }
        if let Some(finding) = effort.deep(DEEP_TIME, reporter, search) {
            reporter.send((finding, true));
        }
    })
}
