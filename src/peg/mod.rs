//! Peg solitaire on square and triangular lattices.
//!
//! A [`Position`] is a board with pegs on it. A [`PegSolitaire`] is a game from such a position,
//! with its moves. The [`solver`] finds and counts the ways to finish one.
//!
//! ```
//! use parlour::peg::{Lattice, PegSolitaire, Position};
//!
//! let start = Position::from_rows(Lattice::Square, &["PP.P."])?;
//! let mut game = PegSolitaire::from_position(start);
//! game.play_text("A1-C1-E1")?;
//! assert!(game.is_over());
//! assert_eq!((game.pegs(), game.chains()), (1, 1));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod check;
pub mod notation;
pub mod puzzles;
pub mod rules;
mod shapes;
pub mod solver;

pub use notation::{MoveListError, write_chain, write_chains};
pub use puzzles::generator::{Difficulty, Recipe, SizeError, random_win_rate};
pub use rules::boards::BoardType;
pub use rules::direction::{Direction, Step};
pub use rules::game::{PegSolitaire, total_pegs};
pub use rules::hole::{Cell, Hole, HoleError, Jump, State, chains, column_name, count_chains, write_holes};
pub use rules::lattice::Lattice;
pub use rules::origin::{BuiltIn, Origin};
pub use rules::outline::{Comment, Outline, OutlineError, SideLine};
pub use rules::position::{JumpError, MAX_SIDE, Position, PositionError, places};
pub use shapes::{Shape, ShapeError};
