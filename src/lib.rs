//! Three classic games as plain models, with their save files.
//!
//! - [`coop`]: two thieves raid Baba Yaga's chicken coop.
//! - [`battle`]: three heroes fight the Borg, with odds and an advisor.
//! - [`peg`]: peg solitaire on any board, with a solver and a puzzle generator.
//! - [`save`]: games as files.
//!
//! ```
//! use parlour::peg::{BoardType, PegSolitaire};
//!
//! let mut game = PegSolitaire::from_type(BoardType::English);
//! game.play_text("D2-D4 b3r")?;
//! assert_eq!((game.pegs(), game.empty(), game.taken()), (30, 3, 2));
//! # Ok::<(), parlour::peg::MoveListError>(())
//! ```
#![cfg_attr(not(test), warn(clippy::unwrap_used, clippy::expect_used, clippy::panic))]

pub mod analysis;
pub mod battle;
pub mod cli;
pub mod coop;
pub mod credit;
pub mod history;
#[cfg(feature = "gui")]
pub mod launch;
pub mod peg;
pub mod platform;
pub mod random;
pub mod save;
pub mod session;
pub mod text;
#[cfg(feature = "gui")]
pub mod ui;
pub mod watch;
pub mod words;

pub use random::Random;
pub use watch::{Unwatched, Watch};
