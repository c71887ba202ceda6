/// The way that a peg jumps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    /// Along the row, on either lattice.
    Left,
    /// Along the row, on either lattice.
    Right,
    /// On the square lattice.
    Up,
    /// On the square lattice.
    Down,
    /// Diagonal, or on the triangular lattice to the previous letter.
    UpLeft,
    /// Diagonal, or on the triangular lattice on the same letter.
    UpRight,
    /// Diagonal, or on the triangular lattice on the same letter.
    DownLeft,
    /// Diagonal, or on the triangular lattice to the next letter.
    DownRight,
}

/// The change of column and row from a hole to a neighbour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Step(pub i32, pub i32);
