//! Writes a position as a text grid.

use super::read::read;
use crate::peg::{Lattice, Position, write_holes};

const NO_HOLE: char = '-';

/// The plainest text that reads back as exactly `position`.
pub fn write(position: &Position) -> String {
    let jumps = position.has_diagonals().then(|| "jumps: diagonal".to_owned());
    let goal = (!position.goal_holes().is_empty()).then(|| format!("goal: {}", write_holes(position.goal_holes())));
    let text = |lines: Vec<String>| {
        jumps.iter().chain(&goal).chain(&lines).map(|line| format!("{line}\n")).collect::<String>()
    };
    let plain = text(drawn_rows(position));
    if read(&plain, None).is_ok_and(|reading| reading.position == *position) {
        return plain;
    }
    let rows = (0..position.height()).map(|row| position.row_text(row, ['P', '.', NO_HOLE]));
    text([format!("lattice: {}, no hole: {NO_HOLE}", position.lattice())].into_iter().chain(rows).collect())
}

/// The rows as they look on the board, which on the triangular lattice means spaced and staggered.
fn drawn_rows(position: &Position) -> Vec<String> {
    let rows = position.rows();
    if position.lattice().straight() == Lattice::Square {
        return rows;
    }
    let staggered = |(row, indent): (&String, usize)| {
        " ".repeat(indent) + row.chars().flat_map(|c| [c, ' ']).collect::<String>().trim_end()
    };
    rows.iter().zip((0..rows.len()).rev()).map(staggered).collect()
}
