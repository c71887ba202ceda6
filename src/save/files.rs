//! Opens and saves whole games as files.

use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::disk::MAX_FILE_SIZE;
use super::import::{Imported, Symbols};
use super::{Fault, FileError, disk, encoding, format, import};
use crate::battle::Battle;
use crate::peg::PegSolitaire;
use crate::session::{Board, Document, Fingerprint};
use crate::words::tr;

/// Reads a peg game from a Parlour save, a Pegs save or game ID, or a text grid of `P` and `.`.
pub fn load_board(path: impl AsRef<Path>) -> Result<PegSolitaire, FileError> {
    open_board(path.as_ref(), None).map(|board| board.game)
}

/// Writes a peg game with its undo history, in place of any file of that name, and names it after that file. A failed
/// write leaves the old file.
pub fn save_board(path: impl AsRef<Path>, game: &PegSolitaire) -> Result<(), FileError> {
    let path = path.as_ref();
    write(path, &Document::Peg(Arc::new(Board::new(&title_of(path), game.clone())))).map(drop)
}

/// Reads a battle from a Parlour save.
pub fn load_battle(path: impl AsRef<Path>) -> Result<Battle, FileError> {
    match open(path.as_ref(), None)? {
        Document::Battle(battle) => Ok(Arc::unwrap_or_clone(battle)),
        other => {
            Err(FileError::opening(path.as_ref(), Fault::content(tr!(file_faults::not_a_battle, kind = other.kind()))))
        }
    }
}

/// Reads a file's text, in whichever encoding it was saved.
pub fn read_text(path: &Path) -> Result<(String, Fingerprint), FileError> {
    let read = || {
        let bytes = disk::read(path, MAX_FILE_SIZE)?;
        let fingerprint = disk::fingerprint(&bytes);
        Ok((encoding::decode(&bytes)?, fingerprint))
    };
    read().map_err(|fault| FileError::opening(path, fault))
}

/// Reads any file that Parlour knows.
pub fn open(path: &Path, symbols: Option<Symbols>) -> Result<Document, FileError> {
    open_with_note(path, symbols).map(|imported| imported.document)
}

/// Reads a file as [`open`] does, and also says how a text grid was read.
pub fn open_with_note(path: &Path, symbols: Option<Symbols>) -> Result<Imported, FileError> {
    let (text, _) = read_text(path)?;
    import::read(&text, &title_of(path), path.parent(), symbols).map_err(|fault| FileError::opening(path, fault))
}

/// Reads a file that is already in memory, as opening it from disk would.
pub fn parse(bytes: &[u8], symbols: Option<Symbols>) -> Result<Document, Fault> {
    import::read(&encoding::decode(bytes)?, "", None, symbols).map(|imported| imported.document)
}

/// Reads a file that must hold a single peg game.
pub fn open_board(path: &Path, symbols: Option<Symbols>) -> Result<Board, FileError> {
    board_in(path, open(path, symbols)?)
}

/// The single peg game in `document`. If it holds anything else, the error names `path`.
pub fn board_in(path: &Path, document: Document) -> Result<Board, FileError> {
    match document {
        Document::Peg(board) => Ok(Arc::unwrap_or_clone(board)),
        other => Err(FileError::opening(path, Fault::content(tr!(file_faults::not_a_peg_game, kind = other.kind())))),
    }
}

/// Writes a save, whole or not at all.
pub fn write(path: &Path, document: &Document) -> Result<Fingerprint, FileError> {
    disk::write(path, MAX_FILE_SIZE, |out| format::write(out, document))
        .and_then(disk::Pending::commit)
        .map_err(|fault| FileError::saving(path, fault))
}

/// Writes any text, whole or not at all.
pub fn write_text(path: &Path, text: &str) -> Result<(), FileError> {
    let written =
        disk::write(path, MAX_FILE_SIZE, |out| out.write_all(text.as_bytes())).and_then(disk::Pending::commit);
    written.map(drop).map_err(|fault| FileError::saving(path, fault))
}

/// Reads a stream's text, in whichever encoding it comes.
pub fn read_stream(stream: impl Read) -> Result<String, Fault> {
    let mut bytes = Vec::new();
    if stream.take(MAX_FILE_SIZE + 1).read_to_end(&mut bytes)? as u64 > MAX_FILE_SIZE {
        return Err(Fault::TooLarge(MAX_FILE_SIZE));
    }
    encoding::decode(&bytes)
}

/// A path in `folder` that no file has: `stem` and `ending`, with a number between them if that is needed.
pub fn unused_path(folder: &Path, stem: &str, ending: &str) -> PathBuf {
    let mut path = folder.join(format!("{stem}.{ending}"));
    let mut number = 1;
    while path.symlink_metadata().is_ok() {
        number += 1;
        path = folder.join(format!("{stem} ({number}).{ending}"));
    }
    path
}

/// The title for a board that has none of its own: its file's name, without the extension.
pub fn title_of(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}
