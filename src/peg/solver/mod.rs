//! Finds the best finish of any position, proves it where it can, finds the fewest chains to it, and counts solutions.
//!
//! Every jump rule is solved alike. On a position with a goal pattern, the best finish is that pattern.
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
mod chains;
mod count;
mod exact;
mod heuristic;
pub mod opening;
mod search;
mod shortest;
mod solution;
mod solve;
mod target;

pub use bitboard::symmetries;
pub use count::{Count, CountError, count};
pub use exact::parity::{lower_bound, possible_finishes, start_may_be_won};
pub use exact::reach::without_idle_holes;
pub use exact::tally::Remainder;
pub use exact::winning_set::{Scope, WinningSet};
pub use heuristic::playout::random_wins;
pub use shortest::shortest;
pub use solution::Solution;
pub use solve::{best_play, decide, decide_without_book, solve, winnable_hole_near};
pub use target::{Halt, Target, Verdict};
