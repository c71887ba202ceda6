//! The English board's holes as letters: `a` to `p`, `x` in the middle, and then `P` back to `A`.

use super::error::Fault;
use super::reader::Reader;
use crate::peg::{Hole, Jump, Lattice, Position};

const LETTERS: &str = "abcdefghijklmnopxPONMLKJIHGFEDCBA";

/// The holes in the order of their letters, if `board` is the English board.
pub fn holes(board: &Position) -> Option<Vec<Hole>> {
    let in_arm = |at: u16| (2..=4).contains(&at);
    let is_english = (board.lattice().straight(), board.width(), board.height(), board.holes())
        == (Lattice::Square, 7, 7, LETTERS.len())
        && board.cells().all(|cell| in_arm(cell.hole.column) || in_arm(cell.hole.row));
    is_english.then(|| board.cells().map(|cell| cell.hole).collect())
}

/// Reads and plays one chain, such as `ExO` or `E-x-O`.
pub fn chain(reader: &mut Reader, holes: &[Hole]) -> Result<(), Fault> {
    let mut letters = reader.take()?.text.to_owned();
    while reader.next_is_tied() {
        letters += reader.take()?.text;
    }
    let named: Option<Vec<Hole>> = letters.chars().map(|letter| Some(holes[LETTERS.find(letter)?])).collect();
    for pair in named.filter(|named| named.len() > 1).ok_or(Fault::Unreadable)?.windows(2) {
        reader.play(Jump { from: pair[0], to: pair[1] })?;
    }
    Ok(())
}
