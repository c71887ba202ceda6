//! The questions that can be put to the solver, and their answers, as data.

use std::cell::LazyCell;
use std::sync::Arc;
use std::time::Duration;

use super::{Certainty, Finding, GamePoint, JumpChains, Review, Tablebase, Waste, find_losing_move, find_waste};
use crate::Watch;
use crate::peg::puzzles::task::{Task, TaskState};
use crate::peg::solver::{Remainder, Solution, Target, Verdict, decide, possible_finishes, shortest, start_may_be_won};
use crate::peg::{Hole, Jump, Position};
use crate::platform::clock::Deadline;
use crate::platform::threads::Reporter;
use crate::session::Board;
use crate::watch::StopOnly;

/// A question for the solver.
pub enum Query {
    /// The best line from a point: to `aim`, or else to the fewest pegs.
    BestLine { point: GamePoint, aim: Option<Target> },
    /// Whether `target` can be reached from a point, at far greater cost. With no target, the best finish is sought too.
    Longer { point: GamePoint, target: Option<Target> },
    /// Whether each of some variations on a position can reach `target`.
    Verdicts { position: Arc<Position>, candidates: Vec<Candidate>, target: Target },
    /// Every winning position that follows from a point.
    Tablebase { root: GamePoint, target: Target },
    /// The move after which `target` was out of reach.
    Review { lost: GamePoint, target: Target, at_best: Certainty, tablebases: Vec<Arc<Tablebase>> },
    /// The line with the fewest chains from a point. A search that is not `thorough` takes a second.
    Shortest { point: GamePoint, goal: Target, thorough: bool },
    /// The jumps of a won game that made it longer than `par` chains.
    Waste { won: GamePoint, finish: Target, par: usize, tablebases: Vec<Arc<Tablebase>> },
    /// The fewest chains to `finish` that begin with each of these jumps, which all win.
    JumpChains { point: GamePoint, jumps: Vec<Jump>, finish: Target },
    /// How a lesson or an exercise stands against its task.
    Task { task: Task, board: Arc<Board> },
}

/// A variation on a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Candidate {
    /// The position after this jump.
    Jump(Jump),
    /// The board full but for this hole.
    EmptyHole(Hole),
    /// The same position, to end on one peg in this hole.
    Finish(Hole),
}

/// An answer to a [`Query`]. A query may have several, each better than the one before or about another candidate.
pub enum Answer {
    Line(Finding),
    /// The verdict on one candidate, which is never [`Verdict::Unknown`].
    Verdict(Candidate, Verdict),
    Tablebase(Tablebase),
    Review(Review),
    Waste(Waste),
    JumpChains(Jump, JumpChains),
    /// The state of a task, which is never [`TaskState::Unknown`].
    Task(TaskState),
}

/// What one search may use.
#[derive(Clone, Copy)]
pub struct Budget {
    pub time: Duration,
    pub memory: usize,
}

impl Budget {
    /// A watch that allows the budget's memory, for this long.
    fn deadline(self, outer: &dyn Watch, time: Duration) -> Deadline<'_> {
        Deadline::within(outer, time).using(self.memory)
    }
}

impl Query {
    /// The number of holes on the board that the query is about.
    pub fn holes(&self) -> usize {
        match self {
            Self::BestLine { point, .. }
            | Self::Longer { point, .. }
            | Self::Tablebase { root: point, .. }
            | Self::Review { lost: point, .. }
            | Self::Shortest { point, .. }
            | Self::JumpChains { point, .. }
            | Self::Waste { won: point, .. } => point.start.holes(),
            Self::Verdicts { position, .. } => position.holes(),
            Self::Task { board, .. } => board.game.start().holes(),
        }
    }

    /// Sends what the budget is enough for, and returns the part that is still open.
    pub fn answer(self, budget: Budget, reporter: &Reporter<Answer>) -> Option<Self> {
        match self {
            Self::BestLine { ref point, aim } => {
                let finding = Finding::search(point, aim, &budget.deadline(reporter, budget.time));
                let aim_is_open = aim
                    .or(Target::goal_of(&point.start))
                    .is_some_and(|aim| finding.verdict(&point.start, aim) == Verdict::Unknown);
                let is_open = aim_is_open || (finding.pegs_left > finding.at_least && point.start.goal().counts_pegs());
                reporter.send(Answer::Line(finding));
                is_open.then_some(self)
            }
            Self::Longer { point, target } => {
                search_longer(&point, target, budget, reporter);
                None
            }
            Self::Verdicts { position, candidates, target } => {
                let candidates = judge_candidates(&position, candidates, target, budget, reporter);
                (!candidates.is_empty()).then_some(Self::Verdicts { position, candidates, target })
            }
            Self::Tablebase { ref root, target } => {
                match Tablebase::build(root, target, &budget.deadline(reporter, 2 * budget.time)) {
                    Ok(tablebase) => reporter.send(Answer::Tablebase(tablebase)),
                    Err(_) => return Some(self),
                }
                None
            }
            Self::Review { ref lost, target, at_best, ref tablebases } => {
                let whole = budget.deadline(reporter, time_for_many(budget));
                let review = find_losing_move(lost, at_best, |played, position| {
                    match tablebases.iter().find(|tablebase| tablebase.covers(&lost.moves[..played], target)) {
                        Some(tablebase) => {
                            (tablebase.verdict(position), tablebase.line(position, lost.after(played).in_hand()))
                        }
                        None => {
                            let found = decide(position, target, &budget.deadline(&StopOnly(&whole), budget.time / 2));
                            (found.verdict, found.moves)
                        }
                    }
                });
                let is_open = review.as_ref().is_none_or(|review| review.certainty == Certainty::Unproven);
                if let Some(mut review) = review {
                    if target == Target::Pegs(1) {
                        end_in_goal(&mut review, lost, &whole);
                    }
                    reporter.send(Answer::Review(review));
                }
                is_open.then_some(self)
            }
            Self::Shortest { ref point, goal, .. } => {
                let deadline = budget.deadline(reporter, budget.time);
                let mut send = |found: &_| reporter.send(Answer::Line(Finding::of_shortest(point, found)));
                let best = shortest(&point.position(), point.in_hand(), Some(goal), &deadline, &mut send);
                (!best.is_shortest()).then_some(self)
            }
            Self::Waste { won, finish, par, tablebases } => {
                let watch = budget.deadline(reporter, budget.time);
                let send = |waste| reporter.send(Answer::Waste(waste));
                find_waste(&won, finish, par, &tablebases, &watch, send);
                None
            }
            Self::JumpChains { point, jumps, finish } => {
                search_jump_chains(&point, &jumps, finish, budget, reporter);
                None
            }
            Self::Task { ref task, ref board } => {
                match task.judge(&board.game, &budget.deadline(reporter, budget.time)) {
                    TaskState::Unknown => return Some(self),
                    state => reporter.send(Answer::Task(state)),
                }
                None
            }
        }
    }
}

