//! Whether a save may take the place of what is in its file.

use std::path::Path;

use super::disk::{self, MAX_FILE_SIZE};
use super::open;
use crate::session::{Document, Fingerprint};

/// What the player has agreed to lose.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Consent {
    Nothing,
    /// The game's own file, as Parlour last read or wrote it.
    OwnFile(Option<Fingerprint>),
    /// A file of this name, which a dialog asked about without knowing what is in it.
    Name,
    /// Whatever is there.
    Anything,
}

/// What stands in the way of a save.
#[derive(Clone, Debug)]
pub struct Obstacle {
    /// Whether it is the game's own file, which something else has written to.
    pub changed: bool,
    /// What is in it, if Parlour can open it.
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

pub(super) fn fingerprint_of(path: &Path) -> Option<Fingerprint> {
    disk::read(path, MAX_FILE_SIZE).ok().map(|bytes| disk::fingerprint(&bytes))
}
