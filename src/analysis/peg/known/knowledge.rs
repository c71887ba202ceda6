//! What the searches on the games from one start add up to. It claims only what a line or a proof backs.

use std::collections::VecDeque;
use std::sync::Arc;

use crate::analysis::peg::{Finding, Tablebase};
use crate::peg::puzzles::library;
use crate::peg::rules::goal::BestFinish;
use crate::peg::rules::score::{Par, Score, Searched};
use crate::peg::solver::{Target, Verdict};
use crate::peg::{Jump, PegSolitaire, Position};

/// The lines, bounds and tablebases that have been found for one start.
#[derive(Default)]
pub struct Knowledge {
    findings: VecDeque<Arc<Finding>>,
    /// The start's tablebases, the oldest first.
    pub tablebases: Vec<Arc<Tablebase>>,
    /// No game from the start leaves fewer pegs than this.
    finish_at_least: usize,
    /// The best finish that has been seen.
    finish_at_most: Option<usize>,
    /// A number that grows with each addition, so that a reader can tell when to look again.
    version: u64,
}

/// How a game stands.
#[derive(Clone, Debug)]
pub struct Assessment {
    /// The fewest pegs that the start allows, where that is proven.
    pub best_finish_pegs: Option<usize>,
    /// The best finish seen from the start.
    pub finish_at_most: Option<usize>,
    /// What counts as a win, once that is known.
    pub target: Option<Target>,
    /// Whether the game can still be won.
    pub verdict: Verdict,
    /// The best line known through the present position.
    pub line: Option<Arc<Finding>>,
    /// Whether no line from here leaves fewer pegs.
    pub line_is_best: bool,
    /// Whether no line from here ends as well in fewer chains.
    pub line_is_shortest: bool,
    /// The best score seen from the start.
    pub best_known: Option<Par>,
    /// Whether a further search for a finish from here could tell nothing new.
    pub is_settled: bool,
}

impl Assessment {
    /// What is known of the fewest pegs that the game's start allows.
    pub fn best_finish(&self) -> BestFinish {
        match (self.best_finish_pegs, self.finish_at_most) {
            (Some(pegs), _) => BestFinish::Proven(pegs),
            (None, Some(pegs)) => BestFinish::AtMost(pegs),
            (None, None) => BestFinish::Unknown,
        }
    }

    /// The moves that the best line has left for `game`, which is the game that was assessed.
    pub fn ahead(&self, game: &PegSolitaire) -> &[Jump] {
        self.line.as_ref().and_then(|line| line.moves.get(game.moves().len()..)).unwrap_or_default()
    }
}

impl Knowledge {
    /// What is known of a start before any search: the line that ships for it, if it is a classic board's.
    pub fn shipped_for(start: &Position) -> Self {
        let mut knowledge = Self::default();
        if let Some(line) = library::classic_line(start) {
            let Par { score, .. } = line.par;
            let chains_at_least = if line.par.is_proven() { score.chains } else { 0 };
            knowledge.add(Finding {
                at_least: score.pegs,
                chains_at_least,
                ..Finding::of_line(start, &[], &line.moves)
            });
        }
        knowledge
    }

    pub fn version(&self) -> u64 {
        self.version
    }

    /// Takes in a search's result, and forgets the oldest ones past a limit.
    pub fn add(&mut self, finding: Finding) {
        const MOST_FINDINGS: usize = 128;
        const MOST_MOVES_PER_LINE: usize = 3;
        const MOVES_ALWAYS_KEPT: usize = 50_000;
        if finding.found_at == 0 {
            self.finish_at_least = self.finish_at_least.max(finding.at_least);
        }
        self.note_finish(finding.pegs_left);
        let room = MOVES_ALWAYS_KEPT.max(MOST_MOVES_PER_LINE * finding.moves.len());
        self.findings.push_back(Arc::new(finding));
        while self.findings.len() > MOST_FINDINGS
            || self.findings.iter().map(|kept| kept.moves.len()).sum::<usize>() > room
        {
            self.findings.pop_front();
        }
        self.version += 1;
    }

    /// Takes in a result that may be here already.
    pub fn add_if_new(&mut self, finding: Finding) {
        if self.findings.iter().all(|known| **known != finding) {
            self.add(finding);
        }
    }

    pub fn add_tablebase(&mut self, tablebase: Tablebase) {
        self.tablebases.push(Arc::new(tablebase));
        self.version += 1;
    }

