//! The built-in boards.

use std::fmt;
use std::ops::RangeInclusive;

use crate::peg::{Hole, Lattice, MAX_SIDE, Position, State, solver};
use crate::words::grouped;

/// The six classic boards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardType {
    /// The French board is type 1, and has 37 holes.
    French,
    /// Wiegleb's board, also called the German board, is type 2, and has 45 holes.
    Wiegleb,
    /// The asymmetric board is type 3, and has 39 holes.
    Asymmetric,
    /// The English board is type 4, and has 33 holes.
    English,
    /// The diamond is type 5, and has 41 holes.
    Diamond,
    /// The triangle is type 6, and has 15 holes.
    Triangle,
}

impl BoardType {
    /// Every type of board, in the order of their numbers.
    pub const ALL: &[Self] =
        &[Self::French, Self::Wiegleb, Self::Asymmetric, Self::English, Self::Diamond, Self::Triangle];

    /// The type with this number, or this name in any case.
    pub fn from_name(name: &str) -> Option<Self> {
        let matches = |board: &Self| {
            name == (*board as usize + 1).to_string()
                || name.eq_ignore_ascii_case(&board.to_string())
                || (*board == Self::Wiegleb && name.eq_ignore_ascii_case("german"))
        };
        Self::ALL.iter().copied().find(matches)
    }

    /// The board's starting position, with its goal hole if it has one.
    pub fn position(self) -> Position {
        let (picture, goal) = match self {
            Self::French => ("  PPP| PPPPP|PPP.PPP|PPPPPPP|PPPPPPP| PPPPP|  PPP", Some("D5")),
            Self::Wiegleb => ("   PPP|   PPP|   PPP|PPPPPPPPP|PPPP.PPPP|PPPPPPPPP|   PPP|   PPP|   PPP", Some("E5")),
            Self::Asymmetric => ("  PPP|  PPP|  PPP|PPPPPPPP|PPP.PPPP|PPPPPPPP|  PPP|  PPP", Some("D5")),
            Self::English => ("  PPP|  PPP|PPPPPPP|PPP.PPP|PPPPPPP|  PPP|  PPP", Some("D4")),
            Self::Diamond => ("    P|   PPP|  PPPPP| PPPPPPP|PPPP.PPPP| PPPPPPP|  PPPPP|   PPP|    P", None),
            Self::Triangle => (".|PP|PPP|PPPP|PPPPP", Some("A1")),
        };
        let lattice = if self == Self::Triangle { Lattice::Triangular } else { Lattice::Square };
        built_in(lattice, picture, goal)
    }
}

/// A position that the program itself wrote, with `|` between its rows.
#[expect(clippy::expect_used, reason = "no input reaches this, and the tests build every such board")]
fn built_in(lattice: Lattice, picture: &str, goal: Option<&str>) -> Position {
    let rows: Vec<&str> = picture.split('|').collect();
    Position::from_rows(lattice, &rows)
        .and_then(|position| position.with_goal_holes(goal.and_then(|goal| goal.parse().ok()).as_slice()))
        .expect("a built-in board is well formed")
}

impl fmt::Display for BoardType {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}

/// The boards that come in any size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// A square on the square lattice, which starts empty in the middle.
    Square,
    /// A triangle on the triangular lattice.
    Triangle,
    /// A hexagon on the triangular lattice.
    Hexagon,
}

/// A side that a shape does not come in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the side of a {} is {} to {}, not {}", .0.to_string().to_lowercase(), .0.sides().start(), grouped(.0.sides().end()), grouped(.1))]
pub struct ShapeError(Shape, usize);

impl Shape {
    /// Every shape of board.
    pub const ALL: &[Self] = &[Self::Square, Self::Triangle, Self::Hexagon];

    /// The lengths of side, in holes, that this shape comes in.
    pub fn sides(self) -> RangeInclusive<usize> {
        match self {
            Self::Square => 6..=MAX_SIDE,
            Self::Triangle => 3..=MAX_SIDE,
            Self::Hexagon => 2..=MAX_SIDE / 2,
        }
    }

    /// The board, full but for one hole. A triangle or a hexagon starts from a hole that can be
    /// won, where it has one.
    pub fn position(self, side: usize) -> Result<Position, ShapeError> {
        if !self.sides().contains(&side) {
            return Err(ShapeError(self, side));
        }
        let mut board = self.full(side as u16);
        let middle = Hole::new(board.width() / 2, board.height() / 2);
        let empty = match self {
            Self::Square => middle,
            Self::Triangle => solver::winnable_hole_near(&board, Hole::new(0, 0)),
            Self::Hexagon => solver::winnable_hole_near(&board, middle),
        };
        board.set(empty, Some(State::Empty));
        Ok(board)
    }

    /// The board of this shape and side, with a peg in every hole.
    pub fn full(self, side: u16) -> Position {
        let (lattice, frame) = match self {
            Self::Square => (Lattice::Square, side),
            Self::Triangle => (Lattice::Triangular, side),
            Self::Hexagon => (Lattice::Triangular, 2 * side - 1),
        };
        Position::framed(lattice, frame, frame, |hole| {
            let inside = match self {
                Self::Square => true,
                Self::Triangle => hole.column <= hole.row,
                Self::Hexagon => hole.column.abs_diff(hole.row) < side,
            };
            inside.then_some(State::Peg)
        })
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}
