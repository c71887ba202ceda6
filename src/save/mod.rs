//! Reads and writes games as files.
//!
//! A save holds a game with its undo history, and is written whole or not at all. [`load_board`] also reads text grids
//! and the files of Simon Tatham's Pegs.
//!
//! ```
//! use parlour::peg::PegSolitaire;
//! use parlour::save::{load_board, save_board};
//!
//! let folder = tempfile::tempdir()?;
//! let path = folder.path().join("game.json");
//!
//! let mut game = PegSolitaire::from_side(6)?;
//! game.play_text("D2-D4")?;
//! save_board(&path, &game)?;
//! assert_eq!(load_board(&path)?, game);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub(crate) mod autosave;
pub(crate) mod diagram;
mod disk;
mod encoding;
mod error;
pub(crate) mod examples;
pub(crate) mod format;
pub(crate) mod import;

pub(crate) mod files;
mod mirror;
pub(crate) mod monitor;
pub(crate) mod progress;
pub(crate) mod replace;

pub use disk::MAX_FILE_SIZE;
pub(crate) use encoding::Decoded;
pub(crate) use error::Fault;
pub use error::FileError;
pub(crate) use files::{board_in, open, open_with_note, read_stream, read_text, title_of, write, write_text};
pub use files::{load_battle, load_board, save_battle, save_board};
#[cfg(test)]
pub(crate) use files::{open_board, parse};
