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

pub mod autosave;
pub mod booklet;
pub mod copies;
pub mod diagram;
pub mod disk;
mod encoding;
mod error;
pub mod examples;
pub mod format;
pub mod import;

pub mod files;
pub mod picture_name;
pub mod progress;
pub mod queue;
pub mod replace;

pub use disk::MAX_FILE_SIZE;
pub use encoding::Decoded;
pub use error::{Fault, FileError};
pub use files::{
    board_in, load_battle, load_board, open, open_board, open_with_note, parse, read_stream, read_text, save_board,
    title_of, unused_path, write, write_text,
};
