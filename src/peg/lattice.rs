use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Direction, Hole};

/// How the holes of a board are arranged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Lattice {
    /// Rows and columns, with jumps in four directions.
    Square,
    /// Staggered rows, with jumps in six directions. A column runs down and to the left.
    Triangular,
}

impl Lattice {
    /// The directions in which a peg may jump.
    pub fn directions(self) -> &'static [Direction] {
        use Direction::{Down, DownLeft, DownRight, Left, Right, Up, UpLeft, UpRight};
        match self {
            Self::Square => &[Left, Right, Up, Down],
            Self::Triangular => &[Left, Right, UpLeft, UpRight, DownLeft, DownRight],
        }
    }

    /// Where a hole lies in the plane, with neighbours one unit apart.
    pub(crate) fn point(self, hole: Hole) -> [f32; 2] {
        let (shear, pitch) = self.shear_and_pitch();
        let (column, row) = (f32::from(hole.column), f32::from(hole.row));
        [column - row * shear, row * pitch]
    }

    /// How far each row lies to the left of the one above, and how far below it.
    pub(crate) fn shear_and_pitch(self) -> (f32, f32) {
        match self {
            Self::Square => (0.0, 1.0),
            Self::Triangular => (0.5, 0.75_f32.sqrt()),
        }
    }
}

impl fmt::Display for Lattice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Square => "square",
            Self::Triangular => "triangular",
        })
    }
}
