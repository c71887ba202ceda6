//! Reads the one board of a text.

use super::doubts;
use super::header::Header;
use crate::peg::Position;
use crate::peg::notation::boards::{
    Block, Blocks, Declared, Symbols, Unreadable, foreign_symbol, likely_symbols, plain,
};
use crate::save::Fault;
use crate::text::quoted;
use crate::words::{lines_numbered, tr};

/// A board that was read from a text grid.
#[derive(Clone, Debug)]
pub struct Reading {
    pub position: Position,
    /// How the grid was read, unless the text was only rows of `P` and `.`.
    pub note: Option<String>,
}

/// Reads the one board in `text`. Without `named` symbols, only `P` and `.` are taken for granted.
pub fn read(text: &str, named: Option<Symbols>) -> Result<Reading, Fault> {
    let (header, text) = Header::take(text)?;
    if let Some(fault) = doubts::cell_on_each_line(&text) {
        return Err(fault);
    }
    let are_named = named.is_some();
    let mut symbols = named.unwrap_or_else(Symbols::usual);
    if let Some(symbol) = &header.no_hole {
        symbols = symbols.with_no_hole(symbol);
    }
    let read = read_board(&text, &header, &symbols, are_named);
    let needs_naming = !read.as_ref().is_ok_and(|(_, used)| *used == symbols);
    if !are_named && needs_naming {
        let found = likely_symbols(&text);
        let is_foreign = |symbol: &String| !symbols.tokens(symbol).iter().all(|token| token.is_known());
        let is_about_symbols = !matches!(read, Err(Fault::SeveralBoards { .. }));
        if is_about_symbols
            && found.len() > 1
            && let Some(foreign) = found.iter().find(|symbol| is_foreign(symbol))
        {
            let line = text.lines().position(|line| line.contains(foreign.as_str())).unwrap_or(0) + 1;
            return Err(Fault::Symbols { line, found });
        }
    }
    let (Reading { mut position, note }, _) = read?;
    if let Some(line) = header.diagonal {
        position = position.with_diagonals().map_err(|error| Fault::on_line(line, error))?;
    }
    if let Some((line, goal)) = &header.goal {
        position = position.with_goal_holes(goal).map_err(|error| Fault::on_line(*line, error))?;
    }
    Ok(Reading { position, note })
}

/// The fault to report if `text` holds more than one board that could be played.
pub fn second_board(text: &str, named: Option<&Symbols>) -> Option<Fault> {
    let blocks = Blocks::new(text, named.unwrap_or(&Symbols::usual()), Declared::default());
    let mut boards = blocks.filter(|block| !block.is_slight());
    Some(Fault::SeveralBoards { line: boards.nth(1)?.line() })
}

/// The board with its note, and the symbols that its rows use.
fn read_board(text: &str, header: &Header, symbols: &Symbols, are_named: bool) -> Result<(Reading, Symbols), Fault> {
    let declared = Declared { lattice: header.lattice, has_frame: header.no_hole.is_some() };
    let mut blocks = Blocks::new(text, symbols, declared);
    let found: Vec<Block> = blocks.by_ref().take(2).collect();
    let block = match &found[..] {
        [block] => block,
        [_, second, ..] => return Err(Fault::SeveralBoards { line: second.line() }),
        [] => {
            let line = text.lines().position(|line| !line.trim().is_empty()).unwrap_or(0) + 1;
            let cause = tr!(imports::unknown_text);
            return Err(Fault::on_line(line, cause));
        }
    };
    // To pass over a row in other symbols would give a wrong board.
    let others = || (1..).zip(text.lines()).filter(|(number, _)| !(block.line()..=block.last_line()).contains(number));
    let foreign =
        |(line, text)| Some(Unreadable::Symbol { line, symbol: foreign_symbol(&plain(text), blocks.symbols())? });
    let position = others().find_map(foreign).map_or_else(|| block.position(declared), Err);
    let has_marks = block.marks().any(|count| count > 0);
    let used = if has_marks { blocks.symbols() } else { symbols };
    let position = doubts::settle(position, block, used, header)?;
    let passed_over: Vec<usize> =
        others().filter(|(_, line)| plain(line).contains(char::is_alphanumeric)).map(|(number, _)| number).collect();
    let note = (are_named || !passed_over.is_empty()).then(|| note(&position, used, &passed_over));
    Ok((Reading { position, note }, used.clone()))
}

fn note(board: &Position, Symbols { peg, empty, no_hole }: &Symbols, passed_over: &[usize]) -> String {
    let (lattice, peg, empty) = (board.lattice().to_string(), quoted(peg), quoted(empty));
    let reading = match no_hole {
        Some(symbol) => tr!(imports::grid_read_with_marks, lattice, peg, empty, mark = quoted(symbol)),
        None => tr!(imports::grid_read, lattice, peg, empty),
    };
    if passed_over.is_empty() {
        reading
    } else {
        tr!(imports::grid_read_in_part, reading, lines = lines_numbered(passed_over))
    }
}
