//! The two lattices, and the ways that a peg may jump on each.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::peg::{Direction, Hole, Step};

/// How the holes of a board are arranged, and which ways a peg may jump. The order is part of each record's key.
///
/// Files and messages name only the arrangement, and say beside it whether jumps may be diagonal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Lattice {
    /// Rows and columns, with jumps in four directions.
    Square,
    /// Staggered rows, with jumps in six directions. A column runs down and to the left.
    Triangular,
    /// Rows and columns, with jumps along the diagonals too.
    #[serde(rename(serialize = "square"), skip_deserializing)]
    Diagonal,
}

impl Lattice {
    /// The same arrangement, without diagonal jumps.
    pub fn straight(self) -> Self {
        if self == Self::Diagonal { Self::Square } else { self }
    }

    /// The directions in which a peg may jump, in the order of [`Self::steps`].
    pub fn directions(self) -> &'static [Direction] {
        use Direction::{Down, DownLeft, DownRight, Left, Right, Up, UpLeft, UpRight};
        match self {
            Self::Square => &[Left, Right, Up, Down],
            Self::Triangular => &[Left, Right, UpLeft, UpRight, DownLeft, DownRight],
            Self::Diagonal => &[Left, Right, Up, Down, UpLeft, UpRight, DownLeft, DownRight],
        }
    }

    /// The steps along which a peg may jump. Their order is that of a position's jumps, on which seeded play depends.
    pub fn steps(self) -> &'static [Step] {
        const SQUARE: [Step; 8] =
            [Step(-1, 0), Step(1, 0), Step(0, -1), Step(0, 1), Step(-1, -1), Step(1, -1), Step(-1, 1), Step(1, 1)];
        match self {
            Self::Square => &SQUARE[..4],
            Self::Triangular => &[Step(-1, 0), Step(1, 0), Step(-1, -1), Step(0, -1), Step(0, 1), Step(1, 1)],
            Self::Diagonal => &SQUARE,
        }
    }

    /// The step in a direction, if a peg may jump that way.
    pub fn step(self, direction: Direction) -> Option<Step> {
        self.directions().iter().position(|&way| way == direction).map(|index| self.steps()[index])
    }

    /// The number of rotations that map the lattice onto itself. Each of them, and each reflection, keeps the steps.
    pub fn rotations(self) -> usize {
        match self {
            Self::Square | Self::Diagonal => 4,
            Self::Triangular => 6,
        }
    }

    /// Where a hole lies in the plane, with neighbours one unit apart.
    pub fn point(self, hole: Hole) -> [f32; 2] {
        let (shear, pitch) = self.shear_and_pitch();
        let column = f32::from(hole.column);
        let row = f32::from(hole.row);
        [column - row * shear, row * pitch]
    }

    /// How far each row lies to the left of the one above, and how far below it.
    pub fn shear_and_pitch(self) -> (f32, f32) {
        match self {
            Self::Square | Self::Diagonal => (0.0, 1.0),
            Self::Triangular => (0.5, 0.75_f32.sqrt()),
        }
    }
}

impl fmt::Display for Lattice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Square | Self::Diagonal => "square",
            Self::Triangular => "triangular",
        })
    }
}
