//! The notations in which a move list can be written.

/// A way to name the holes in a move list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Notation {
    /// A hole is a column's letter and a row's number, such as `D4`. This is Parlour's own notation.
    Coordinates,
    /// Each hole of the English board is one letter.
    Letters,
    /// A hole is a row and a column, both counted from `first`.
    Pairs { is_column_first: bool, first: usize },
    /// The holes are numbered in reading order, from 1.
    NumbersFrom1,
    /// A hole is a digit for its column, and then one for its row counted from the bottom.
    TwoDigits,
    /// The holes are numbered in reading order from 0, as programs print them.
    NumbersFrom0,
}
