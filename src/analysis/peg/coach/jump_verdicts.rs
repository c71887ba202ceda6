//! The coach: a verdict on each legal jump of one board, and what each winning jump costs.

use std::collections::HashMap;
use std::sync::Arc;

use crate::analysis::peg::chains::MOST_HOLES;
use crate::analysis::peg::{
    Answer, Asker, Assessment, Candidate, GamePoint, JumpChains, JumpCost, Knowledge, Loss, Query, Scheduler,
};
use crate::peg::Jump;
use crate::peg::rules::score::Par;
use crate::peg::solver::{Remainder, Target, Verdict};
use crate::platform::threads::Job;
use crate::session::{Board, GameId, Open, Revision};

/// A board with more legal jumps than this has only its first ones marked.
const MOST_JUMPS: usize = 400;

/// Where the marks come from.
#[derive(Default)]
enum Source {
    #[default]
    Nowhere,
    /// A search for each jump, until a tablebase arrives.
    Searches(Job<Answer>),
    Tablebase,
}

/// The work toward a tablebase. A tablebase of the start is tried first, since it serves after any undo.
#[derive(Default)]
enum Building {
    #[default]
    NotTried,
    Running {
        root: Vec<Jump>,
        job: Job<Answer>,
    },
    /// The last try ended after these moves.
    Tried {
        root: Vec<Jump>,
    },
}

/// The coach's marks on the focused board, and the searches that they come from.
#[derive(Default)]
pub struct JumpVerdicts {
    pub marks: Vec<(Jump, Verdict)>,
    /// The fewest chains after each winning jump, as far as they are known.
    chains: HashMap<Jump, JumpChains>,
    /// The search for those chains, where there is no tablebase.
    chain_search: Option<Job<Answer>>,
    /// What is left of a game that makes par from here, if par is known and not yet passed.
    to_make_par: Option<Remainder>,
    /// The state of the game, and the target, that the marks are for.
    marked: Option<(Revision, Option<Target>)>,
    source: Source,
    building_for: Option<(GameId, Target)>,
    building: Building,
}

impl JumpVerdicts {
    pub fn is_working(&self) -> bool {
        matches!(&self.source, Source::Searches(job) if job.is_running())
            || matches!(self.building, Building::Running { .. })
    }

    /// What a winning jump costs, once that is known. It is measured against the best jump found.
    pub fn cost(&self, jump: Jump) -> Option<JumpCost> {
        let own = self.chains.get(&jump)?;
        let best = self.chains.values().map(|chains| chains.remainder).min()?;
        let is_settled = |(jump, verdict): &(Jump, Verdict)| {
            *verdict == Verdict::Losing || self.chains.get(jump).is_some_and(|chains| chains.is_proven)
        };
        Some(if self.to_make_par.is_some_and(|par| own.remainder <= par) {
            JumpCost { loss: Loss::OnPar, is_proven: true }
        } else if own.remainder.misses_goal && !best.misses_goal {
            JumpCost { loss: Loss::Goal, is_proven: own.is_proven }
        } else {
            JumpCost {
                loss: Loss::Chains(own.remainder.chains - best.chains),
                is_proven: self.marks.iter().all(is_settled),
            }
        })
    }

    pub fn update(
        &mut self,
        board: &Open<Board>,
        now: &Assessment,
        par: Option<Par>,
        knowledge: &mut Knowledge,
        scheduler: &Scheduler,
    ) {
        let game = &board.game;
        if self.marked != Some((board.revision(), now.target)) {
            self.marked = Some((board.revision(), now.target));
            self.marks = game.legal_moves().take(MOST_JUMPS).map(|jump| (jump, Verdict::Unknown)).collect();
            self.source = Source::Nowhere;
            self.chains.clear();
            self.chain_search = None;
        }
        let Some(target) = now.target else {
            self.building_for = None;
            self.building = Building::NotTried;
            return;
        };
        self.to_make_par = par.filter(|par| par.is_proven() && par.score.pegs == target.pegs()).and_then(|par| {
            let misses_goal = target == Target::Pegs(1) && game.start().goal().hole().is_some() && !par.score.in_goal;
            Some(Remainder { misses_goal, chains: par.score.chains.checked_sub(game.chains())? })
        });
        self.collect_tablebase(board, target, knowledge);
        if let Some(tablebase) = knowledge.tablebase(game.moves(), target) {
            if !matches!(self.source, Source::Tablebase) {
                self.source = Source::Tablebase;
                self.chain_search = None;
                for (jump, mark) in &mut self.marks {
                    *mark = tablebase.verdict_after(game.position(), *jump);
                    if let Some(remainder) = tablebase.remainder_by(game.position(), game.in_hand(), *jump) {
                        self.chains.insert(*jump, JumpChains { remainder, is_proven: true });
                    }
                }
            }
        } else if now.verdict == Verdict::Losing {
            self.source = Source::Nowhere;
            for (_, mark) in &mut self.marks {
                *mark = Verdict::Losing;
            }
        } else if !game.is_over() {
            self.search_jumps(board, now, target, scheduler);
            self.start_tablebase(board, target, scheduler);
            self.search_chains(board, now, target, scheduler);
        }
    }

