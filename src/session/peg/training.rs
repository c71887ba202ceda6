//! Training: which puzzle comes next, and how a try at it ends.

use jiff::civil::Date;

use crate::credit::Credit;
use crate::peg::Position;
use crate::peg::puzzles::training::{Level, TaskKind, TrainingPuzzle, TrainingRecipe};
use crate::peg::puzzles::turns;
use crate::random::keyed;
use crate::session::{Board, Drill, GameId, MissedPuzzle, Open, Outcome, Records, Round, Session, Try};

/// Which training puzzle the player wants.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TrainingWish {
    /// The next of the endless run.
    Next,
    /// An unrated one of this level and kind.
    Practice(Level, TaskKind),
}

fn fingerprint(puzzle: &Position) -> String {
    format!("{:016x}", turns::fingerprint(puzzle))
}

/// The puzzle to play next. The same records give the same one, so a puzzle that is left unanswered comes again.
/// `first_seed` decides only a player's very first.
pub fn next_training(records: &Records, today: Date, wish: TrainingWish, first_seed: u64) -> Board {
    let training = &records.training;
    let last = training.tries().next_back();
    let is_new = |one: &Try| one.drill.is_some_and(|drill| drill.round != Round::Return);
    let (level, task, round) = match wish {
        TrainingWish::Practice(level, task) => (level, task, Round::Practice),
        TrainingWish::Next => {
            // At most every second puzzle is an old one, so that a long absence does not end in a long chore.
            if last.is_some_and(is_new)
                && let Some(old) = old_puzzle(records, today)
            {
                return old;
            }
            (training.level(), TaskKind::ALL[training.history().count() % TaskKind::ALL.len()], Round::Rated)
        }
    };
    let seed = last.and_then(|last| u64::from_str_radix(&last.puzzle, 16).ok()).unwrap_or(first_seed);
    let recipe = TrainingRecipe { level, task, seed: keyed(seed, training.tries().len() as u64) };
    let recent = training.recent_puzzles();
    let TrainingPuzzle { position, par_chains } =
        recipe.make_such(|puzzle| !recent.contains(fingerprint(puzzle).as_str()));
    Board::of_drill(position, Drill { task, level, par_chains, round })
}

/// A missed puzzle that is due, turned another way, or else the latest of the player's mistakes that has waited a day
/// since it was last missed.
fn old_puzzle(records: &Records, today: Date) -> Option<Board> {
    let due = records.training.returns().into_iter().find(|next| next.due <= today).map(|next| {
        let mut images = turns::images(next.position);
        images.retain(|image| image != next.position);
        let turned = images.get(next.earlier % images.len().max(1)).unwrap_or(next.position);
        Board::of_drill(turned.clone(), Drill { round: Round::Return, ..next.drill })
    });
    due.or_else(|| {
        let tried_today = || records.training.tries().rev().take_while(|one| one.day >= today);
        let is_rested = |puzzle: String| tried_today().all(|one| one.puzzle != puzzle);
        let mut mistakes = records.progress.mistakes().iter().rev();
        Some(mistakes.find(|mistake| is_rested(fingerprint(&mistake.position)))?.exercise())
    })
}

impl Session {
    /// The puzzle of the endless run that waits for its answer, if one is open.
    pub fn training_under_way(&self) -> Option<&Open<Board>> {
        let is_practice = |board: &Board| board.drill().is_some_and(|drill| drill.round == Round::Practice);
        self.puzzle.as_ref().filter(|board| board.is_training() && board.outcome.is_none() && !is_practice(board))
    }

    /// Ends the first try at the training puzzle if it has been solved, or has had help or an Undo.
    pub(in crate::session) fn review_training(&mut self) {
        let Some(board) = self.puzzle.as_ref().filter(|board| board.is_training() && board.outcome.is_none()) else {
            return;
        };
        let game = &board.game;
        if board.credit() != Credit::Own || game.moves().len() < game.all_moves().len() {
            self.end_try(board.id(), Outcome::Missed);
        } else if board.task().is_some_and(|task| task.is_finished(game)) {
            self.end_try(board.id(), Outcome::Solved);
        }
    }

    /// Enters how the first try at a training puzzle has ended. Whatever is played after that counts for nothing.
    pub(in crate::session) fn end_try(&mut self, id: GameId, outcome: Outcome) {
        let is_open = |board: &&mut Open<Board>| board.id() == id && board.is_training() && board.outcome.is_none();
        let Some(board) = self.puzzle.as_mut().filter(is_open) else { return };
        board.annotate().outcome = Some(outcome);
        let start = board.game.start();
        let drill = board.drill();
        let is_rated = drill.is_some_and(|drill| drill.round == Round::Rated);
        let missed = (is_rated && outcome == Outcome::Missed).then(|| MissedPuzzle(start.clone()));
        let records = self.records.edit();
        records.training.add(Try { day: self.today, puzzle: fingerprint(start), outcome, drill, missed });
        if drill.is_none() && outcome == Outcome::Solved && records.progress.has_mistake(start) {
            records.progress.drop_mistake(start);
        }
    }
}
