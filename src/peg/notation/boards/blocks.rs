//! Joins rows into blocks, each of which is one board.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashMap};
use std::hash::Hash;
use std::ops::Range;

use super::rows::{Likeness, Row};
use super::symbols::Meaning;
use crate::peg::{BoardType, State};

/// The fewest rows, and the fewest holes, in a board that is cut from a larger block.
const FEWEST_ROWS: usize = 3;
const FEWEST_HOLES: usize = 6;

/// The rows of one board, of which there is at least one.
pub struct Block {
    pub(super) rows: Vec<Row>,
    /// A line that touches the block, and could be a row of it or a figure beside it. It has been left out.
    pub doubtful_line: Option<usize>,
}

impl Block {
    pub fn line(&self) -> usize {
        self.rows[0].line
    }

    pub fn last_line(&self) -> usize {
        self.rows[self.rows.len() - 1].line
    }

    /// Whether the block has too few rows, holes or pegs to be taken for a board unless it can be read as one.
    pub fn is_slight(&self) -> bool {
        let has_peg = self.rows.iter().any(|row| row.count(Meaning::Hole(State::Peg)) > 0);
        self.rows.len() < 2 || outline(&self.rows).iter().sum::<usize>() < FEWEST_HOLES || !has_peg
    }

    /// How often the mark for no hole stands in each row.
    pub fn marks(&self) -> impl Iterator<Item = usize> {
        self.rows.iter().map(|row| row.count(Meaning::NoHole))
    }

    /// Whether every row has as many cells as the first.
    pub fn is_rectangle(&self) -> bool {
        self.rows.iter().all(|row| row.cells.len() == self.rows[0].cells.len())
    }
}

/// The number of holes in each row, by which boards of one shape are recognised.
type Outline = Vec<usize>;

fn outline(rows: &[Row]) -> Outline {
    rows.iter().map(Row::holes).collect()
}

/// The blocks that `rows` make. If the text `is_one_board`, rows that touch are never cut apart.
pub fn of(rows: Vec<Row>, is_one_board: bool) -> Vec<Block> {
    const SURELY_USUAL: usize = 3;
    let runs = runs(rows);
    let clean_runs = runs.iter().filter(|run| run.len() >= FEWEST_ROWS && run.iter().all(|row| row.stray.is_none()));
    // Of outlines that are equally common, the lowest has the fewest lines that do not belong to it.
    let ((_, usual), count) = commonest(clean_runs.map(|run| (run.len(), outline(run)))).unwrap_or_default();
    let mut blocks = Vec::new();
    for run in runs {
        let pieces = if is_one_board { vec![run] } else { cut_stack(run, &usual) };
        for mut rows in pieces {
            let is_usual = count >= SURELY_USUAL && outline(&rows) == usual;
            let doubtful_line = drop_figures(&mut rows, is_usual);
            let abreast = if is_one_board { vec![rows] } else { cut_side_by_side(rows) };
            blocks.extend(abreast.into_iter().map(|rows| Block { rows, doubtful_line }));
        }
    }
    let is_remark = |block: &Block| matches!(&block.rows[..], [row] if row.likeness != Likeness::None);
    if !blocks.iter().all(is_remark) {
        blocks.retain(|block| !is_remark(block));
    }
    blocks
}

/// The commonest item with its count, and of several such the least, so that the answer does not depend on a hash's order.
fn commonest<T: Hash + Ord>(items: impl Iterator<Item = T>) -> Option<(T, usize)> {
    let mut counts: HashMap<T, usize> = HashMap::new();
    items.for_each(|item| *counts.entry(item).or_default() += 1);
    counts.into_iter().map(|(item, count)| (Reverse(count), item)).min().map(|(count, item)| (item, count.0))
}

