//! Decides whether a save may replace an existing file without asking the player, and whether an export may at all.

use std::fs;
use std::path::Path;

use super::disk::MAX_FILE_SIZE;
use super::{Fault, FileError, autosave, disk, format, open, read_text};
use crate::session::{Document, Fingerprint};
use crate::text::quoted;
use crate::words::tr;

/// What the player has agreed to lose.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Consent {
    /// The player has not agreed to replace any file.
    Nothing,
    /// The game's own file may be replaced, if it is still as Parlour last read or wrote it.
    OwnFile(Option<Fingerprint>),
    /// A file of this name may be replaced, if it holds the same kind of game. A dialog asked about the name without
    /// knowing what is in the file.
    Name,
    /// The file may be replaced, whatever it holds.
    Anything,
}

/// An existing file that the player must be asked about before a save replaces it.
#[derive(Clone, Debug)]
pub struct Obstacle {
    /// Whether the file is the game's own, and something else has written to it.
    pub changed: bool,
    /// What the file holds, if Parlour can open it.
    pub holds: Option<Document>,
}

/// What the player must be asked about before `document` is written to `path`.
pub fn obstacle(path: &Path, document: &Document, consent: Consent) -> Option<Obstacle> {
    // Anything but a plain file is refused by the write itself, with its cause.
    if !path.is_file() {
        return None;
    }
    let changed = match consent {
        Consent::Anything => return None,
        Consent::OwnFile(known) if known.is_some() && known == fingerprint_of(path) => return None,
        Consent::OwnFile(_) => true,
        Consent::Nothing | Consent::Name => false,
    };
    let holds = open(path, None).ok();
    let is_agreed = consent == Consent::Name && holds.as_ref().is_some_and(|old| old.is_same_kind(document));
    (!is_agreed).then_some(Obstacle { changed, holds })
}

/// Refuses an export to `path` if that is one of `sources`, the files that games were read from. A file is known by
/// any spelling of its path, and through symbolic and hard links. This reads the disk, so the window needs a worker.
pub fn check_export(path: &Path, sources: &[impl AsRef<Path>]) -> Result<(), FileError> {
    // Files are opened to be compared, and opening a pipe can wait for ever.
    let is_target = |source: &Path| source.is_file() && same_file::is_same_file(path, source).unwrap_or(false);
    if path.is_file() && sources.iter().any(|source| is_target(source.as_ref())) {
        let cause = tr!(file_faults::export_over_source);
        return Err(FileError::saving(path, Fault::content(cause)));
    }
    Ok(())
}

/// Refuses to write over a file of the data folder, or to add one there that would be taken for Parlour's own.
pub fn check_outside(data_folder: &Path, path: &Path) -> Result<(), FileError> {
    let is_same = |one: &Path, other: &Path| same_file::is_same_file(one, other).unwrap_or(false);
    let is_there = |folder: &Path| {
        let mut files = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
        // Files are opened to be compared, and opening a pipe can wait for ever.
        path.is_file() && files.any(|file| file.is_file() && is_same(path, &file))
    };
    let parent = disk::folder_of(path);
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    if is_there(data_folder) || (autosave::is_own_name(&name) && parent.is_dir() && is_same(parent, data_folder)) {
        let cause = tr!(file_faults::in_data_folder);
        return Err(FileError::saving(path, Fault::content(cause)));
    }
    Ok(())
}

/// What a file holds, as a clause such as `it holds a battle (Battle, round 3: 9 Borg)`.
pub fn describe(path: &Path) -> String {
    let Ok((text, fingerprint)) = read_text(path) else { return tr!(file_faults::holds_no_text).to_owned() };
    if let Ok(records) = format::read_records(&text) {
        tr!(file_faults::holds_progress, summary = records.summary())
    } else if let Ok(document) = open(path, None) {
        tr!(file_faults::holds_game, kind = document.kind(), document = document.to_string())
    } else if let Some(line) = text.lines().map(str::trim).find(|line| !line.is_empty()) {
        tr!(file_faults::holds_text, bytes = fingerprint.size, start = quoted(line))
    } else {
        tr!(file_faults::empty).to_owned()
    }
}

/// The fingerprint of a file's present content, if it can be read.
pub fn fingerprint_of(path: &Path) -> Option<Fingerprint> {
    disk::read(path, MAX_FILE_SIZE).ok().map(|bytes| disk::fingerprint(&bytes))
}
