//! Finds the one block of lines that is the board.

use std::collections::BTreeMap;

use super::cells;
use super::cells::{Cell, Symbols};
use super::lines::Line;
use crate::save::Fault;

/// The characters that frames, rules and code fences are drawn with.
const RULES: &str = "-=+_*#~`:/\u{2500}\u{2014}";
/// The most numbers in a line of figures, and the most digits in each of them.
const MOST_FIGURES: usize = 4;

/// A line that is split into cells, and may be a row of the board.
pub struct Row<'a> {
    pub line: &'a Line,
    pub cells: Vec<Cell<'a>>,
    /// How many of the cells are pegs or empty holes.
    known: usize,
    /// How often each other symbol occurs.
    foreign: BTreeMap<&'a str, usize>,
}

impl<'a> Row<'a> {
    fn new(line: &'a Line, symbols: &Symbols) -> Self {
        let cells = cells::split(&line.text, symbols);
        let mut foreign = BTreeMap::new();
        for cell in cells.iter().filter(|cell| symbols.state(cell.symbol).is_none()) {
            *foreign.entry(cell.symbol).or_default() += 1;
        }
        Self { line, known: cells.len() - foreign.values().sum::<usize>(), cells, foreign }
    }

    /// Whether the line is only a few numbers, such as a board's size or a count of moves.
    fn is_figures(&self) -> bool {
        let words: Vec<_> = self.cells.chunk_by(|_, later| !later.starts_word).collect();
        words.len() <= MOST_FIGURES
            && words.iter().all(|word| word.len() <= MOST_FIGURES)
            && self.cells.iter().all(|cell| cell.symbol.bytes().all(|byte| byte.is_ascii_digit()))
    }

    /// Whether the line starts by counting up, as `a b c` and `1 2 3` do.
    fn is_column_headings(&self) -> bool {
        let marks = self.cells.iter().take(MOST_FIGURES + 1).flat_map(|cell| cell.symbol.bytes());
        let marks: Vec<u8> = marks.map(|byte| byte.to_ascii_lowercase()).collect();
        marks.len() > 2 && marks.windows(2).take(MOST_FIGURES).all(|pair| pair[0].checked_add(1) == Some(pair[1]))
    }

    /// Whether the line is more likely a row with other symbols, or with a typing error, than a title or a rule.
    fn resembles_row(&self) -> bool {
        const MOST_OTHER_SYMBOLS: usize = 3;
        let kinds = self.foreign.len();
        let marks = self.cells.len();
        let is_rule = self.known == 0 && self.foreign.keys().all(|symbol| symbol.chars().all(|c| RULES.contains(c)));
        // One mark alone may be a board's tip, but not at the margin.
        let is_repetitive = kinds <= MOST_OTHER_SYMBOLS && (marks > 2 * kinds || (marks == 1 && self.cells[0].x > 0));
        !is_rule && (is_repetitive || 2 * self.known > marks)
    }
}

/// The lines of a text that make up its board.
pub struct Block<'a> {
    pub rows: Vec<Row<'a>>,
    /// The symbol that the rows use for no hole, if they use one.
    pub no_hole: Option<&'a str>,
}

