//! The directions of a jump, by name and as steps across the board.

/// The way that a peg jumps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    /// Left along the row, on either lattice.
    Left,
    /// Right along the row, on either lattice.
    Right,
    /// Up the column, on the square lattice only.
    Up,
    /// Down the column, on the square lattice only.
    Down,
    /// Up and to the left: a diagonal, or on the triangular lattice toward the previous column.
    UpLeft,
    /// Up and to the right: a diagonal, or on the triangular lattice within the same column.
    UpRight,
    /// Down and to the left: a diagonal, or on the triangular lattice within the same column.
    DownLeft,
    /// Down and to the right: a diagonal, or on the triangular lattice toward the next column.
    DownRight,
}

/// The change of column and row from a hole to a neighbour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step(pub i32, pub i32);
