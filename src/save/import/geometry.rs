//! Works out from the spacing of a typed board's rows where its holes are.

use super::lines::{Line, SEPARATORS, Symbols};
use crate::peg::{Lattice, MAX_SIDE, Position, PositionError, State};
use crate::save::Fault;

/// A row's marks, each with its distance from the left margin. `None` marks no hole.
type Row = Vec<(usize, Option<State>)>;

pub(super) fn arrange(lines: &[&Line], symbols: Symbols, declared: Option<Lattice>) -> Result<Position, Fault> {
    let rows = match separator(lines, symbols)? {
        Some(separator) => {
            lines.iter().map(|line| fields(line, separator, symbols)).collect::<Result<Vec<Row>, _>>()?
        }
        None => {
            let marks = |line: &&Line| {
                line.text
                    .chars()
                    .enumerate()
                    .filter(|&(_, c)| symbols.is_mark(c))
                    .map(|(x, c)| (x, symbols.state(c)))
                    .collect()
            };
            lines.iter().map(marks).collect()
        }
    };
    let gaps = rows.iter().flat_map(|row| row.windows(2).map(|pair| pair[1].0 - pair[0].0));
    let pitch = gaps.fold(0, greatest_common_divisor).max(1);
    // Each row of a triangular board starts half a hole to the left of the one above.
    let out_of_line = |stagger: usize| {
        let mut offsets = rows.iter().zip(0..).map(|(row, y)| row.first().map(|mark| (mark.0 + y * stagger) % pitch));
        let first = offsets.next().flatten();
        offsets.position(|offset| offset != first).map(|index| index + 1)
    };
    let (lattice, stagger) = match out_of_line(0) {
        None => (declared.unwrap_or(Lattice::Square), 0),
        Some(_) if pitch % 2 == 0 && declared != Some(Lattice::Square) && out_of_line(pitch / 2).is_none() => {
            (Lattice::Triangular, pitch / 2)
        }
        Some(index) => {
            let index = index.max(out_of_line(pitch / 2).unwrap_or(0));
            return Err(Fault::on_line(lines[index].number, "this row does not line up with the rows above it"));
        }
    };
    let column = |x: usize, y: usize| (x + y * stagger) / pitch;
    let columns = || rows.iter().zip(0..).flat_map(|(row, y)| row.iter().map(move |mark| column(mark.0, y)));
    let left = columns().min().unwrap_or(0);
    let width = columns().max().unwrap_or(0) - left + 1;
    if width > MAX_SIDE || rows.len() > MAX_SIDE {
        return Err(Fault::on_line(lines[0].number, PositionError::TooLarge(width, rows.len())));
    }
    let mut grid = vec![None; width * rows.len()];
    for (y, row) in rows.iter().enumerate() {
        for &(x, state) in row.iter() {
            grid[y * width + column(x, y) - left] = state;
        }
    }
    let mut states = grid.into_iter();
    let position =
        Position::from_fn(lattice, width, rows.len(), |_| states.next().flatten()).map_err(Fault::content)?;
    if declared.is_none() && lattice == Lattice::Square && is_staircase(&position) {
        let cause = "rows of 1, 2, 3... holes could be either lattice: stagger them, or add a line \"lattice: triangular\" or \"lattice: square\"";
        return Err(Fault::on_line(lines[0].number, cause));
    }
    Ok(position)
}

/// Whether it is a triangle that may have lost its indents.
fn is_staircase(position: &Position) -> bool {
    const SMALLEST: usize = 4;
    let side = usize::from(position.height());
    side >= SMALLEST
        && position.holes() == side * (side + 1) / 2
        && position.cells().all(|cell| cell.hole.column <= cell.hole.row)
}

/// The character that divides the cells, where the cells are not placed by their spacing.
fn separator(lines: &[&Line], symbols: Symbols) -> Result<Option<char>, Fault> {
    let divides = |&separator: &char| {
        let inside = |line: &&Line| line.text.trim_matches(|c| !symbols.is_mark(c)).contains(separator);
        symbols.state(separator).is_none() && lines.iter().any(inside)
    };
    let differing =
        |measure: &dyn Fn(&str) -> usize| lines.iter().find(|line| measure(&line.text) != measure(&lines[0].text));
    let indent = |text: &str| text.len() - text.trim_start_matches(' ').len();
    let unclear = |line: &&Line| {
        Err(Fault::on_line(line.number, "tabs and spaces are mixed in the indents, so the columns are unclear"))
    };
    match SEPARATORS.into_iter().find(divides) {
        Some(separator)
            if differing(&indent).is_none() || differing(&|text| text.matches(separator).count()).is_none() =>
        {
            Ok(Some(separator))
        }
        Some('\t') => differing(&indent).map_or(Ok(None), unclear),
        _ => differing(&|text| text.trim_end().matches('\t').count()).map_or(Ok(None), unclear),
    }
}

fn fields(line: &Line, separator: char, symbols: Symbols) -> Result<Row, Fault> {
    let mut row = Row::new();
    for (x, field) in line.text.split(separator).enumerate() {
        let mut marks = field.chars().filter(|&c| symbols.is_mark(c));
        row.extend(marks.next().map(|mark| (x, symbols.state(mark))));
        if marks.next().is_some() {
            return Err(Fault::on_line(line.number, "a cell of this row holds more than one symbol"));
        }
    }
    Ok(row)
}

fn greatest_common_divisor(a: usize, b: usize) -> usize {
    if b == 0 { a } else { greatest_common_divisor(b, a % b) }
}
