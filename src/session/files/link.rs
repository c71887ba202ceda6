//! A game's tie to a file.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

/// Tells a file's bytes from what it held before or after.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fingerprint {
    pub size: u64,
    pub crc32: u32,
}

/// A file that a game was read from or written to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FileLink {
    pub path: PathBuf,
    /// The fingerprint of what Parlour read or wrote. The autosaves of the first release have none.
    pub fingerprint: Option<Fingerprint>,
    /// Whether the file is one of Parlour's own saves. Save must not turn another program's file into JSON.
    pub is_save: bool,
}

impl FileLink {
    /// A link to a save that has just been read or written.
    pub fn to_save(path: PathBuf, fingerprint: Fingerprint) -> Self {
        Self { path, fingerprint: Some(fingerprint), is_save: true }
    }

    /// Whether both links are to the same bytes in the same file.
    pub fn matches(&self, other: &Self) -> bool {
        self.path == other.path && self.fingerprint == other.fingerprint
    }
}

/// Where a game stands with its file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SaveState {
    pub link: FileLink,
    /// Whether the game is as it was when the file was read or written.
    pub unchanged: bool,
}

impl SaveState {
    /// The state of a game that has just been read from its file, or written to it.
    pub fn fresh(link: FileLink) -> Self {
        Self { link, unchanged: true }
    }
}
