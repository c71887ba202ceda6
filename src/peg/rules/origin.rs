//! Recognises which built-in board, if any, a starting position is on.

use std::fmt;

use crate::peg::{BoardType, Position, Shape, ShapeError};

/// A built-in board, whichever of its holes are empty. Prints as its title.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BuiltIn {
    /// One of the six classic boards.
    Type(BoardType),
    /// A shape, with its side.
    Shape(Shape, usize),
}

impl BuiltIn {
    /// The board's usual starting position.
    pub fn position(self) -> Result<Position, ShapeError> {
        match self {
            Self::Type(board) => Ok(board.position()),
            Self::Shape(shape, side) => shape.position(side),
        }
    }
}

impl fmt::Display for BuiltIn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Type(board) => board.fmt(f),
            Self::Shape(shape, side) => write!(f, "{shape} {side}"),
        }
    }
}

/// Where a starting position comes from. It is judged by the holes themselves, since a title can say anything.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// The position has the holes of this built-in board.
    Board(BuiltIn),
    /// The position is on no built-in board.
    Other,
}

impl Origin {
    /// Finds the origin of `start`. This visits every hole, so it is slow on a huge board.
    pub fn of(start: &Position) -> Self {
        let has_same_holes = |board: &Position| {
            (board.lattice(), board.holes()) == (start.lattice().straight(), start.holes())
                && board.cells().all(|cell| start.state(cell.hole).is_some())
        };
        if let Some(&board) = BoardType::ALL.iter().find(|board| has_same_holes(&board.position())) {
            return Self::Board(BuiltIn::Type(board));
        }
        let frame = usize::from(start.width());
        let (shape, side) = match start.holes() {
            holes if holes == frame * frame => (Shape::Square, frame),
            holes if holes == frame * (frame + 1) / 2 => (Shape::Triangle, frame),
            _ => (Shape::Hexagon, frame.div_ceil(2)),
        };
        match shape.position(side) {
            Ok(board) if has_same_holes(&board) => Self::Board(BuiltIn::Shape(shape, side)),
            _ => Self::Other,
        }
    }
}
