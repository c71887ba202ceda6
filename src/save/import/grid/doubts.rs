//! Refuses a grid that may not mean what it was read as, and says how to settle the doubt.

use std::collections::HashSet;

use unicode_width::UnicodeWidthStr;

use super::header::Header;
use crate::peg::notation::boards::{Block, Declared, Symbols, Unreadable, is_staircase};
use crate::peg::{Hole, Lattice, Position};
use crate::save::Fault;
use crate::words::tr;

/// The fault to report if the text lists its cells one to a line, each after its row and its column.
pub fn cell_on_each_line(text: &str) -> Option<Fault> {
    const FEWEST_CELLS: usize = 10;
    let place = |line: &str| {
        let words: Vec<&str> =
            line.split([' ', '\t', ',', ';', '\r']).filter(|word| !word.is_empty()).take(4).collect();
        let [row, column, _] = words[..] else { return None };
        Some((row.parse::<u16>().ok()?, column.parse::<u16>().ok()?))
    };
    let places: HashSet<(u16, u16)> = text.lines().take(4 * FEWEST_CELLS).filter_map(place).collect();
    let line = text.lines().take(4 * FEWEST_CELLS).position(|line| place(line).is_some())? + 1;
    let is_list = places.len() >= FEWEST_CELLS && 2 * places.len() > text.lines().take(4 * FEWEST_CELLS).count();
    is_list.then(|| Fault::on_line(line, tr!(imports::grid_cell_list)))
}

/// The board that a block was `read` as, unless that is in doubt.
pub fn settle(
    read: Result<Position, Unreadable>,
    block: &Block,
    symbols: &Symbols,
    header: &Header,
) -> Result<Position, Fault> {
    if let Some(line) = block.doubtful_line {
        let cause = tr!(imports::grid_doubtful_row);
        return Err(Fault::on_line(line, cause));
    }
    if let Some(line) = block.line_with_unclear_tabs() {
        return Err(Fault::on_line(line, tr!(imports::grid_mixed_indents)));
    }
    let is_wide = symbols.peg.width() > symbols.peg.chars().count();
    let board = match read {
        Err(ref fault @ Unreadable::Symbol { line, ref symbol }) => {
            return Err(Fault::on_line(line, tr!(imports::grid_unknown_symbol, fault = fault.to_string(), symbol)));
        }
        read if is_wide && symbols.no_hole.is_none() && !block.is_rectangle() => {
            // Editors differ in how many spaces are as wide as an emoji, so only a symmetric board is believed.
            let narrow = block.position_if_narrow(Declared { lattice: header.lattice, has_frame: false });
            let cause = tr!(imports::grid_wide_symbols);
            [read, narrow].into_iter().flatten().find(is_symmetric).ok_or(Fault::on_line(block.line(), cause))?
        }
        read => read.map_err(|fault| Fault::on_line(fault.line(), fault))?,
    };
    match doubt(&board, block, symbols, header).filter(|_| header.no_hole.is_none()) {
        Some(cause) => Err(Fault::on_line(block.line(), cause)),
        None => Ok(board),
    }
}

fn is_symmetric(board: &Position) -> bool {
    let image = |hole: Hole| Hole::new(board.width() - 1 - hole.column, hole.row);
    match board.lattice() {
        Lattice::Triangular => is_staircase(board),
        Lattice::Square | Lattice::Diagonal => board.cells().all(|cell| board.state(image(cell.hole)).is_some()),
    }
}

fn doubt(board: &Position, block: &Block, symbols: &Symbols, header: &Header) -> Option<String> {
    const LONGEST_SINGLE_LINE: u16 = 11;
    const MOST_HOLES_WITHOUT_JUMPS: usize = 6;
    const SMALLEST_TRIANGLE: u16 = 4;
    // A digit may count a run of blanks, as it does in chess's FEN. The rows are then not equally long as they stand.
    let count = symbols.no_hole.as_ref().filter(|mark| mark.parse::<u8>().is_ok_and(|count| count > 1));
    let has_marks_in_line = symbols.no_hole.is_some() && board.holes() < board.area();
    let has_no_jump = !board.cells().any(|cell| board.can_be_jumped(cell.hole));
    let cause = match count {
        _ if board.pegs() == 0 => tr!(imports::grid_no_pegs),
        Some(mark) if !block.is_rectangle() && block.marks().all(|marks| marks <= 2) => {
            return Some(tr!(imports::grid_digit_for_blanks, mark));
        }
        _ if header.lattice.is_some() || board.lattice() == Lattice::Triangular => return None,
        _ if is_staircase(board) && board.height() >= SMALLEST_TRIANGLE => {
            tr!(imports::grid_staircase)
        }
        _ if board.height() == 1 && (board.width() > LONGEST_SINGLE_LINE || has_marks_in_line) => {
            tr!(imports::grid_one_row)
        }
        _ if board.width() == 1 && board.height() > LONGEST_SINGLE_LINE => {
            tr!(imports::grid_one_column)
        }
        _ if has_no_jump && header.diagonal.is_none() && board.holes() > MOST_HOLES_WITHOUT_JUMPS => {
            tr!(imports::grid_no_jumps)
        }
        _ => return None,
    };
    Some(cause.to_owned())
}
