//! Infers the symbols of a text from how often its lines repeat them.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::lines::{self, Line, line_end};
use super::symbols::{RULES, Symbols, Token, words};
use super::{labels, rows};

/// A board is drawn with a peg, an empty hole and perhaps a mark for no hole.
const MOST_KINDS: usize = 3;

/// Infers the mark for no hole: the symbol that is most often the only unnamed one in a line with holes.
pub fn no_hole_mark(lines: &[Line], symbols: &Symbols) -> Option<String> {
    // Any other symbol that stands only once in a line may mark the goal or the last move.
    const CUSTOMARY: &str = "-#_~.0123456789";
    let mut votes: BTreeMap<&str, usize> = BTreeMap::new();
    let mut lone_votes: BTreeMap<&str, usize> = BTreeMap::new();
    let mut indents = BTreeSet::new();
    for line in lines {
        let tokens = symbols.tokens(&line.text);
        if tokens.len() > 2 && tokens.iter().all(Token::is_hole) {
            indents.insert(tokens[0].start());
        }
        let unknown: Vec<&str> = tokens.iter().filter(|token| !token.is_known()).map(|token| token.text).collect();
        let Some(&mark) = unknown.first() else { continue };
        let is_customary = CUSTOMARY.contains(mark) || ["-1", "null", "None"].contains(&mark);
        if unknown.iter().all(|&other| other == mark)
            && (unknown.len() > 1 || is_customary)
            && tokens.iter().any(Token::is_hole)
            && !rows::is_heading(&line.text, &tokens)
        {
            let votes = if unknown.len() > 1 { &mut votes } else { &mut lone_votes };
            // One line of figures is not enough, such as the 7 of `7 7 1`.
            *votes.entry(mark).or_default() += if rows::is_figures(&tokens) { 1 } else { 2 };
        }
    }
    // Where blanks already stand for no hole, a symbol that is never repeated is a stray one.
    lone_votes.retain(|mark, _| indents.len() < 2 || votes.contains_key(mark));
    for (mark, count) in lone_votes {
        *votes.entry(mark).or_default() += count;
    }
    commonest_first(votes).first().filter(|&&(_, count)| count > 1).map(|&(mark, _)| mark.to_owned())
}

fn commonest_first(counts: BTreeMap<&str, usize>) -> Vec<(&str, usize)> {
    let mut counts = Vec::from_iter(counts);
    counts.sort_by_key(|&(_, count)| Reverse(count));
    counts
}

/// A line's cells where its symbols are not known: its words if it repeats them, and otherwise its characters.
fn likely_cells<'a>(line: &'a str, symbols: &Symbols) -> Vec<&'a str> {
    let tokens = symbols.tokens(line);
    let are_spaced = words(&tokens).all(|word| word.len() == 1);
    let whole: Vec<&str> = tokens.iter().map(|token| token.text).collect();
    if are_spaced && whole.len() > 2 && kinds(&whole) < whole.len() {
        return whole;
    }
    whole.iter().flat_map(|word| word.split_inclusive(|_| true)).collect()
}

fn kinds(cells: &[&str]) -> usize {
    cells.iter().collect::<BTreeSet<_>>().len()
}

fn is_rule(cells: &[&str]) -> bool {
    kinds(cells) <= 2 && cells.iter().all(|cell| RULES.contains(cell)) && !cells.contains(&".")
}

/// The symbols that a text's boards may be drawn with, the commonest first.
pub fn likely_symbols(text: &str) -> Vec<String> {
    const SAMPLE_BYTES: usize = 64 << 10;
    const MOST: usize = 6;
    let sample = &text[..text.floor_char_boundary(SAMPLE_BYTES)];
    let usual = Symbols::usual();
    let mut lines = lines::of((1..).zip(sample.split(line_end(sample))), &usual);
    labels::blank(&mut lines, &usual);
    let all: Vec<Vec<&str>> = lines.iter().map(|line| likely_cells(&line.text, &usual)).collect();
    // The lines that repeat a few symbols most clearly tell which other lines are rows.
    let is_clear = |cells: &&Vec<&str>| cells.len() > 2 * kinds(cells) && kinds(cells) <= 2 * MOST_KINDS;
    let clear = all.iter().filter(is_clear).filter(|cells| !is_rule(cells) || kinds(cells) > 1);
    let core: BTreeSet<&str> = clear.flatten().copied().collect();
    let is_tiny = kinds(&all.concat()) <= MOST_KINDS;
    let mut counts: BTreeMap<&str, usize> = BTreeMap::new();
    for cells in &all {
        let of_core = cells.iter().filter(|cell| core.contains(*cell)).count();
        let is_like_a_row = cells.len() > 2 && 2 * of_core > cells.len() && kinds(cells) <= 2 * MOST_KINDS;
        if is_tiny || is_like_a_row || (core.is_empty() && kinds(cells) < cells.len().min(MOST_KINDS + 1)) {
            cells.iter().for_each(|cell| *counts.entry(cell).or_default() += 1);
        }
    }
    // A word that stands only once is a name in source code.
    counts.retain(|symbol, count| *count > 1 || symbol.chars().count() <= 2);
    commonest_first(counts).into_iter().take(MOST).map(|(symbol, _)| symbol.to_owned()).collect()
}

/// An unknown symbol of a line that is more likely a row in other symbols than a title or a rule.
pub fn foreign_symbol(line: &str, symbols: &Symbols) -> Option<String> {
    let tokens = symbols.tokens(line);
    let cells = likely_cells(line, symbols);
    // One mark alone may be a board's tip, but not at the margin.
    let is_repetitive = cells.len() > 2 * kinds(&cells) || (cells.len() == 1 && tokens[0].start() > 0);
    let is_other = is_rule(&cells) || rows::is_heading(line, &tokens) || rows::is_figures(&tokens);
    let unknown = cells.iter().find(|cell| !symbols.tokens(cell).iter().all(Token::is_known))?;
    (is_repetitive && kinds(&cells) <= MOST_KINDS && !is_other).then(|| (*unknown).to_owned())
}

/// The numbers of the lines that hold nothing but a row of a board, or the headings of its columns, in any symbols.
pub fn lines_of_boards(text: &str) -> BTreeSet<usize> {
    let likely = likely_symbols(text);
    let [peg, empty, others @ ..] = &likely[..] else { return BTreeSet::new() };
    let Some(mut symbols) = Symbols::new(peg, empty) else { return BTreeSet::new() };
    symbols.no_hole = others.first().cloned();
    let mut lines = lines::of((1..).zip(text.split('\n')), &symbols);
    labels::blank(&mut lines, &symbols);
    let is_row = |line: &Line| symbols.tokens(&line.text).iter().all(Token::is_known);
    if lines.iter().filter(|line| is_row(line)).count() < MOST_KINDS {
        return BTreeSet::new();
    }
    let is_heading = |line: &Line| {
        let tokens = symbols.tokens(&line.text);
        tokens.len() > MOST_KINDS && rows::is_heading(&line.text, &tokens)
    };
    lines.iter().filter(|line| is_row(line) || is_heading(line)).map(|line| line.number).collect()
}