    /// Searches for the chains after each winning jump, once the verdicts are in and no tablebase is coming.
    fn search_chains(&mut self, board: &Open<Board>, now: &Assessment, target: Target, scheduler: &Scheduler) {
        if self.chain_search.is_none() && !self.is_working() && board.game.start().holes() <= MOST_HOLES {
            let winning = self.marks.iter().filter(|(_, verdict)| matches!(verdict, Verdict::Winning(_)));
            let jumps = winning.map(|&(jump, _)| jump).collect();
            let finish = now.line.as_ref().map_or(target, |line| line.score().target(board.game.start()));
            let query = Query::JumpChains { point: GamePoint::of(&board.game), jumps, finish };
            self.chain_search = Some(scheduler.ask(Asker::Board(board.id()), query));
        }
        // Where the best line misses the goal hole, the search is for any hole, and its wins count as misses.
        let is_off_goal = target == Target::Pegs(1)
            && board.game.start().goal().hole().is_some()
            && now.line.as_ref().is_none_or(|line| !line.in_goal);
        for answer in self.chain_search.as_mut().map(Job::drain).unwrap_or_default() {
            if let Answer::JumpChains(jump, mut chains) = answer {
                chains.remainder.misses_goal |= is_off_goal;
                self.chains.insert(jump, chains);
            }
        }
    }

    fn search_jumps(&mut self, board: &Open<Board>, now: &Assessment, target: Target, scheduler: &Scheduler) {
        if let (Verdict::Winning(_), Some(&on_the_line)) = (now.verdict, now.ahead(&board.game).first()) {
            self.mark(on_the_line, Verdict::Winning(None));
        }
        if let Source::Searches(job) = &mut self.source {
            for answer in job.drain() {
                if let Answer::Verdict(Candidate::Jump(jump), verdict) = answer {
                    self.mark(jump, verdict);
                }
            }
        } else {
            let open = self.marks.iter().filter(|(_, mark)| *mark == Verdict::Unknown);
            let candidates = open.map(|&(jump, _)| Candidate::Jump(jump)).collect();
            let query = Query::Verdicts { position: Arc::new(board.game.position().clone()), candidates, target };
            self.source = Source::Searches(scheduler.ask(Asker::Board(board.id()), query));
        }
    }

    fn mark(&mut self, jump: Jump, verdict: Verdict) {
        if let Some((_, mark)) = self.marks.iter_mut().find(|(marked, _)| *marked == jump) {
            *mark = verdict;
        }
    }

    fn collect_tablebase(&mut self, board: &Open<Board>, target: Target, knowledge: &mut Knowledge) {
        if self.building_for != Some((board.id(), target)) {
            self.building_for = Some((board.id(), target));
            self.building = Building::NotTried;
        }
        let Building::Running { root, job } = &mut self.building else { return };
        if let Some(Answer::Tablebase(tablebase)) = job.drain().pop() {
            knowledge.add_tablebase(tablebase);
        }
        // A tablebase is of no use once the game has been taken back past its root.
        if !job.is_running() || !board.game.moves().starts_with(root) {
            self.building = Building::Tried { root: std::mem::take(root) };
        }
    }

    fn start_tablebase(&mut self, board: &Open<Board>, target: Target, scheduler: &Scheduler) {
        let root = match &self.building {
            Building::NotTried => GamePoint::at_start(board.game.shared_start()),
            Building::Tried { root } if root != board.game.moves() => GamePoint::of(&board.game),
            Building::Tried { .. } | Building::Running { .. } => return,
        };
        let moves = root.moves.clone();
        let job = scheduler.ask(Asker::Board(board.id()), Query::Tablebase { root, target });
        self.building = Building::Running { root: moves, job };
    }
}
