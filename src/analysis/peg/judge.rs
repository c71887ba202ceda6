//! Follows a lesson or an exercise, and has each of its positions judged against the task.

use super::{Answer, Asker, Query, Scheduler};
use crate::peg::puzzles::task::TaskState;
use crate::platform::threads::Job;
use crate::session::{Board, Open, Revision};

/// The judgement of one board's present position.
#[derive(Default)]
pub(super) struct Judge {
    asked: Option<(Revision, Job<Answer>)>,
    state: Option<TaskState>,
}

impl Judge {
    /// Asks about the board's position if that is new, and takes in the answer.
    pub fn update(&mut self, board: &Open<Board>, scheduler: &Scheduler) {
        let Some(task) = board.task() else { return };
        let job = match &mut self.asked {
            Some((revision, job)) if *revision == board.revision() => job,
            stale => {
                self.state = None;
                let query = Query::Task { task: task.into_owned(), board: board.share() };
                &mut stale.insert((board.revision(), scheduler.ask(Asker::Board(board.id()), query))).1
            }
        };
        if let Some(Answer::Task(state)) = job.drain().pop() {
            self.state = Some(state);
        } else if !job.is_running() {
            self.state.get_or_insert(TaskState::Unknown);
        }
    }

    /// How the board stood at the last update. There is no state while the search runs.
    pub fn state(&self) -> Option<&TaskState> {
        self.state.as_ref()
    }
}
