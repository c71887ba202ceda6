//! Works out from the spacing of a board's cells where its holes are.

use super::blocks::Block;
use super::rows::{Cell, Row};
use super::symbols::Meaning;
use crate::peg::{Hole, Lattice, MAX_SIDE, Position, PositionError, State};

/// What a text says of its one board, beside the rows.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Declared {
    pub lattice: Option<Lattice>,
    /// Whether the marks for no hole draw the frame, margins included.
    pub has_frame: bool,
}

/// Why a block is not a board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unreadable {
    Symbol { line: usize, symbol: String },
    OutOfLine { line: usize },
    Position { line: usize, error: PositionError },
}

impl Unreadable {
    pub fn line(&self) -> usize {
        let (Self::Symbol { line, .. } | Self::OutOfLine { line } | Self::Position { line, .. }) = self;
        *line
    }
}

/// A row's cells, each with its distance from the left margin. `None` marks no hole.
type Spaced = Vec<(usize, Option<State>)>;

impl Block {
    /// Places the block on its lattice.
    pub fn position(&self, declared: Declared) -> Result<Position, Unreadable> {
        if let Some((line, symbol)) = self.rows.iter().find_map(|row| Some((row.line, row.stray.clone()?))) {
            return Err(Unreadable::Symbol { line, symbol });
        }
        let longest = self.rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
        if longest > 2 * MAX_SIDE || self.rows.len() > MAX_SIDE {
            let error = PositionError::TooLarge(longest, self.rows.len());
            return Err(Unreadable::Position { line: self.line(), error });
        }
        // Symbols of different widths push the cells out of line, but then each row has a symbol for every place.
        let is_filled = |row: &Row| row.is_listed || row.has_long_symbol || row.holes() < row.cells.len();
        if self.is_rectangle() && self.rows.iter().any(is_filled) {
            self.placed(declared, |order, _| order)
        } else if self.has_fields() {
            self.placed(declared, |_, cell| cell.field.into())
        } else {
            self.placed(declared, |_, cell| cell.x as usize)
        }
    }

    /// Places a block of symbols that a terminal draws twice as wide as a letter, as if they were not.
    pub fn position_if_narrow(&self, declared: Declared) -> Result<Position, Unreadable> {
        self.placed(declared, |order, cell| (cell.x as usize).saturating_sub(order + 1))
    }

    /// Whether separators part all cells, and also stand in for the missing ones.
    fn has_fields(&self) -> bool {
        let are_parted = |row: &Row| row.cells.windows(2).all(|pair| pair[0].field < pair[1].field);
        self.rows.iter().any(|row| row.cells.len() > 1)
            && self.rows.iter().all(|row| are_parted(row) && row.indent.0 == self.rows[0].indent.0)
    }

    /// The first row whose place depends on how wide a tab is.
    pub fn line_with_unclear_tabs(&self) -> Option<usize> {
        let differing = self.rows.iter().find(|row| row.indent.1 != self.rows[0].indent.1);
        differing.filter(|_| !self.has_fields()).map(|row| row.line)
    }

    fn placed(&self, declared: Declared, x: impl Fn(usize, &Cell) -> usize) -> Result<Position, Unreadable> {
        let spaced = |row: &Row| -> Spaced {
            let state = |cell: &Cell| if let Meaning::Hole(state) = cell.meaning { Some(state) } else { None };
            let cells = row.cells.iter().enumerate().map(|(order, cell)| (x(order, cell), state(cell)));
            // Without its marks, a board whose marks fill the gaps between staggered holes comes out staggered.
            cells.filter(|(_, state)| state.is_some() || declared.has_frame).collect()
        };
        let rows: Vec<Spaced> = self.rows.iter().map(spaced).collect();
        let lines: Vec<usize> = self.rows.iter().map(|row| row.line).collect();
        let position = arrange(&rows, &lines, declared.lattice)?;
        Ok(if declared.has_frame { position } else { position.trimmed() })
    }
}

/// Whether a board has rows of 1, 2, 3... holes that all start in its first column.
pub fn is_staircase(board: &Position) -> bool {
    let side = usize::from(board.height());
    let is_inside = |hole: Hole| hole.column <= hole.row;
    side > 2 && board.holes() == side * (side + 1) / 2 && board.cells().all(|cell| is_inside(cell.hole))
}

/// Places spaced rows on a lattice. The distance between columns is the greatest common divisor of the gaps between
/// cells. Rows that are staggered by half of it make the lattice triangular.
fn arrange(rows: &[Spaced], lines: &[usize], declared: Option<Lattice>) -> Result<Position, Unreadable> {
    if declared != Some(Lattice::Square) && is_triangle(rows) {
        let by_order = |row: &Spaced| row.iter().map(|cell| cell.1).enumerate().collect();
        return arrange(&rows.iter().map(by_order).collect::<Vec<Spaced>>(), lines, Some(Lattice::Triangular));
    }
    let gaps = rows.iter().flat_map(|row| row.windows(2).map(|pair| pair[1].0 - pair[0].0));
    let pitch = gaps.fold(0, greatest_common_divisor).max(1);
    // Each row of a triangular board starts half a hole to the left of the one above.
    let out_of_line = |stagger: usize| {
        let mut offsets = rows.iter().zip(0..).filter_map(|(row, y)| Some((y, (row.first()?.0 + y * stagger) % pitch)));
        let (_, first) = offsets.next()?;
        offsets.find(|&(_, offset)| offset != first).map(|(y, _)| y)
    };
    let (lattice, stagger) = match out_of_line(0) {
        None => (declared.unwrap_or(Lattice::Square), 0),
        Some(_) if pitch % 2 == 0 && declared != Some(Lattice::Square) && out_of_line(pitch / 2).is_none() => {
            (Lattice::Triangular, pitch / 2)
        }
        Some(index) => {
            let index = index.max(out_of_line(pitch / 2).unwrap_or(0));
            return Err(Unreadable::OutOfLine { line: lines[index] });
        }
    };
    let cells = || {
        rows.iter()
            .zip(0..)
            .flat_map(|(row, y)| row.iter().map(move |&(x, state)| ((x + y * stagger) / pitch, y, state)))
    };
    let left = cells().map(|cell| cell.0).min().unwrap_or(0);
    let width = cells().map(|cell| cell.0).max().unwrap_or(0) - left + 1;
    let unreadable = |error| Unreadable::Position { line: lines[0], error };
    if width > MAX_SIDE {
        return Err(unreadable(PositionError::TooLarge(width, rows.len())));
    }
    let mut grid = vec![None; width * rows.len()];
    for (column, y, state) in cells() {
        grid[y * width + column - left] = state;
    }
    let mut states = grid.into_iter();
    Position::from_fn(lattice, width, rows.len(), |_| states.next().flatten()).map_err(unreadable)
}

/// Whether rows of 1, 2, 3... cells widen on both sides. That is a triangle even if it cannot be staggered evenly, as
/// when two spaces stand between its cells.
fn is_triangle(rows: &[Spaced]) -> bool {
    let widens =
        |pair: &[Spaced]| pair[1][0].0 < pair[0][0].0 && pair[1][pair[1].len() - 1].0 > pair[0][pair[0].len() - 1].0;
    rows.len() > 2 && rows.iter().zip(1..).all(|(row, count)| row.len() == count) && rows.windows(2).all(widens)
}

fn greatest_common_divisor(a: usize, b: usize) -> usize {
    if b == 0 { a } else { greatest_common_divisor(b, a % b) }
}
