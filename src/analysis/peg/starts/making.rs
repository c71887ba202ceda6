//! Starts that take a moment to make.

use std::rc::Rc;
use std::sync::Arc;

use jiff::civil::Date;

use crate::analysis::Analysis;
use crate::peg::puzzles::daily;
use crate::peg::puzzles::symmetric::SymmetricRecipe;
use crate::peg::{BuiltIn, Position, Recipe, ShapeError, SizeError, random_win_rate};
use crate::platform::answers::Asked;
use crate::session::{Board, Source};
use crate::words::long_date;
use crate::{Random, Watch};

/// The recipe for either kind of generated puzzle.
#[derive(Clone, Copy, PartialEq)]
pub enum PuzzleRecipe {
    Symmetric(SymmetricRecipe),
    Odd(Recipe),
}

/// A generated puzzle, with a measure of how hard it is.
pub struct GeneratedPuzzle {
    pub puzzle: Position,
    /// The share of random games that win the puzzle.
    pub win_rate: f64,
}

impl GeneratedPuzzle {
    /// The number of random games that are played to measure a puzzle.
    pub const RANDOM_GAMES: usize = 10_000;

    /// Generates a puzzle and measures it. There is none if `watch` stops the work.
    fn of(recipe: PuzzleRecipe, watch: &dyn Watch) -> Result<Option<Self>, SizeError> {
        let puzzle = match recipe {
            PuzzleRecipe::Symmetric(recipe) => recipe.generate(watch),
            PuzzleRecipe::Odd(recipe) => recipe.generate(watch)?,
        };
        Ok(puzzle
            .map(|puzzle| Self { win_rate: random_win_rate(&puzzle, Self::RANDOM_GAMES, &mut Random::new(0)), puzzle }))
    }
}

impl Analysis {
    /// A fresh game of a date's puzzle, once that has been made.
    pub fn daily_puzzle(&self, date: Date) -> Option<Board> {
        let puzzle = self.answers.ask("daily puzzle", date, move |watch| daily::puzzle(date, watch)).answer?;
        Some(Board::of_puzzle(&long_date(date), Position::clone(&puzzle), Source::Daily(date)))
    }

    pub fn generated(&self, recipe: PuzzleRecipe) -> Asked<Result<GeneratedPuzzle, SizeError>> {
        self.answers.ask("generator", recipe, move |watch| GeneratedPuzzle::of(recipe, watch).transpose())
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
