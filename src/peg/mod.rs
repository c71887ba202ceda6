//! Peg solitaire on square and triangular lattices.
//!
//! A [`Position`] is a board with pegs on it. A [`PegSolitaire`] is a game from such a position,
//! with its moves. The [`solver`] finds and counts the ways to finish one.

mod boards;
#[doc(hidden)]
pub mod causes;
#[doc(hidden)]
pub mod daily;
mod direction;
mod game;
mod generator;
mod hole;
mod lattice;
#[doc(hidden)]
pub mod library;
#[doc(hidden)]
pub mod mirror;
mod notation;
mod open_jumps;
mod origin;
mod outline;
mod picture;
mod position;
#[doc(hidden)]
pub mod routes;
#[doc(hidden)]
pub mod score;
pub mod solver;
#[doc(hidden)]
pub mod symmetric;
#[doc(hidden)]
pub mod task;
#[doc(hidden)]
pub mod tree;

pub use boards::{BoardType, Shape, ShapeError};
pub use direction::Direction;
pub(crate) use direction::Step;
pub(crate) use game::Annotations;
pub use game::{PegSolitaire, total_pegs};
#[doc(hidden)]
pub use generator::random_win_rate;
pub use generator::{Difficulty, Recipe, SizeError};
pub use hole::{Cell, Hole, HoleError, Jump, State};
#[doc(hidden)]
pub use hole::{chains, column_name, count_chains, write_holes};
pub use lattice::{JumpRule, Lattice};
pub use notation::MoveListError;
#[doc(hidden)]
pub use notation::{MoveList, write_chain, write_chains};
#[doc(hidden)]
pub use origin::{BuiltIn, Origin};
pub(crate) use outline::{Outline, OutlineError, SideLine};
pub(crate) use position::places;
pub use position::{JumpError, MAX_SIDE, Position, PositionError};
