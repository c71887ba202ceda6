//! Prints the table of daily puzzles.

use std::collections::HashSet;

use jiff::civil::{Date, date};
use parlour::peg::Position;
use parlour::peg::puzzles::daily;
use parlour::peg::puzzles::turns::fingerprint;
use parlour::random::keyed;
use rayon::prelude::*;

use crate::symmetric::{Level, SymmetricRecipe, Twist, boards};

/// From this date on, a puzzle that repeats an earlier one is drawn again.
const FIRST_UNIQUE_DAY: Date = date(2027, 2, 1);

/// A day's first draw, which is the puzzle that the first releases gave, or a later one from a wider choice.
fn draw(day: Date, attempt: usize) -> Position {
    const LEAST_HOLES: usize = 33;
    const MOST_SLACK: usize = 4;
    let boards: Vec<Position> = match attempt {
        0 => boards().into_iter().filter(|board| board.holes() >= LEAST_HOLES).collect(),
        _ => daily::boards().into_iter().map(|(_, board)| board).collect(),
    };
    let seed = keyed(day.year() as u64, day.day_of_year() as u64).wrapping_add(attempt as u64);
    let recipe = SymmetricRecipe { level: Level::new(daily::difficulty(day)), twist: Twist::Plain, seed };
    recipe.generate_varied(&boards, (attempt / 2).min(MOST_SLACK)).expect("nothing stops the generator")
}

fn words(puzzle: &Position) -> String {
    let holes = |board: &Position| board.cells().map(|cell| cell.hole).collect::<Vec<_>>();
    let board = daily::boards().into_iter().find(|(_, board)| holes(board) == holes(puzzle));
    let (letter, _) = board.expect("a board of the daily puzzles");
    let pegs = puzzle.cells().enumerate().map(|(bit, cell)| u64::from(puzzle.has_peg(cell.hole)) << bit);
    format!("{letter} {:x} {}", pegs.sum::<u64>(), puzzle.goal_holes()[0])
}

pub fn print() {
    let days: Vec<Date> = daily::FIRST_DAY.series(jiff::Span::new().days(1)).take(daily::DAYS).collect();
    let first_draws: Vec<Position> = days.par_iter().map(|&day| draw(day, 0)).collect();
    // No new draw may take a puzzle from a later day, so that as many days as possible keep theirs.
    let mut taken: HashSet<u64> = first_draws.iter().map(fingerprint).collect();
    let mut seen = HashSet::new();
    for (&day, first) in days.iter().zip(&first_draws) {
        if seen.insert(fingerprint(first)) || day < FIRST_UNIQUE_DAY {
            println!("{}", words(first));
        } else if let Some(new) = (1..).map(|attempt| draw(day, attempt)).find(|new| taken.insert(fingerprint(new))) {
            println!("{} {}", words(&new), words(first));
        }
    }
}