/// Groups rows that follow each other. Rows may be evenly spaced by blank lines or rules, and a wider gap, a line of
/// words, a prompt or a first label ends the run.
fn runs(rows: Vec<Row>) -> Vec<Vec<Row>> {
    let gap = |above: &Row, below: &Row| below.place - above.place;
    let gaps = rows.windows(2).filter(|pair| !pair[1].follows_words).map(|pair| gap(&pair[0], &pair[1]));
    let step = commonest(gaps).map_or(1, |(gap, _)| gap);
    let goes_on = |above: &Row, below: &Row| {
        let has_next_label = below.label == above.label.map(|order| order + 1) || above.follows_prompt;
        gap(above, below) <= step && !below.follows_words && !below.follows_prompt && has_next_label
    };
    let lengths: Vec<usize> = rows.chunk_by(goes_on).map(<[Row]>::len).collect();
    let mut rows = rows.into_iter();
    let mut runs: Vec<Vec<Row>> = Vec::new();
    let mut first_rows: HashMap<Outline, Row> = HashMap::new();
    for length in lengths {
        let mut run: Vec<Row> = rows.by_ref().take(length).collect();
        if run[0].follows_prompt {
            match model_of_first_row(&run, &first_rows) {
                Some(model) => run[0].cells.iter_mut().zip(model).for_each(|(cell, x)| cell.x = x),
                None => drop(run.remove(0)),
            }
        }
        if let Some(first) = run.first() {
            first_rows.entry(outline(&run)).or_insert_with(|| first.clone());
            runs.push(run);
        }
    }
    runs
}

/// Where the cells of a first row that follows a prompt belong, if it is a row of the board at all. It is one if it
/// completes the outline of an earlier board, a symmetric outline, or a triangle.
fn model_of_first_row(run: &[Row], earlier: &HashMap<Outline, Row>) -> Option<Vec<u32>> {
    let [first, second, third, ..] = run else { return None };
    let whole = outline(run);
    let is_symmetric = |outline: &[usize]| outline.iter().eq(outline.iter().rev());
    let mirror = if is_symmetric(&whole) && !is_symmetric(&whole[1..]) { run.last() } else { None };
    match earlier.get(&whole).or(mirror) {
        Some(model) => {
            (model.cells.len() == first.cells.len()).then(|| model.cells.iter().map(|cell| cell.x).collect())
        }
        None if whole.iter().copied().eq(1..=run.len()) && first.cells.len() == 1 => {
            (2 * second.cells[0].x).checked_sub(third.cells[0].x).map(|x| vec![x])
        }
        None => None,
    }
}

/// Cuts a run into the boards that touch in it, and drops the remarks that touch them.
fn cut_stack(run: Vec<Row>, usual: &[usize]) -> Vec<Vec<Row>> {
    let whole = outline(&run);
    let by_usual = (usual.len() < run.len()).then(|| spans_of(usual, &run, &whole)).flatten();
    let Some(spans) = by_usual.or_else(|| spans_of(repeated_outline(&run, &whole)?, &run, &whole)) else {
        return vec![run];
    };
    spans.into_iter().map(|span| run[span].to_vec()).collect()
}

/// The rows of each board of a run, if it is made of boards with the outline of `pattern`. Remarks may stand between
/// them, and so may boards of about that height, whose outline a fault has changed.
fn spans_of(pattern: &[usize], run: &[Row], whole: &[usize]) -> Option<Vec<Range<usize>>> {
    let mut spans: Vec<Range<usize>> = Vec::new();
    let mut start = 0;
    while start < run.len() {
        let found = (start..run.len()).find(|&index| !pattern.is_empty() && whole[index..].starts_with(pattern));
        let other = start..found.or((start > 0).then_some(run.len()))?;
        let is_cut_short = found.is_none() && spans.len() > 1 && pattern.starts_with(&whole[other.clone()]);
        if other.len().abs_diff(pattern.len()) <= 1 || is_cut_short {
            spans.push(other.clone());
        } else if run[other.clone()].iter().any(|row| row.likeness == Likeness::None) {
            return None;
        }
        spans.extend(found.map(|index| index..index + pattern.len()));
        start = other.end + pattern.len();
    }
    Some(spans)
}

