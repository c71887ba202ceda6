//! Writes one copy's autosave.

use std::fs::{self, File};
use std::path::Path;
use std::sync::Mutex;
use std::time::Duration;

use super::parts::{LARGE_GAME_PAUSE, PartWriter};
use super::slot::{MAX_SIZE, Slot};
use crate::jobs::lock;
use crate::save::{Fault, disk, format};
use crate::session::Session;
use crate::text::printable;

/// No other copy touches its files while this lives.
pub struct Store {
    slot: Slot,
    parts: Mutex<PartWriter>,
    _lock: File,
}

/// How much of the session a write has put on disk.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Coverage {
    Whole,
    /// The latest moves of a large game are still to come.
    AllButLargeGames,
}

pub(super) fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

pub(super) fn unwritable(folder: &Path, fault: &Fault) -> String {
    format!("Autosave cannot write to {}: {fault}. You can play on, and keep games with File > Save.", shown(folder))
}

impl Store {
    pub(super) fn new(slot: Slot, lock: File) -> Self {
        Self { slot, parts: Mutex::default(), _lock: lock }
    }

    /// Writes the whole session. The error is what to tell the player.
    pub fn write(&self, session: &Session) -> Result<(), String> {
        self.write_with_pause(session, Duration::ZERO).map(drop)
    }

    /// The same, but a large game that has only just been written keeps its old state.
    pub fn write_in_passing(&self, session: &Session) -> Result<Coverage, String> {
        self.write_with_pause(session, LARGE_GAME_PAUSE)
    }

    fn write_with_pause(&self, session: &Session, pause: Duration) -> Result<Coverage, String> {
        self.try_write(session, pause).map_err(|fault| unwritable(&self.slot.folder, &fault))
    }

    fn try_write(&self, session: &Session, pause: Duration) -> Result<Coverage, Fault> {
        let (slot, mut writer) = (&self.slot, lock(&self.parts));
        fs::create_dir_all(&slot.folder)?;
        let parts = writer.write(session, slot, pause)?;
        let pending = disk::write(&slot.current(), MAX_SIZE, |out| format::write_session(out, session, &parts))?;
        // A crash between these two steps leaves the previous file, which the next start reads.
        if slot.current().exists() {
            fs::rename(slot.current(), slot.previous())?;
        }
        pending.commit()?;
        slot.remove_leftovers();
        Ok(if parts.values().flatten().any(|part| part.is_behind) {
            Coverage::AllButLargeGames
        } else {
            Coverage::Whole
        })
    }
}
