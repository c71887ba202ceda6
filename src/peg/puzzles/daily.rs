//! The puzzle of the day, which is the same for everyone.
//!
//! The puzzles are a table with a row for each day, which the library tool makes. From 1 February 2027 none is an earlier
//! one again, however it is turned. A row is a board's letter, its pegs as hexadecimal bits in reading order, and its goal.
//! A row that has replaced a repeat goes on with that repeat, which players of an earlier release may have solved.

use std::sync::LazyLock;

use jiff::civil::{Date, date};

use crate::peg::{BoardType, Position, Shape, State};

/// The first date of the table, and of the calendar.
pub const FIRST_DAY: Date = date(2026, 1, 1);
/// The number of rows. They are whole weeks, so a date outside the table can take a row of its own weekday.
pub const DAYS: usize = 579 * 7;

static ROWS: LazyLock<Vec<&str>> = LazyLock::new(|| include_str!("dailies.txt").lines().collect());

/// The boards of the daily puzzles, each with its letter in the table.
pub fn boards() -> [(&'static str, Position); 8] {
    [
        ("E", BoardType::English.position()),
        ("F", BoardType::French.position()),
        ("D", BoardType::Diamond.position()),
        ("H", Shape::Hexagon.full(4)),
        ("W", BoardType::Wiegleb.position()),
        ("S", Shape::Square.full(5)),
        ("T", Shape::Triangle.full(6)),
        ("U", Shape::Triangle.full(7)),
    ]
}

/// How hard a date's puzzle is, from 1 on Monday to 7 on Sunday.
pub fn difficulty(date: Date) -> usize {
    date.weekday().to_monday_one_offset() as usize
}

#[expect(clippy::expect_used, reason = "no input reaches this, and the tests read every row")]
pub fn puzzle(date: Date) -> Position {
    of_row(date, 0).expect("each row of the table is a puzzle")
}

/// The puzzle that earlier releases gave for a date, if that was another.
pub fn former_puzzle(date: Date) -> Option<Position> {
    of_row(date, 1)
}

fn of_row(date: Date, index: usize) -> Option<Position> {
    let days = date.duration_since(FIRST_DAY).as_hours() / 24;
    let words: Vec<&str> = ROWS.get(days.rem_euclid(DAYS as i64) as usize)?.split(' ').collect();
    let &[letter, pegs, goal] = words.chunks(3).nth(index)? else { return None };
    let (_, board) = boards().into_iter().find(|&(known, _)| known == letter)?;
    let pegs = u64::from_str_radix(pegs, 16).ok()?;
    let mut puzzle = board.clone();
    for (bit, cell) in board.cells().enumerate() {
        puzzle.set(cell.hole, Some(if (pegs >> bit) & 1 == 1 { State::Peg } else { State::Empty }));
    }
    puzzle.with_goal_holes(&[goal.parse().ok()?]).ok()
}
