//! The line with the fewest chains.
//!
//! Chains are compared only among lines with the same finish, so the search has two stages. First `search` finds the
//! best finish and any line to it. Then `chains` shortens that line and raises a lower bound on its chains, until the
//! two meet.
//!
//! Proving the finish can take longer than the caller will wait. So the first stage begins with only a few rounds. If
//! they leave the finish open, the line in hand is shortened a little before the long search for the finish starts, and
//! a caller who stops early still gets a fairly short line.
//!
//! A line to a better finish passes through a position with as many pegs as the present finish, and takes at least as
//! many chains to get there. A bound on chains that is proven for the present finish therefore holds for every better
//! one too.

use std::borrow::Cow;

use super::chains::Effort;
use super::heuristic::greedy;
use super::search::Options;
use super::solution::{Question, Solution};
use super::solve::solve;
use super::target::{Target, Verdict, without_pattern};
use super::{chains, search};
use crate::Watch;
use crate::peg::{Hole, Jump, Position};

/// Searches for the fewest chains to the finish that [`solve`] seeks, until the answer is proven, `watch` stops it, or its
/// memory is used up. `in_hand` is where the last jump before `position` landed.
///
/// `improved` is given the first line at once, and is called again whenever the line or the bound gets better.
pub fn shortest(
    position: &Position,
    in_hand: Option<Hole>,
    goal: Option<Target>,
    watch: &dyn Watch,
    improved: &mut dyn FnMut(&Solution),
) -> Solution {
    // Where the finish is hard to prove, the line is first given this much of each search, in case time runs out.
    const FIRST_ROUNDS: usize = 8;
    const FIRST_WORK: usize = 300_000;
    let memory = watch.memory();
    let finish = Target::to_end_in(position, goal);
    let position =
        &*if goal.and_then(Target::hole).is_some() { without_pattern(position) } else { Cow::Borrowed(position) };
    let question = Question { position, in_hand, target: finish };
    let first = search::run(
        position,
        Options { finish, question: None, rounds: FIRST_ROUNDS, memory, lines_only: false, uses_book: true },
        watch,
    );
    let at_least = if finish.is_some() { first.pegs_left.min(1) } else { first.at_least };
    let best = with_first_bound(question.answer(first.line, at_least, false), question);
    let mut shortening = Shortening { question, best, improved };
    (shortening.improved)(&shortening.best);
    if shortening.best.verdict == Verdict::Unknown {
        shortening.shorten(Effort { work: FIRST_WORK, memory, watch });
        shortening.take_finish(solve(position, finish, watch));
    }
    shortening.shorten(Effort { work: usize::MAX, memory, watch });
    shortening.best
}

/// Adds the bound on chains that holds on any board: a peg that nothing can jump over either stays, or starts a chain.
fn with_first_bound(solution: Solution, Question { position, in_hand, .. }: Question) -> Solution {
    let must_move = position.peg_holes().filter(|&hole| !position.can_be_jumped(hole)).count();
    let bound = must_move.saturating_sub(solution.pegs_left).max(solution.moves.len().min(1));
    let can_go_on = in_hand.is_some_and(|hole| position.jumps_from(hole).next().is_some());
    let chains_at_least = if solution.misses_target() { 0 } else { bound.saturating_sub(can_go_on.into()) };
    Solution { chains_at_least, ..solution }
}

/// The best answer so far, and the callback that is told when it improves.
struct Shortening<'a> {
    question: Question<'a>,
    best: Solution,
    improved: &'a mut dyn FnMut(&Solution),
}

impl Shortening<'_> {
    /// Takes in the result of a longer search for the finish. Its line replaces the present one only if it ends better.
    fn take_finish(&mut self, found: Solution) {
        let old = &self.best;
        let is_refuted = found.verdict == Verdict::Losing;
        self.best = if (found.misses_target(), found.pegs_left) < (old.misses_target(), old.pegs_left) {
            with_first_bound(self.question.answer(found.moves, found.at_least, is_refuted), self.question)
        } else {
            let answer = self.question.answer(old.moves.clone(), old.at_least.max(found.at_least), is_refuted);
            Solution { chains_at_least: old.chains_at_least, ..answer }
        };
        (self.improved)(&self.best);
    }

    /// Searches for a line to the same finish with fewer chains, unless there can be none.
    fn shorten(&mut self, effort: Effort) {
        let Question { position, in_hand, target } = self.question;
        if self.best.misses_target() || self.best.chains <= self.best.chains_at_least || effort.watch.stopped() {
            return;
        }
        let target = target.unwrap_or(Target::Pegs(self.best.pegs_left));
        let line = self.best.moves.clone();
        chains::improve(position, in_hand, target, &line, effort, &mut |line, at_least| self.take_line(line, at_least));
    }

    /// Takes in a line and a lower bound from the search for chains. The bound also holds for any better finish.
    fn take_line(&mut self, line: &[Jump], chains_at_least: usize) {
        let mut line = line.to_vec();
        // Where the finish is not proven, a jump may be left.
        greedy::finish(self.question.position, &mut line);
        let found = self.question.answer(line, self.best.at_least, false);
        let chains_at_least = self.best.chains_at_least.max(chains_at_least);
        if (found.pegs_left, found.chains) < (self.best.pegs_left, self.best.chains) {
            self.best = found;
        }
        self.best.chains_at_least = chains_at_least;
        (self.improved)(&self.best);
    }
}
