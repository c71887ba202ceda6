//! Makes a text's lines plain, and gives each row of an array a line of its own.

use unicode_width::UnicodeWidthStr;

use super::symbols::{Symbols, Token, visible};

const OPENING: [char; 3] = ['[', '{', '('];
const CLOSING: [char; 3] = [']', '}', ')'];
/// A longer line is cut short. It has more cells than a board's row may have, so no wrong board comes of that.
const LONGEST_LINE: usize = 64 << 10;

/// A piece of the text that may be a row of a board.
#[derive(Default)]
pub struct Line {
    /// The number of the text's line that it comes from, counted from 1.
    pub number: usize,
    /// The line's place down the page. Rows that share a line of the text each have their own.
    pub place: usize,
    pub text: String,
    /// Whether the line is an inner array of source code, whose indent may mean nothing.
    pub is_listed: bool,
    /// How many labelled rows of its board stand above the line, if it had a label itself.
    pub label: Option<usize>,
}

/// The character that ends the lines of `text`. Old Macs have only a carriage return.
pub fn line_end(text: &str) -> char {
    if text.contains('\n') { '\n' } else { '\r' }
}

/// A line without a terminal's colour codes, and with a word processor's ellipses and special spaces made plain again.
pub fn plain(line: &str) -> String {
    let line = &line[..line.floor_char_boundary(LONGEST_LINE)];
    let line = visible(&anstream::adapter::strip_str(line).to_string());
    line.replace('\u{2026}', "...").replace(|c: char| c != '\t' && c.is_whitespace(), " ")
}

/// The lines that are not blank, from a text's lines with their numbers.
pub fn of<'a>(numbered: impl Iterator<Item = (usize, &'a str)>, symbols: &Symbols) -> Vec<Line> {
    let all = with_cells_gathered(numbered.map(|(number, line)| (number, plain(line))).collect());
    let mut lines = Vec::new();
    let mut place = 0;
    for (index, &(number, ref text)) in all.iter().enumerate() {
        let neighbours = || [index.wrapping_sub(1), index + 1].into_iter().filter_map(|index| all.get(index));
        // Bars and semicolons on line after line part cells, or boards that stand side by side.
        let is_alone = |mark: &str| neighbours().all(|(_, line)| !line.contains(mark));
        let rows = if text.len() < LONGEST_LINE / 2 { rows_within(text, symbols, is_alone) } else { None };
        let is_listed = rows.is_none() && is_inner_array(text);
        let rows = rows.unwrap_or_else(|| vec![if is_listed { without_code(text) } else { text.clone() }]);
        // A whole board on one line stands apart from its neighbours, as if there were a blank line on each side.
        let margin = usize::from(rows.len() > 2 && !text.trim_end().ends_with(','));
        place += margin;
        for text in rows {
            place += 1;
            if !text.trim().is_empty() {
                lines.push(Line { number, place, text, is_listed, label: None });
            }
        }
        place += margin;
    }
    lines
}

/// Puts each array that has a cell on every line, as pretty JSON does, on one line.
fn with_cells_gathered(lines: Vec<(usize, String)>) -> Vec<(usize, String)> {
    let mut gathered: Vec<(usize, String)> = Vec::new();
    for (number, line) in lines {
        let is_cell = |(_, line): &&(usize, String)| !line.trim().contains([' ', '[', ']']) && !line.trim().is_empty();
        let cells =
            if line.trim_start().starts_with(']') { gathered.iter().rev().take_while(is_cell).count() } else { 0 };
        match gathered.len().checked_sub(cells + 1) {
            Some(opening)
                if cells > 1 && gathered[opening].1.trim() == "[" && gathered[opening + 1].1.ends_with(',') =>
            {
                let row: String = gathered.drain(opening + 1..).map(|(_, cell)| cell.trim().to_owned()).collect();
                gathered[opening].1 = format!("[{row}]");
            }
            _ => gathered.push((number, line)),
        }
    }
    gathered
}

/// The rows of a line that holds them as inner arrays, as strings, or with a mark between them.
fn rows_within(line: &str, symbols: &Symbols, is_alone: impl Fn(&str) -> bool) -> Option<Vec<String>> {
    let as_rows = |pieces: Vec<&str>, fewest: usize| {
        if pieces.len() < fewest {
            return None;
        }
        let tokens = pieces.into_iter().map(|piece| (piece, symbols.tokens(piece)));
        // A lone word among the pieces is a key or a title.
        let is_word = |tokens: &[Token]| matches!(tokens, [word] if word.is_long() && !word.is_known());
        let rows: Vec<(&str, Vec<Token>)> =
            tokens.filter(|(_, tokens)| !tokens.is_empty() && !is_word(tokens)).collect();
        // Between single cells, the marks are only separators.
        let long_rows = rows.iter().filter(|(_, tokens)| tokens.len() > 1).count();
        let are_rows = rows.len() >= fewest
            && (2 * long_rows > rows.len() || (rows.len() == 1 && !line.trim_start().starts_with([',', ';'])))
            && rows.iter().any(|(_, tokens)| tokens.iter().any(Token::is_hole));
        are_rows.then(|| rows.iter().map(|(row, _)| (*row).to_owned()).collect())
    };
    let arrays = || {
        let is_list = is_nested(line) || line.contains("],") || line.contains("},");
        as_rows(line.split(CLOSING).filter_map(|piece| Some(piece.rsplit_once(OPENING)?.1)).collect(), 2)
            .filter(|_| is_list)
    };
    let parted = || {
        let is_mark = |mark: &&str| line.contains(mark) && (!";|".contains(mark) || is_alone(mark));
        let mark = ["\\n", "/", ";", "|"].into_iter().find(is_mark)?;
        let pieces: Vec<&str> = line.trim().trim_matches(['"', '[', ']']).split(mark).collect();
        // A mark that is doubled stands for no hole.
        as_rows(pieces, 3).filter(|_| !line.contains(&mark.repeat(2)))
    };
    let strings = || {
        let pieces: Vec<&str> = line.split(['"', '\'']).collect();
        let is_code = |outside: &&str| !symbols.tokens(outside).iter().any(Token::is_hole) || outside.contains('=');
        let is_balanced = pieces.len() % 2 == 1 && pieces.len() > 1;
        let has_only_strings = is_balanced && pieces.iter().step_by(2).all(is_code);
        as_rows(pieces.into_iter().skip(1).step_by(2).collect(), 1).filter(|_| has_only_strings)
    };
    let has_brackets = line.contains(OPENING);
    has_brackets.then(arrays).flatten().or_else(parted).or_else(|| line.contains(['"', '\'']).then(strings)?)
}

fn is_nested(line: &str) -> bool {
    line.match_indices(OPENING).any(|(at, _)| line[at + 1..].trim_start().starts_with(OPENING))
}

/// Whether a line holds just one inner array, as `board = [[1, 0, 1],` and `{1, 0, 1}, // top` do.
fn is_inner_array(line: &str) -> bool {
    let Some((before, inside)) = line.split_once([']', '}']).and_then(|(start, _)| start.rsplit_once(['[', '{']))
    else {
        return false;
    };
    let is_last = line.rfind(['[', '{']) == Some(before.len());
    let starts_line = before.trim().is_empty() || before.trim_end().ends_with(OPENING);
    is_last && starts_line && (!inside.starts_with(' ') || inside.contains(','))
}

/// The contents of a line's one inner array, at their place in the line.
fn without_code(line: &str) -> String {
    let (before, rest) = line.rsplit_once(['[', '{']).unwrap_or(("", line));
    " ".repeat(before.width() + 1) + rest.split([']', '}']).next().unwrap_or(rest)
}
