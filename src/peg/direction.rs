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
    /// On the triangular lattice: to the previous letter.
    UpLeft,
    /// On the triangular lattice: on the same letter.
    UpRight,
    /// On the triangular lattice: on the same letter.
    DownLeft,
    /// On the triangular lattice: to the next letter.
    DownRight,
}

impl Direction {
    /// The change of column and row in one step.
    pub(crate) fn offset(self) -> (i32, i32) {
        match self {
            Self::Left => (-1, 0),
            Self::Right => (1, 0),
            Self::Up | Self::UpRight => (0, -1),
            Self::Down | Self::DownLeft => (0, 1),
            Self::UpLeft => (-1, -1),
            Self::DownRight => (1, 1),
        }
    }
}
