//! Starts that take a moment to make.

use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use crate::Random;
use crate::analysis::Analysis;
use crate::peg::solver::{Target, solve};
use crate::peg::{BuiltIn, Jump, Position, ShapeError};
use crate::platform::clock::Deadline;
use crate::session::{Board, Open, Session, TrainingWish, next_training};

impl Analysis {
    /// The training puzzle to play next, once it has been made.
    pub fn training_puzzle(&self, session: &Session, wish: TrainingWish) -> Option<Rc<Board>> {
        if let (TrainingWish::Next, Some(open)) = (wish, session.training_under_way()) {
            return Some(Rc::new(open.restarted()));
        }
        let records = session.records().share();
        let today = session.today();
        let key =
            (wish, today, session.fresh_starts(), records.training.tries().len(), records.progress.mistakes().len());
        self.answers
            .ask("training", key, move |_| Some(next_training(&records, today, wish, Random::fresh_seed())))
            .answer
    }

    /// The rest of a win after the first jump of `board`, which shows why that jump was the key.
    pub fn line_after_key(&self, board: &Open<Board>) -> Option<Rc<Vec<Jump>>> {
        const PATIENCE: Duration = Duration::from_secs(3);
        let position = board.game.start().after(*board.game.moves().first()?);
        let key = position.clone();
        self.answers
            .ask("key", key, move |watch| {
                Some(solve(&position, Target::goal_of(&position), &Deadline::within(watch, PATIENCE)).moves)
            })
            .answer
    }

    /// A built-in board's usual start, with diagonal jumps if they are wanted and its lattice has them.
    pub fn usual_start(&self, board: BuiltIn, diagonal: bool) -> Option<Rc<Result<Arc<Position>, ShapeError>>> {
        let with_rule = move |start: Position| {
            let wider = diagonal.then(|| start.clone().with_diagonals().ok()).flatten();
            Arc::new(wider.unwrap_or(start))
        };
        self.answers.ask("new board", (board, diagonal), move |_| Some(board.position().map(with_rule))).answer
    }
}
