//! What the searches on one game add up to. It claims only what a line or a proof backs.

use std::collections::VecDeque;
use std::sync::Arc;

use super::Target;
use super::coach::{Finding, Verdict};
use crate::peg::{Hole, Jump, PegSolitaire};

/// The findings on the games from one start.
#[derive(Default)]
pub struct Knowledge {
    findings: VecDeque<Arc<Finding>>,
    /// No game from the start leaves fewer pegs.
    par_at_least: usize,
    /// The best finish that has been seen.
    par_at_most: Option<usize>,
}

/// How a game stands.
#[derive(Clone, Debug)]
pub struct Assessment {
    /// The par, where it is proven.
    pub par: Option<usize>,
    /// The best finish seen from the start.
    pub par_at_most: Option<usize>,
    /// What counts as a win, once that is known.
    pub target: Option<Target>,
    /// Whether it can still be won.
    pub verdict: Verdict,
    /// The best line known through the present position.
    pub line: Option<Arc<Finding>>,
    /// Whether no line from here leaves fewer pegs.
    pub line_is_best: bool,
    /// Whether a further search from here could tell nothing new.
    pub is_settled: bool,
}

impl Assessment {
    /// The moves that the best line has left for `game`, which is the game that was assessed.
    pub fn ahead(&self, game: &PegSolitaire) -> &[Jump] {
        self.line.as_ref().and_then(|line| line.moves.get(game.moves().len()..)).unwrap_or_default()
    }
}

impl Knowledge {
    /// Takes in a search's result, and forgets the oldest ones past a limit.
    pub fn add(&mut self, finding: Finding) {
        const MOST_FINDINGS: usize = 128;
        const MOST_MOVES_PER_LINE: usize = 3;
        const MOVES_ALWAYS_KEPT: usize = 50_000;
        if finding.found_at == 0 {
            self.par_at_least = self.par_at_least.max(finding.at_least);
        }
        self.saw_finish(finding.pegs_left);
        let room = MOVES_ALWAYS_KEPT.max(MOST_MOVES_PER_LINE * finding.moves.len());
        self.findings.push_back(Arc::new(finding));
        while self.findings.len() > MOST_FINDINGS
            || self.findings.iter().map(|kept| kept.moves.len()).sum::<usize>() > room
        {
            self.findings.pop_front();
        }
    }

    fn saw_finish(&mut self, pegs: usize) {
        self.par_at_most = Some(self.par_at_most.map_or(pegs, |best| best.min(pegs)));
    }

    /// With an `aim`, only one peg in that hole is a win.
    pub fn assess(&mut self, game: &PegSolitaire, aim: Option<Hole>) -> Assessment {
        let (played, over, aim) = (game.moves(), game.is_over(), aim.map(Target::Hole));
        if over {
            self.saw_finish(game.pegs());
        }
        let on_aim = |finding: &Finding| aim.is_some_and(|aim| finding.reaches(game.start(), aim));
        let through_here = self.findings.iter().filter(|finding| finding.rest(played).is_some());
        // The first of equal lines is kept, so that a solution does not change while it is followed.
        let line = through_here.min_by_key(|finding| (!on_aim(finding), finding.pegs_left));
        let binding = || self.findings.iter().filter(|finding| finding.binds(played));
        let at_least = if over {
            game.pegs()
        } else {
            binding().map(|finding| finding.at_least).fold(self.par_at_least, usize::max)
        };
        let finish = if over { Some(game.pegs()) } else { line.map(|line| line.pegs_left) };
        let (wins, loses) = match aim {
            Some(Target::Hole(hole)) if over => {
                let there = game.pegs() == 1 && game.position().has_peg(hole);
                (there, !there)
            }
            Some(aim) => {
                (line.is_some_and(|line| on_aim(line)), at_least > 1 || binding().any(|finding| finding.rules_out(aim)))
            }
            None => (
                finish.is_some_and(|finish| finish <= self.par_at_least.max(1)),
                self.par_at_most.is_some_and(|par| at_least > par),
            ),
        };
        let verdict = match (wins, loses) {
            (true, _) => Verdict::Winning(None),
            (_, true) => Verdict::Losing,
            _ => Verdict::Unknown,
        };
        let par = self.par_at_most.filter(|&par| par <= self.par_at_least.max(1));
        let line_is_best = finish.is_some_and(|finish| finish <= at_least.max(1));
        Assessment {
            par,
            par_at_most: self.par_at_most,
            target: aim.or(par.map(Target::Pegs)),
            verdict,
            line: line.cloned(),
            line_is_best,
            is_settled: line_is_best && (aim.is_none() || verdict != Verdict::Unknown),
        }
    }
}
