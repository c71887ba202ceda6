//! The stars of a finished peg game.

use crate::analysis::BoardAnalysis;
use crate::peg::library::Puzzle;
use crate::peg::score::{Score, Star, stars};
use crate::session::{Board, Record};
use crate::ui::widgets;

pub type Stars = widgets::Stars<Star>;

impl Stars {
    pub fn of(board: &Board, analysis: &BoardAnalysis) -> Self {
        let game = &board.game;
        Self { all: stars(Score::of(game), game.start(), analysis.chains.par), helped: board.assisted }
    }

    /// Those of the player's own best game of a puzzle.
    pub fn of_best(puzzle: &Puzzle, record: &Record) -> Self {
        let none = Score { pegs: usize::MAX, chains: usize::MAX, in_goal: false };
        Self {
            all: stars(record.own.as_ref().map_or(none, |best| best.score), &puzzle.position, Some(puzzle.par)),
            helped: false,
        }
    }
}