/// Picks the board's rows out of `lines`.
///
/// The board runs from the first line to the last that has holes and no unknown symbol. A line that looks like a row
/// but has an unknown symbol is a fault, since to pass it over could give a wrong board.
///
/// If the player's symbols `are_named`, a third one may be taken to mean no hole. Otherwise the fault is
/// [`Fault::Symbols`], which asks for them.
pub fn find<'a>(lines: &'a [Line], symbols: &'a Symbols, are_named: bool) -> Result<Block<'a>, Fault> {
    let all: Vec<Row> = lines.iter().map(|line| Row::new(line, symbols)).filter(|row| !row.cells.is_empty()).collect();
    let no_hole = symbols.no_hole.as_deref().or_else(|| if are_named { third_symbol(&all) } else { None });
    let unknown_symbol = |row: &Row<'a>| row.foreign.keys().copied().find(|&symbol| Some(symbol) != no_hole);
    let has_holes = |row: &Row<'a>| unknown_symbol(row).is_none() && (row.known > 0 || symbols.no_hole.is_some());
    // A line of figures is seldom exactly as long as a row of the board, so such a line may be a row.
    let is_like_a_row = |row: &Row<'a>| {
        row.known > 0
            && row.cells.len() > MOST_FIGURES
            && all.iter().any(|other| has_holes(other) && other.cells.len() == row.cells.len())
    };
    let is_doubtful = |row: &&Row<'a>| {
        unknown_symbol(row).is_some()
            && row.resembles_row()
            && (!row.is_figures() || is_like_a_row(row))
            && !row.is_column_headings()
    };
    let span = all.iter().position(has_holes).zip(all.iter().rposition(has_holes));
    let between = span.and_then(|(first, last)| {
        all[first..last].iter().find(|row| row.known > 0 && unknown_symbol(row).is_some() && !row.is_figures())
    });
    let number = |row: Option<&Row>| row.or(all.first()).map_or(1, |row| row.line.number);
    let (first, last) = match (all.iter().find(is_doubtful).or(between), span) {
        (None, Some(span)) => span,
        (row, _) => {
            let found = commonest_symbols(&all);
            let is_worth_asking = !are_named && found.iter().any(|symbol| symbols.state(symbol).is_none());
            return Err(match row {
                _ if is_worth_asking && (row.is_some() || found.len() > 1) => {
                    Fault::Symbols { line: number(row), found }
                }
                Some(row) => {
                    Fault::on_line(row.line.number, cells::unknown_symbol(unknown_symbol(row).unwrap_or_default()))
                }
                None => Fault::on_line(
                    number(None),
                    "this is not a save, a Pegs game ID, a grid of pegs and holes, or moves that can be played",
                ),
            });
        }
    };
    let mut rows: Vec<Row> =
        all.into_iter().take(last + 1).skip(first).filter(|row| unknown_symbol(row).is_none()).collect();
    if symbols.no_hole.is_none() && rows.iter().skip(1).step_by(2).all(|row| row.known == 0) {
        // Every second line has no holes, so those lines are rules that are drawn with the mark for no hole.
        rows.retain(|row| row.known > 0);
    }
    // Figures are dropped from the bottom and then from the top. Reversing twice restores the rows' order.
    for _side in 0..2 {
        while ends_in_figures(&rows, no_hole)? {
            rows.pop();
        }
        rows.reverse();
    }
    // Rows may be evenly spaced by blank lines or rules. A wider gap starts another board.
    let gap = |pair: &[Row]| pair[1].line.place - pair[0].line.place;
    let step = rows.windows(2).map(gap).min().unwrap_or(1);
    if let Some(pair) = rows.windows(2).find(|pair| gap(pair) > step) {
        return Err(Fault::SeveralBoards { line: pair[1].line.number, are_joined: false });
    }
    Ok(Block { no_hole: no_hole.filter(|&symbol| rows.iter().any(|row| row.foreign.contains_key(symbol))), rows })
}

