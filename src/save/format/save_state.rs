//! A game's tie to the player's own file, as the autosave keeps it.

use std::io;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::document::write;
use crate::save::disk;
use crate::session::{Document, FileLink, Fingerprint, SaveState};

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct SaveStateFile {
    file: Option<PathBuf>,
    /// Whether the game is as it was when its file was read or written.
    pub saved: bool,
    /// The file, in place of `file`, if that is not a Parlour save.
    #[serde(skip_serializing_if = "Option::is_none")]
    imported_from: Option<PathBuf>,
    #[serde(skip_serializing_if = "Option::is_none")]
    fingerprint: Option<Fingerprint>,
}

/// The path, unless it is not Unicode, which JSON cannot hold. Its game is kept all the same.
pub(super) fn storable(path: &Path) -> Option<PathBuf> {
    path.to_str().map(PathBuf::from)
}

impl SaveStateFile {
    pub fn of(save_state: Option<&SaveState>) -> Self {
        let Some(SaveState { link, unchanged }) = save_state else { return Self::default() };
        let Some(path) = storable(&link.path) else { return Self::default() };
        let (file, imported_from) = if link.is_save { (Some(path), None) } else { (None, Some(path)) };
        Self { file, saved: *unchanged, imported_from, fingerprint: link.fingerprint }
    }

    /// The tie of `document` to its file. The first release kept no fingerprint, so a saved game of that release gets
    /// the fingerprint of what a save of it would hold.
    pub fn restore(self, document: Option<&Document>) -> Option<SaveState> {
        let fingerprint = match (self.fingerprint, document) {
            (None, Some(document)) if self.saved => disk::fingerprinted(io::sink(), |out| write(out, document)).ok(),
            (known, _) => known,
        };
        let is_save = self.file.is_some();
        let link = FileLink { path: self.file.or(self.imported_from)?, fingerprint, is_save };
        Some(SaveState { link, unchanged: self.saved })
    }
}
