//! Finds all the boards in a text, such as the whole output of a program.
//!
//! `words` cuts each line into words, and infers the mark for no hole. `rows` decides which lines are rows of a board.
//! `blocks` joins rows into blocks, and cuts apart boards that touch or stand side by side. Each block is then placed on
//! a lattice as a single grid is. A program prints every board in the same way, which is what these steps rely on where
//! one board alone would leave a doubt.

mod blocks;
mod rows;
mod words;

pub use words::likely_symbols;

use self::blocks::Block;
use crate::peg::check::PrintedBoard;
use crate::peg::{Lattice, Position};
use crate::save::import::grid::cells::Symbols;
use crate::save::import::grid::geometry;
use crate::save::import::grid::geometry::Spaced;

/// The boards of a text.
#[derive(Default)]
pub struct Found {
    pub boards: Vec<PrintedBoard>,
    /// The line and the cause, for each block that looks like a board but cannot be read.
    pub unreadable: Vec<(usize, String)>,
    /// Whether some of the boards touch or stand side by side, so that they could be taken for one.
    pub are_joined: bool,
}

/// Finds the boards that `text` draws with `symbols`.
pub fn boards(text: &str, symbols: &Symbols) -> Found {
    let lines = words::lines(text, symbols);
    let no_hole = symbols.no_hole.clone().or_else(|| words::no_hole_mark(&lines, symbols));
    let symbols = Symbols { no_hole, ..symbols.clone() };
    let mut found = Found::default();
    for block in blocks::of(rows::of(&lines, &symbols)) {
        match position(&block) {
            Ok(position) if is_playable(&position) => {
                found.boards.push(PrintedBoard { line: block.rows[0].line, position });
                found.are_joined |= block.was_joined;
            }
            Ok(_) => {}
            Err(fault) => found.unreadable.push(fault),
        }
    }
    found
}

/// Whether a position has a peg, and three holes in a line. A legend or a row of dots has not.
fn is_playable(position: &Position) -> bool {
    position.pegs() > 0 && position.cells().any(|cell| position.can_be_jumped(cell.hole))
}

/// Places a block on its lattice. The error is the line at fault, and the cause.
fn position(block: &Block) -> Result<Position, (usize, String)> {
    if let Some((line, symbol)) = block.rows.iter().find_map(|row| Some((row.line, row.unknown.as_ref()?))) {
        return Err((line, super::cells::unknown_symbol(symbol)));
    }
    let is_rectangle = block.rows.iter().all(|row| row.cells.len() == block.rows[0].cells.len());
    // Symbols of different widths push the cells out of line, but then each row has a symbol for every place.
    let by_order = is_rectangle && block.rows.iter().any(|row| row.has_long_symbol || row.holes() < row.cells.len());
    let spaced = |row: &rows::Row| -> Spaced {
        let placed = row.cells.iter().enumerate().map(|(order, &(x, state))| (if by_order { order } else { x }, state));
        placed.filter(|(_, state)| state.is_some()).collect()
    };
    let rows: Vec<Spaced> = block.rows.iter().map(spaced).collect();
    let is_staircase = rows.iter().zip(1..).all(|(row, count)| row.len() == count && row[0].0 == rows[0][0].0);
    let lattice = is_staircase.then_some(Lattice::Triangular);
    geometry::arrange(&rows, lattice).map_err(|(index, cause)| (block.rows[index].line, cause))
}