    /// A tablebase that answers for `target` after these moves.
    pub fn tablebase(&self, played: &[Jump], target: Target) -> Option<&Arc<Tablebase>> {
        self.tablebases.iter().find(|tablebase| tablebase.covers(played, target))
    }

    fn note_finish(&mut self, pegs: usize) {
        self.finish_at_most = Some(self.finish_at_most.map_or(pegs, |best| best.min(pegs)));
    }

    /// The fewest pegs that the start allows, where a line and a bound have met.
    pub fn best_finish(&self) -> Option<usize> {
        self.finish_at_most.filter(|&par| par <= self.finish_at_least.max(1))
    }

    /// Says how `game` stands. With an `aim`, only that is a win. Without one, a win is the start's best finish.
    ///
    /// Two kinds of fact are weighed. A line shows what can be done, and serves while the game is still on it. A bound
    /// shows what cannot be done, and holds in every position that follows the one where it was proven. A win is
    /// claimed only by a line and a loss only by a bound, and whatever lies between them is unknown.
    ///
    /// The knowledge may grow on the way: a finished game is itself a finish, and a tablebase gives a line at once.
    pub fn assess(&mut self, game: &PegSolitaire, aim: Option<Target>) -> Assessment {
        if game.is_over() {
            self.note_finish(game.pegs());
        }
        let target = aim.or(self.best_finish().map(Target::Pegs));
        let is_lost_by_tablebase = target.and_then(|target| self.look_up(game, target)) == Some(Verdict::Losing);

        let goal = aim.or(Target::goal_of(game.start()));
        let line = self.best_line(game, goal);
        let finish = if game.is_over() { Some(game.pegs()) } else { line.map(|line| line.pegs_left) };
        let at_least = self.pegs_at_least(game, if is_lost_by_tablebase { target } else { None });

        let by_findings = match aim {
            Some(aim) => self.verdict_on_aim(game, aim, line, at_least),
            None => self.verdict_on_best_finish(finish, at_least),
        };
        let verdict =
            if by_findings == Verdict::Unknown && is_lost_by_tablebase { Verdict::Losing } else { by_findings };

        let line_is_best = finish.is_some_and(|finish| finish <= at_least);
        let is_settled = match aim {
            // Under a pattern fewer pegs are no better, so any line will do once there is a verdict.
            Some(Target::Pattern(_)) => finish.is_some() && verdict != Verdict::Unknown,
            Some(_) => line_is_best && verdict != Verdict::Unknown,
            // A line to one peg could still be bettered by a line that ends in the goal hole.
            None => {
                line_is_best && (game.is_over() || at_least > 1 || goal.is_none_or(|goal| self.settles(game, goal)))
            }
        };
        Assessment {
            best_finish_pegs: self.best_finish(),
            finish_at_most: self.finish_at_most,
            target,
            verdict,
            line: line.cloned(),
            line_is_best,
            line_is_shortest: line.is_some_and(|line| self.is_shortest(game.moves(), line.score())),
            best_known: self.best_known(game.start()),
            is_settled,
        }
    }

    /// The best line through the present position: reaching `goal` counts first, then the pegs, then the chains.
    fn best_line(&self, game: &PegSolitaire, goal: Option<Target>) -> Option<&Arc<Finding>> {
        let on_goal = |finding: &Finding| goal.is_some_and(|goal| finding.reaches(game.start(), goal));
        let through_here = self.findings.iter().filter(|finding| finding.passes_through(game.moves()));
        // The first of equal lines is kept, so that a solution does not change while it is followed.
        through_here.min_by_key(|finding| (!on_goal(finding), finding.pegs_left, finding.chains))
    }

    /// The findings whose bounds hold in the present position.
    fn applying_to(&self, game: &PegSolitaire) -> impl Iterator<Item = &Arc<Finding>> {
        self.findings.iter().filter(|finding| finding.applies_to(game.moves()))
    }

    /// The highest proven bound on the pegs that `game` will leave. `ruled_out` is a target that a tablebase has shown
    /// to be out of reach.
    fn pegs_at_least(&self, game: &PegSolitaire, ruled_out: Option<Target>) -> usize {
        if game.is_over() {
            return game.pegs();
        }
        let by_tablebase = match ruled_out {
            Some(Target::Pegs(pegs)) => pegs + 1,
            _ => 1,
        };
        self.applying_to(game).map(|finding| finding.at_least).fold(self.finish_at_least.max(by_tablebase), usize::max)
    }

