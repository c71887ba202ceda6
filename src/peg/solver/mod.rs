//! Finds the best finish of any position, proves it where it can, and counts solutions.
//!
//! ```
//! use parlour::Unwatched;
//! use parlour::peg::{BoardType, solver};
//!
//! let triangle = BoardType::Triangle.position();
//! let best = solver::solve(&triangle, None, &Unwatched);
//! assert_eq!((best.pegs_left, best.proven), (1, true));
//! assert_eq!(solver::count(&triangle, None, &Unwatched)?.solutions, 29_760);
//! # Ok::<(), solver::CountError>(())
//! ```

mod bitboard;
mod count;
mod exact;
mod heuristic;
mod search;
mod solve;
mod target;

pub use count::{Count, CountError, count};
#[doc(hidden)]
pub use exact::parity::{lower_bound, start_may_be_won};
#[doc(hidden)]
pub use exact::winning_set::{Scope, WinningSet};
pub(super) use heuristic::playout::random_wins;
#[doc(hidden)]
pub use solve::solve_within;
pub(super) use solve::winnable_hole_near;
pub use solve::{Solution, solve};
pub use target::MEMORY_LIMIT;
pub(crate) use target::ends_in;
#[doc(hidden)]
pub use target::{Halt, Target};