/// Whether the last of `rows` is not a row, but figures that happen to use the board's digits. It is a fault if the
/// line could be either.
fn ends_in_figures(rows: &[Row], no_hole: Option<&str>) -> Result<bool, Fault> {
    let [others @ .., neighbour, edge] = rows else { return Ok(false) };
    let is_spaced = |row: &Row| row.cells.iter().all(|cell| cell.starts_word);
    let width = others.get(others.len() / 2).unwrap_or(neighbour).cells.len();
    if !edge.is_figures() || others.is_empty() {
        return Ok(false);
    }
    let filled = || rows.iter().filter(|row| no_hole.is_some_and(|symbol| row.foreign.contains_key(symbol)));
    // A grid with a mark for no hole is a rectangle, and one with spaces has them between all of its cells.
    let is_rectangle = filled().any(|row| row.cells.len() == width)
        && 2 * rows.iter().filter(|row| row.cells.len() == width).count() >= rows.len();
    let is_apart = neighbour.line.place.abs_diff(edge.line.place)
        > others[others.len() - 1].line.place.abs_diff(neighbour.line.place);
    if (is_rectangle && edge.cells.len() != width)
        || (width > 1 && is_spaced(neighbour) && is_spaced(&others[others.len() / 2]) && !is_spaced(edge))
        || (is_apart && edge.cells.len() < width)
    {
        return Ok(true);
    }
    if edge.cells[0].x == 0
        && !cells::SEPARATORS.iter().any(|&separator| edge.line.text.contains(separator))
        && edge.cells.len() <= 2
        && (neighbour.cells[0].x > 1 || neighbour.cells.len() > edge.cells.len() + 1)
    {
        let cause = "this could be a row of the board, or a figure beside it: leave it out, or fill the row with a mark for no hole";
        return Err(Fault::on_line(edge.line.number, cause));
    }
    Ok(false)
}

/// Infers the mark for no hole: the commonest symbol among those that are the only unnamed one in a row.
fn third_symbol<'a>(rows: &[Row<'a>]) -> Option<&'a str> {
    let mut counts: BTreeMap<&str, (usize, usize)> = BTreeMap::new();
    for (&symbol, count) in
        rows.iter().filter(|row| row.known > 0 && row.foreign.len() == 1).flat_map(|row| &row.foreign)
    {
        let (marks, lines) = counts.entry(symbol).or_default();
        *marks += count;
        *lines += 1;
    }
    // A digit that only a line of figures has is no mark, such as the 7 of `7 7 2`.
    let is_in_a_row = |symbol: &str| {
        rows.iter().any(|row| {
            !row.is_figures()
                && row
                    .foreign
                    .get(symbol)
                    .is_some_and(|&count| count <= row.known || !symbol.starts_with(|c: char| c.is_ascii_digit()))
        })
    };
    // A number that only ever begins a row is that row's label, and no mark.
    let is_label = |symbol: &str| {
        let mut later = rows.iter().filter(|row| row.known > 0).flat_map(|row| &row.cells[1..]);
        symbol.parse::<u8>().is_ok_and(|number| number > 2) && later.all(|cell| cell.symbol != symbol)
    };
    counts.retain(|symbol, _| !is_label(symbol));
    let marks = counts.into_iter().filter(|&(symbol, (_, lines))| lines > 1 || is_in_a_row(symbol));
    marks.max_by_key(|&(_, count)| count).map(|(symbol, _)| symbol)
}

/// The symbols of the lines that look like rows, or of a text so small that none does, the commonest first.
fn commonest_symbols(rows: &[Row]) -> Vec<String> {
    const MOST: usize = 6;
    const MOST_IN_A_SMALL_GRID: usize = 3;
    let count = |is_row: &dyn Fn(&&Row) -> bool| {
        let mut counts: BTreeMap<&str, usize> = BTreeMap::new();
        for cell in rows.iter().filter(is_row).flat_map(|row| &row.cells) {
            *counts.entry(cell.symbol).or_default() += 1;
        }
        counts.into_iter().collect::<Vec<_>>()
    };
    let mut counts = count(&|_| true);
    if counts.len() > MOST_IN_A_SMALL_GRID || counts.iter().all(|&(_, count)| count == 1) {
        counts = count(&|row| row.resembles_row() && !row.is_figures() && !row.is_column_headings());
    }
    if counts.is_empty() {
        counts = count(&|row| row.resembles_row());
    }
    counts.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    counts.into_iter().take(MOST).map(|(symbol, _)| symbol.to_owned()).collect()
}