    /// Whether `game` can end on `aim`, given its best `line` and the bound on its pegs.
    ///
    /// A finished game is judged by its position. Any other is won if its line ends on the aim. It is lost if more pegs
    /// must stay than the aim has, if it has no peg to spare for another jump, or if a search has refuted the aim.
    fn verdict_on_aim(
        &self,
        game: &PegSolitaire,
        aim: Target,
        line: Option<&Arc<Finding>>,
        at_least: usize,
    ) -> Verdict {
        if game.is_over() {
            return if aim.is_reached(game.position(), &[]) { Verdict::Winning(None) } else { Verdict::Losing };
        }
        if line.is_some_and(|line| line.reaches(game.start(), aim)) {
            Verdict::Winning(None)
        } else if at_least > aim.pegs()
            || game.pegs() <= aim.pegs()
            || self.applying_to(game).any(|finding| finding.rules_out(aim))
        {
            Verdict::Losing
        } else {
            Verdict::Unknown
        }
    }

    /// Whether a game that can leave `finish` pegs, and must leave `at_least`, can make its start's best finish.
    ///
    /// The best finish need not be known for this. A finish that meets the start's bound is the best one, and a game
    /// that must leave more pegs than some other line did has missed it, whatever it is.
    fn verdict_on_best_finish(&self, finish: Option<usize>, at_least: usize) -> Verdict {
        if finish.is_some_and(|finish| finish <= self.finish_at_least.max(1)) {
            Verdict::Winning(None)
        } else if self.finish_at_most.is_some_and(|par| at_least > par) {
            Verdict::Losing
        } else {
            Verdict::Unknown
        }
    }

    /// Whether no game that begins with `played` ends as well as `score` in fewer chains.
    fn is_shortest(&self, played: &[Jump], score: Score) -> bool {
        self.findings.iter().any(|finding| {
            score.chains <= finding.chains_at_least
                && score.finish() <= finding.score().finish()
                && finding.applies_to(played)
        })
    }

    /// The best score of any finding. It is proven only if neither its finish nor its chains can be bettered.
    fn best_known(&self, start: &Position) -> Option<Par> {
        let score = self.findings.iter().map(|finding| finding.score()).min();
        let score = score.filter(|score| score.counts_toward(start.goal()))?;
        let is_out_of_reach =
            |goal| self.findings.iter().any(|finding| finding.found_at == 0 && finding.rules_out(Target::Hole(goal)));
        let is_best_finish = score.in_goal
            || (self.best_finish() == Some(score.pegs) && start.goal().hole().is_none_or(is_out_of_reach));
        let is_proven = is_best_finish && self.is_shortest(&[], score);
        Some(Par { score, searched: if is_proven { Searched::Proven } else { Searched::No } })
    }

    /// Whether a finding leads from the present position to `target`, or rules it out.
    fn settles(&self, game: &PegSolitaire, target: Target) -> bool {
        self.findings.iter().any(|finding| {
            (finding.passes_through(game.moves()) && finding.reaches(game.start(), target))
                || (finding.applies_to(game.moves()) && finding.rules_out(target))
        })
    }

    /// A tablebase's verdict on the game. Its best line becomes a finding, unless the findings already say as much.
    fn look_up(&mut self, game: &PegSolitaire, target: Target) -> Option<Verdict> {
        let start = game.start();
        let played = game.moves();
        let tablebase = Arc::clone(self.tablebase(played, target)?);
        let Some(remainder) = tablebase.remainder(game.position(), game.in_hand()) else {
            return Some(Verdict::Losing);
        };
        let line = Finding::of_line(start, played, &tablebase.line(game.position(), game.in_hand()));
        let refuted = if remainder.misses_goal { start.goal().hole().map(Target::Hole) } else { None };
        let has_such_a_line =
            self.findings.iter().any(|finding| finding.passes_through(played) && finding.score() <= line.score());
        if !has_such_a_line
            || !self.is_shortest(played, line.score())
            || refuted.is_some_and(|goal| !self.settles(game, goal))
        {
            self.add(Finding { refuted, chains_at_least: line.chains, ..line });
        }
        Some(tablebase.verdict(game.position()))
    }
}