/// The outline with which a run starts twice over, if that is a sign of two boards. A single board may repeat its own
/// outline, so the outline must be a well-known one, or one part must follow from the one above it as by a jump.
fn repeated_outline<'a>(run: &[Row], whole: &'a [usize]) -> Option<&'a [usize]> {
    const TALLEST_STACKED: usize = 64;
    let is_known = |pattern: &[usize]| {
        let has_outline = |board: &BoardType| {
            let board = board.position();
            (0..board.height()).map(|row| board.row(row).iter().flatten().count()).eq(pattern.iter().copied())
        };
        pattern.iter().copied().eq(1..=pattern.len()) || BoardType::ALL.iter().any(has_outline)
    };
    let has_jump = |height: usize| {
        let meanings =
            |rows: &[Row]| rows.iter().flat_map(|row| &row.cells).map(|cell| cell.meaning).collect::<Vec<_>>();
        let parts: Vec<Vec<Meaning>> = run.chunks_exact(height).map(meanings).collect();
        parts.windows(2).any(|pair| pair[0].iter().zip(&pair[1]).filter(|(above, below)| above != below).count() == 3)
    };
    let mut patterns = (FEWEST_ROWS..=TALLEST_STACKED.min(run.len() / 2)).map(|height| &whole[..height]);
    patterns.find(|pattern| {
        // A rectangle is left whole, since any of its rows repeat.
        pattern.iter().any(|&holes| holes != pattern[0])
            && whole[pattern.len()..].starts_with(pattern)
            && (is_known(pattern) || has_jump(pattern.len()))
    })
}

/// Drops the lines of figures at a board's top and bottom that happen to use its digits. Returns a dropped line that
/// could as well be a row. Such a line stays if the outline `is_usual` with it.
fn drop_figures(rows: &mut Vec<Row>, is_usual: bool) -> Option<usize> {
    let mut doubtful_line = None;
    // The bottom is looked at, and then the top. Reversing twice restores the rows' order.
    for _side in 0..2 {
        while let [others @ .., neighbour, edge] = &rows[..]
            && !others.is_empty()
            && edge.likeness == Likeness::Figures
        {
            let middle = &others[others.len() / 2];
            let width = middle.cells.len();
            let of_width = || rows.iter().filter(|row| row.cells.len() == width);
            // A grid with a mark for no hole is a rectangle, and one with spaces has them between all of its cells.
            let is_rectangle = of_width().any(|row| row.holes() < width) && 2 * of_width().count() >= rows.len();
            let reach = |row: &Row| (row.cells[0].x, row.cells[row.cells.len() - 1].x);
            let is_misfit = (is_rectangle && edge.cells.len() != width && reach(edge) != reach(neighbour))
                || (width > 1 && neighbour.is_spaced() && middle.is_spaced() && !edge.is_spaced());
            let is_doubtful = !is_usual
                && edge.cells.len() <= 2
                && edge.cells[edge.cells.len() - 1].field == 0
                && (neighbour.cells[0].x > edge.cells[0].x + 1 || neighbour.cells.len() > edge.cells.len() + 1)
                && edge.cells[0].x <= neighbour.cells[0].x;
            if !is_misfit && !is_doubtful {
                break;
            }
            doubtful_line = doubtful_line.or((!is_misfit).then_some(edge.line));
            rows.pop();
        }
        rows.reverse();
    }
    doubtful_line
}

/// Cuts a block at each gutter, which is a gap through all its rows that is wider than the gaps between cells.
fn cut_side_by_side(rows: Vec<Row>) -> Vec<Vec<Row>> {
    const MOST_ABREAST: usize = 64;
    let gaps = rows.iter().flat_map(|row| row.cells.windows(2).map(|pair| pair[1].x - pair[0].x));
    let Some(pitch) = gaps.min() else { return vec![rows] };
    if rows.iter().any(|row| row.has_long_symbol) {
        return vec![rows];
    }
    let mut columns = BTreeSet::new();
    columns.extend(rows.iter().flat_map(|row| &row.cells).map(|cell| cell.x));
    let columns: Vec<u32> = columns.into_iter().collect();
    let spans: Vec<&[u32]> = columns.chunk_by(|left, right| 2 * (right - left) < 3 * pitch).collect();
    if !(2..=MOST_ABREAST).contains(&spans.len()) {
        return vec![rows];
    }
    let part = |span: &&[u32]| -> Vec<Row> {
        let within = |row: &Row| {
            let cells = row.cells.iter().copied().filter(|cell| (span[0]..=span[span.len() - 1]).contains(&cell.x));
            Row { cells: cells.collect(), stray: row.stray.clone(), ..*row }
        };
        rows.iter().map(within).filter(|row| row.holes() > 0).collect()
    };
    let parts: Vec<Vec<Row>> = spans.iter().map(part).collect();
    let is_board = |part: &Vec<Row>| part.len() >= FEWEST_ROWS && outline(part).iter().sum::<usize>() >= FEWEST_HOLES;
    if parts.iter().all(is_board) { parts } else { vec![rows] }
}
