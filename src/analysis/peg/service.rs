//! The analysis of the boards on show.

use super::known::store::{StartId, Store};
use super::{BoardAnalysis, Interest, JumpVerdicts, Pace, Scheduler};
use crate::platform::threads::Workers;
use crate::session::{Board, GameId, Open, Records, SessionAction};

/// The analysis of every board on show, and what is known about their starts.
pub struct PegAnalysis {
    pub(super) scheduler: Scheduler,
    /// The verdicts on the focused board's jumps, while it is coached.
    pub jump_verdicts: JumpVerdicts,
    boards: Vec<BoardAnalysis>,
    store: Store,
}

impl PegAnalysis {
    pub fn new(workers: Workers) -> Self {
        Self {
            scheduler: Scheduler::new(workers),
            jump_verdicts: JumpVerdicts::default(),
            boards: Vec::new(),
            store: Store::default(),
        }
    }

    /// The analysis of a board, if that board was on show at the last update.
    pub fn board(&self, id: GameId) -> Option<&BoardAnalysis> {
        self.boards.iter().find(|board| board.id == id)
    }

    /// Catches up with the boards on show and the solver, and asks whatever `interest` in each board calls for.
    pub fn update(
        &mut self,
        boards: &[Open<Board>],
        focused: &Open<Board>,
        records: &Records,
        interest: impl Fn(GameId) -> Interest,
    ) {
        self.scheduler.set_focus(focused.id());
        self.follow(boards, focused);
        for analysis in &mut self.boards {
            if let Some((board, knowledge)) =
                boards.iter().find(|board| board.id() == analysis.id).zip(self.store.get(analysis.start))
            {
                analysis.update(board, interest(board.id()), records, knowledge, &self.scheduler);
            }
        }
        let Interest { coach, pace, .. } = interest(focused.id());
        let coached = if coach { self.boards.iter_mut().find(|board| board.id == focused.id()) } else { None };
        self.store.trim_tablebases(coached.as_ref().map(|analysis| analysis.start));
        let analysis = match coached {
            Some(analysis) if pace != Pace::Instant => analysis,
            _ => {
                self.jump_verdicts = JumpVerdicts::default();
                return;
            }
        };
        if let Some(knowledge) = self.store.get(analysis.start) {
            self.jump_verdicts.update(
                focused,
                &analysis.assessment,
                analysis.chains.settled_par,
                knowledge,
                &self.scheduler,
            );
            // A tablebase that has just arrived serves the status too.
            analysis.update(focused, interest(focused.id()), records, knowledge, &self.scheduler);
        }
    }

    /// Withdraws every question about a board, since none is on show. What is known about their starts is kept.
    pub fn pause(&mut self) {
        self.boards.clear();
        self.jump_verdicts = JumpVerdicts::default();
    }

    /// The actions that enter what has been found since the last call in the records: pars, conclusions, mistakes and
    /// exercises.
    pub fn take_notes(&mut self) -> Vec<SessionAction> {
        self.boards.iter_mut().flat_map(|board| std::mem::take(&mut board.notes)).collect()
    }

    /// Starts an analysis for each board that has come on show, and drops those of the boards that have gone.
    fn follow(&mut self, boards: &[Open<Board>], focused: &Open<Board>) {
        self.boards.retain(|analysis| boards.iter().any(|board| board.id() == analysis.id));
        // The focused board asks first, so that it is first even in an empty queue.
        for board in [focused].into_iter().chain(boards) {
            if self.board(board.id()).is_none() {
                let start = self.store.open(board.game.shared_start());
                if let Some(knowledge) = self.store.get(start) {
                    self.boards.push(BoardAnalysis::new(board, start, knowledge, &self.scheduler));
                }
            }
        }
        let in_use: Vec<StartId> = self.boards.iter().map(|analysis| analysis.start).collect();
        self.store.forget_unused(&in_use);
    }
}
