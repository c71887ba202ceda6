//! Baba Yaga's coop: two thieves feel their way along seven chickens in the dark.
//!
//! ```
//! use parlour::coop::{Coop, Reason, Side};
//!
//! let outcome = Coop::new("def".parse()?).finish();
//! assert_eq!((outcome.winner, outcome.reason), (Side::Second, Reason::Death));
//! # Ok::<(), parlour::coop::InputError>(())
//! ```

pub mod assignment;
mod chickens;
pub mod duel;
mod raid;
mod tally;
mod thief;

pub use chickens::{Chicken, GoodChickens, InputError};
pub use raid::{Coop, Outcome, Reason, Touch};
pub use tally::Tally;
pub use thief::{Side, Thief, TouchResult};

/// Whether a line of input asks to leave the game.
pub fn is_quit(input: &str) -> bool {
    input.trim().eq_ignore_ascii_case("quit")
}
