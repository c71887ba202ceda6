//! Holes, what they hold, and the jumps between them, with their names as text.

use std::fmt;
use std::str::FromStr;

use crate::peg::Step;
use crate::text::quoted;

const LETTERS: u16 = 26;

/// A place on a board. Prints and parses as a column letter and a row number, such as `D4`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Hole {
    /// The hole's row, counted from 0 at the top.
    pub row: u16,
    /// The hole's column, counted from 0, which is `A`.
    pub column: u16,
}

impl Hole {
    /// The hole at this column and row, both from 0.
    pub const fn new(column: u16, row: u16) -> Self {
        Self { row, column }
    }

    /// The hole that lies so many columns and rows away, unless a coordinate would be out of range.
    pub fn shifted(self, columns: i32, rows: i32) -> Option<Self> {
        let shift = |at: u16, by: i32| u16::try_from(i32::from(at) + by).ok();
        Some(Self::new(shift(self.column, columns)?, shift(self.row, rows)?))
    }

    /// The hole that lies `steps` steps away, unless a coordinate would be out of range.
    pub fn step(self, Step(columns, rows): Step, steps: i32) -> Option<Self> {
        self.shifted(columns * steps, rows * steps)
    }

    /// The hole that a column's letters and a row's number name.
    pub fn from_parts(letters: &str, digits: &str) -> Option<Self> {
        let column = letters.bytes().try_fold(0_u16, |column, letter| {
            let value = letter.is_ascii_alphabetic().then(|| letter.to_ascii_uppercase() - b'A')?;
            column.checked_mul(LETTERS)?.checked_add(u16::from(value) + 1)
        })?;
        let row: u16 = digits.bytes().all(|b| b.is_ascii_digit()).then(|| digits.parse().ok())??;
        Some(Self::new(column.checked_sub(1)?, row.checked_sub(1)?))
    }
}

/// A column's letters: A to Z, then AA.
pub fn column_name(column: u16) -> impl fmt::Display {
    fmt::from_fn(move |f| write_column(f, column))
}

fn write_column(f: &mut fmt::Formatter<'_>, column: u16) -> fmt::Result {
    if column >= LETTERS {
        write_column(f, column / LETTERS - 1)?;
    }
    fmt::Write::write_char(f, char::from(b'A' + (column % LETTERS) as u8))
}

impl fmt::Display for Hole {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_column(f, self.column)?;
        write!(f, "{}", u32::from(self.row) + 1)
    }
}

/// Text that names no hole.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct HoleError(pub(crate) String);

impl FromStr for Hole {
    type Err = HoleError;

    fn from_str(text: &str) -> Result<Self, HoleError> {
        let text = text.trim();
        let is_digit = |c: char| c.is_ascii_digit();
        let hole = if text.starts_with(is_digit) {
            let (digits, letters) = text.split_at(text.find(|c| !is_digit(c)).unwrap_or(0));
            Self::from_parts(letters, digits)
        } else {
            let (letters, digits) = text.split_at(text.find(is_digit).unwrap_or(0));
            Self::from_parts(letters, digits)
        };
        hole.ok_or_else(|| HoleError(quoted(text)))
    }
}

/// Writes holes as they are typed and shown, such as `C3, D4, E5`.
pub fn write_holes(holes: &[Hole]) -> String {
    holes.iter().map(Hole::to_string).collect::<Vec<_>>().join(", ")
}

/// What a hole holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum State {
    /// The hole holds a peg.
    Peg,
    /// The hole is empty.
    Empty,
}

/// A hole with its state. Prints as `D4 peg` or `D4 empty`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    /// The cell's column and row.
    pub hole: Hole,
    /// Whether the cell holds a peg.
    pub state: State,
}

/// A move. Prints and parses as `D2-D4`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Jump {
    /// The hole that the peg leaves.
    pub from: Hole,
    /// The hole that the peg lands in.
    pub to: Hole,
}

impl Jump {
    /// The hole halfway, whose peg is taken.
    pub fn over(self) -> Hole {
        Hole::new(self.from.column.midpoint(self.to.column), self.from.row.midpoint(self.to.row))
    }

    pub fn toward(from: Hole, step: Step) -> Option<Self> {
        Some(Self { from, to: from.step(step, 2)? })
    }

    /// The three holes that the jump changes.
    pub fn holes(self) -> [Hole; 3] {
        [self.from, self.over(), self.to]
    }
}

/// Splits `line` into chains, which are runs of jumps by one peg.
pub fn chains(line: &[Jump]) -> impl DoubleEndedIterator<Item = &[Jump]> {
    line.chunk_by(|earlier, later| earlier.to == later.from)
}

/// The number of chains that `line` adds to a game whose last jump landed in `in_hand`.
pub fn count_chains(in_hand: Option<Hole>, line: &[Jump]) -> usize {
    let goes_on = line.first().is_some_and(|jump| Some(jump.from) == in_hand);
    chains(line).count() - usize::from(goes_on)
}

impl fmt::Display for Jump {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.from, self.to)
    }
}

impl FromStr for Jump {
    type Err = HoleError;

    fn from_str(text: &str) -> Result<Self, HoleError> {
        let (from, to) = text.split_once('-').unwrap_or((text, ""));
        Ok(Self { from: from.parse()?, to: to.parse()? })
    }
}
