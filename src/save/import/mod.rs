//! Tells the formats apart by their content, never by a file's name.

mod geometry;
pub mod grid;
mod lines;
pub mod pegs;

use std::sync::Arc;

pub use lines::Symbols;

use super::{Fault, format};
use crate::peg::PegSolitaire;
use crate::session::{Board, Document};

/// Reads a Parlour save, a Pegs save or game ID, or a text grid. The last three get `title`.
pub fn read(text: &str, title: &str, symbols: Option<Symbols>) -> Result<Document, Fault> {
    // The old end-of-file mark, and byte-order marks that were pasted or doubled.
    let text = text.trim_start_matches('\u{FEFF}').trim_end_matches('\u{1A}');
    let start = text.trim_start();
    let game = if start.is_empty() {
        return Err(Fault::content("it is empty"));
    } else if is_json(start) {
        return format::read(text);
    } else if pegs::is_save(start) {
        pegs::read_save(start)?
    } else if pegs::is_id(start) {
        PegSolitaire::from_position(pegs::read_id(start)?)
    } else {
        PegSolitaire::from_position(grid::read(text, symbols)?)
    };
    Ok(Document::Peg(Arc::new(Board::new(title, game))))
}

/// A grid may start with a bracket too, as an array from a student's source code.
fn is_json(start: &str) -> bool {
    const DEEPEST_GRID: usize = 2;
    let is_opening = |c: char| c == '[' || c == '{';
    let rest = start.trim_start_matches(|c: char| is_opening(c) || c.is_whitespace());
    let opened = &start[..start.len() - rest.len()];
    match opened.matches(is_opening).count() {
        0 => false,
        1 if opened.starts_with('{') => true,
        depth => depth > DEEPEST_GRID || rest.contains("\":"),
    }
}
