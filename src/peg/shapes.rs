//! The boards that come in any size.

use std::fmt;
use std::ops::RangeInclusive;

use crate::peg::{Hole, Lattice, MAX_SIDE, Position, State, solver};

/// The outline of a board that comes in any size.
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
pub struct ShapeError(pub(crate) Shape, pub(crate) usize);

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
