//! What a start asks of a solver who has it on paper: its task, its par and an answer.

use std::sync::atomic::{AtomicBool, Ordering};

use super::library::classic_line;
use crate::Watch;
use crate::peg::rules::goal::Goal;
use crate::peg::rules::score::{Par, Score, Searched};
use crate::peg::solver::{Solution, Target, Verdict, shortest};
use crate::peg::{Jump, Position};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Challenge {
    pub(crate) goal: Goal,
    /// The best that is known. There is none if no way to the start's pattern was found.
    pub par: Option<Par>,
    /// The best line that was found, which may fall short of a par that was known before.
    pub line: Vec<Jump>,
    /// Whether no line leaves fewer pegs than par does.
    pub(crate) is_finish_proven: bool,
}

/// Ends a search as soon as its line is as good as the known par.
struct UntilPar<'a> {
    outer: &'a dyn Watch,
    is_made: AtomicBool,
}

impl Watch for UntilPar<'_> {
    fn stopped(&self) -> bool {
        self.is_made.load(Ordering::Relaxed) || self.outer.stopped()
    }
}

impl Challenge {
    /// Searches for the shortest line until `watch` stops it, or it makes a par that is `known` to be the best.
    pub fn of(start: &Position, known: Option<Par>, watch: &dyn Watch) -> Self {
        let goal = start.goal().clone();
        if let Some(classic) = classic_line(start) {
            return Self { goal, par: Some(classic.par), line: classic.moves.clone(), is_finish_proven: true };
        }
        let target = Target::goal_of(start);
        let score = |found: &Solution| Score {
            pegs: found.pegs_left,
            chains: found.chains,
            in_goal: target.is_some_and(|target| target.is_reached(start, &found.moves)),
        };
        let until_par = UntilPar { outer: watch, is_made: AtomicBool::new(false) };
        let found = shortest(start, None, target, &until_par, &mut |found| {
            if known.is_some_and(|par| par.is_proven() && score(found) <= par.score) {
                until_par.is_made.store(true, Ordering::Relaxed);
            }
        });
        let searched = if found.is_shortest() { Searched::Proven } else { Searched::No };
        let own = Par { score: score(&found), searched };
        let is_result = own.score.counts_toward(&goal) && !found.moves.is_empty();
        let par = known.into_iter().chain(is_result.then_some(own)).reduce(Par::merged);
        let is_finish_proven = par.is_some_and(Par::is_proven) || (found.proven && found.verdict != Verdict::Unknown);
        Self { goal, par, line: if is_result { found.moves } else { Vec::new() }, is_finish_proven }
    }
}