/// Sends what one long search finds from `point`. With no `target`, a win is the start's best finish, so up to half of
/// the time first goes to that.
fn search_longer(point: &GamePoint, mut target: Option<Target>, budget: Budget, reporter: &Reporter<Answer>) {
    let whole = budget.deadline(reporter, budget.time);
    if target.is_none() && !point.moves.is_empty() {
        let from_start = StopOnly(&whole);
        let half = budget.deadline(&from_start, budget.time / 2);
        let finding = Finding::settle(&point.after(0), None, &half);
        target = (finding.pegs_left <= finding.at_least).then_some(Target::Pegs(finding.pegs_left));
        reporter.send(Answer::Line(finding));
    }
    reporter.send(Answer::Line(Finding::settle(point, target, &whole)));
}

/// Sends the fewest chains that a share of the budget finds for each jump, or that the jump misses the goal hole.
fn search_jump_chains(point: &GamePoint, jumps: &[Jump], finish: Target, budget: Budget, reporter: &Reporter<Answer>) {
    let position = point.position();
    let whole = StopOnly(reporter);
    let share = || budget.deadline(&whole, budget.time / jumps.len() as u32 / 2);
    for &jump in jumps.iter().take_while(|_| !whole.stopped()) {
        let chains = match decide(&position.after(jump), finish, &share()).verdict {
            Verdict::Winning(_) => JumpChains::search(&position, point.in_hand(), jump, finish, &share()),
            Verdict::Losing => {
                Some(JumpChains { remainder: Remainder { misses_goal: true, chains: 0 }, is_proven: true })
            }
            Verdict::Unknown => None,
        };
        if let Some(chains) = chains {
            reporter.send(Answer::JumpChains(jump, chains));
        }
    }
}

/// Swaps the review's winning line for one that ends in the goal hole, if a search finds one.
fn end_in_goal(review: &mut Review, lost: &GamePoint, watch: &dyn Watch) {
    let position = lost.position_after(review.winnable);
    if let Some(goal) = Target::goal_of(&position).filter(|goal| !goal.is_reached(&position, &review.better))
        && let Solution { verdict: Verdict::Winning(_), moves, .. } = decide(&position, goal, &StopOnly(watch))
    {
        review.better = moves;
    }
}

/// The time for a query that takes many searches.
fn time_for_many(budget: Budget) -> Duration {
    const EXTRA: Duration = Duration::from_millis(1500);
    budget.time + EXTRA
}

/// Sends a verdict on each candidate that the budget is enough for, and returns the others.
fn judge_candidates(
    position: &Position,
    candidates: Vec<Candidate>,
    target: Target,
    budget: Budget,
    reporter: &Reporter<Answer>,
) -> Vec<Candidate> {
    let whole = budget.deadline(reporter, time_for_many(budget));
    // No one candidate may use up the time of all.
    let time = if candidates.len() == 1 { budget.time } else { budget.time.min(time_for_many(budget) / 4) };
    let parity_allows = start_may_be_won(position);
    let finishes = LazyCell::new(|| possible_finishes(position));
    let mut open = Vec::new();
    for candidate in candidates {
        let search =
            |variation: &Position, target| decide(variation, target, &budget.deadline(&StopOnly(&whole), time)).verdict;
        let verdict = match candidate {
            Candidate::EmptyHole(hole) if target.pegs() == 1 && !parity_allows(hole) => Verdict::Losing,
            Candidate::Finish(hole) if finishes.binary_search(&hole).is_err() => Verdict::Losing,
            _ if whole.stopped() => Verdict::Unknown,
            Candidate::EmptyHole(hole) => {
                position.full_but_for(hole).map_or(Verdict::Unknown, |start| search(&start, target))
            }
            Candidate::Jump(jump) => search(&position.after(jump), target),
            Candidate::Finish(hole) => search(position, Target::Hole(hole)),
        };
        match verdict {
            Verdict::Unknown => open.push(candidate),
            Verdict::Winning(_) | Verdict::Losing => reporter.send(Answer::Verdict(candidate, verdict)),
        }
    }
    open
}
