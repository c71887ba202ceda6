//! Reads and writes games as files.
//!
//! ```
//! use parlour::peg::PegSolitaire;
//!
//! let path = tempfile::tempdir()?.keep().join("game.json");
//! let mut game = PegSolitaire::from_side(6)?;
//! game.play_text("D2-D4")?;
//! parlour::save::save_board(&path, &game)?;
//! assert_eq!(parlour::save::load_board(&path)?, game);
//! # std::fs::remove_dir_all(path.parent().unwrap())?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#[doc(hidden)]
pub mod autosave;
mod disk;
mod encoding;
mod error;
#[doc(hidden)]
pub mod examples;
#[doc(hidden)]
pub mod format;
#[doc(hidden)]
pub mod import;

use std::path::Path;
use std::sync::Arc;

#[doc(hidden)]
pub use error::Fault;
pub use error::FileError;
use import::Symbols;

use crate::battle::Battle;
use crate::peg::PegSolitaire;
use crate::session::{Board, Document};

/// The largest file that is opened, in bytes.
pub const MAX_FILE_SIZE: u64 = 64 << 20;

/// Reads a peg game from a Parlour save, a Pegs save or game ID, or a text grid of `P` and `.`.
pub fn load_board(path: impl AsRef<Path>) -> Result<PegSolitaire, FileError> {
    open_board(path.as_ref(), None).map(|board| board.game)
}

/// Writes a peg game with its undo history. A failed write leaves the old file.
pub fn save_board(path: impl AsRef<Path>, game: &PegSolitaire) -> Result<(), FileError> {
    let path = path.as_ref();
    write(path, &Document::Peg(Arc::new(Board::new(&title_of(path), game.clone()))))
}

/// Reads a battle.
pub fn load_battle(path: impl AsRef<Path>) -> Result<Battle, FileError> {
    match open(path.as_ref(), None)? {
        Document::Battle(battle) => Ok(Arc::unwrap_or_clone(battle)),
        other => Err(FileError::opening(path.as_ref(), Fault::wrong_game(&other, "a battle"))),
    }
}

/// Writes a battle with its undo history. A failed write leaves the old file.
pub fn save_battle(path: impl AsRef<Path>, battle: &Battle) -> Result<(), FileError> {
    write(path.as_ref(), &Document::Battle(Arc::new(battle.clone())))
}

/// Reads a file's text, in whichever encoding it was saved.
#[doc(hidden)]
pub fn read_text(path: &Path) -> Result<String, FileError> {
    disk::read(path, MAX_FILE_SIZE).and_then(encoding::decode).map_err(|fault| FileError::opening(path, fault))
}

/// Reads any file that Parlour knows.
#[doc(hidden)]
pub fn open(path: &Path, symbols: Option<Symbols>) -> Result<Document, FileError> {
    import::read(&read_text(path)?, &title_of(path), symbols).map_err(|fault| FileError::opening(path, fault))
}

/// [`open`] for a file that is already in memory.
#[doc(hidden)]
pub fn parse(bytes: &[u8], symbols: Option<Symbols>) -> Result<Document, Fault> {
    import::read(&encoding::decode(bytes.to_vec())?, "", symbols)
}

/// [`open`] for a file that must hold one peg game.
#[doc(hidden)]
pub fn open_board(path: &Path, symbols: Option<Symbols>) -> Result<Board, FileError> {
    match open(path, symbols)? {
        Document::Peg(board) => Ok(Arc::unwrap_or_clone(board)),
        other => Err(FileError::opening(path, Fault::wrong_game(&other, "a single peg game"))),
    }
}

/// Writes a save, whole or not at all.
#[doc(hidden)]
pub fn write(path: &Path, document: &Document) -> Result<(), FileError> {
    disk::write(path, MAX_FILE_SIZE, |out| format::write(out, document))
        .and_then(disk::Pending::commit)
        .map_err(|fault| FileError::saving(path, fault))
}

/// What to call a board that has no title of its own.
#[doc(hidden)]
pub fn title_of(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}
