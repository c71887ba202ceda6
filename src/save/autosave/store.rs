//! Writes one running copy's games and records.

use std::collections::HashSet;
use std::fs;
use std::sync::Mutex;
use std::time::Duration;

use super::notices::unwritable;
use super::parts::{LARGE_GAME_PAUSE, PartWriter};
use super::records::RecordWriter;
use super::slot::{Claim, FileKind, Slot};
use crate::jobs::lock;
use crate::save::Fault;
use crate::save::disk::fingerprint;
use crate::save::format::{self, Parts};
use crate::save::mirror::{self, Copies};
use crate::session::{ClosedContent, ClosedGames, Fingerprint, Session};

/// The hold on a slot of the data folder, and the way to write to it from any thread.
pub struct Store(Mutex<Writer>);

/// How much of the session a write has put on disk.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Coverage {
    Whole,
    /// The latest moves of a large game are still to come.
    AllButLargeGames,
}

/// What is known to be on disk, so that a write can leave it be.
///
/// The writer removes or replaces only what it has read into the session, or has written from it. Whatever else turns up
/// in the folder is left for the next start to find.
pub(super) struct Writer {
    pub slot: Slot,
    pub _claim: Claim,
    /// The fingerprints of the autosaves that may be replaced.
    pub own_autosaves: Vec<Fingerprint>,
    /// The names of the parts and lists that may be removed once they are out of use.
    pub own_files: HashSet<String>,
    /// The files that were found in the folder and left there, once their games had been offered.
    pub offered: Vec<Fingerprint>,
    pub parts: PartWriter,
    pub closed_list: Option<ClosedList>,
    pub records: RecordWriter,
}

/// The list of closed games that is on disk.
pub(super) struct ClosedList {
    pub name: String,
    pub games: ClosedGames,
    /// The parts that the list names, for games that are in memory.
    pub parts: Vec<String>,
}

impl Store {
    pub(super) fn new(writer: Writer) -> Self {
        Self(Mutex::new(writer))
    }

    /// Writes the whole session. The error is what to tell the player.
    pub fn write(&self, session: &Session) -> Result<(), String> {
        self.write_with_pause(session, Duration::ZERO).map(drop)
    }

    /// Writes the session, but a large game that has only just been written keeps its old state.
    pub fn write_in_passing(&self, session: &Session) -> Result<Coverage, String> {
        self.write_with_pause(session, LARGE_GAME_PAUSE)
    }

    fn write_with_pause(&self, session: &Session, pause: Duration) -> Result<Coverage, String> {
        let mut writer = lock(&self.0);
        writer.write(session, pause).map_err(|fault| unwritable(&writer.slot.folder, &fault))
    }
}

impl Writer {
    /// The autosave is replaced last, and old files are removed only after that. So wherever a crash comes, the autosave
    /// on disk has all that it names, and an autosave of an earlier release stays until its records are safe.
    pub fn write(&mut self, session: &Session, pause: Duration) -> Result<Coverage, Fault> {
        fs::create_dir_all(&self.slot.folder)?;
        self.records.write(session.records().share())?;
        self.keep_foreign_autosaves()?;
        let parts = self.parts.write(session, &self.slot, pause)?;
        self.write_closed_list(session.closed(), &parts)?;
        let in_use = self.files_in_use(session);
        self.own_files.extend(in_use.iter().cloned());
        let closed_list = self.closed_list.as_ref().map(|list| list.name.as_str());
        let bytes = mirror::sealed(|out| format::write_session(out, session, &parts, closed_list, &self.offered))?;
        // A write that fails may leave the new bytes in one copy, and the old in the other.
        self.own_autosaves.push(fingerprint(&bytes));
        mirror::write(&self.slot.autosave(), Copies::Two, &bytes)?;
        self.own_autosaves = vec![fingerprint(&bytes)];
        for name in self.own_files.extract_if(|name| !in_use.contains(name)) {
            mirror::remove(&self.slot.folder.join(name));
        }
        let is_behind = parts.values().flatten().any(|part| part.is_behind);
        Ok(if is_behind { Coverage::AllButLargeGames } else { Coverage::Whole })
    }

    /// Keeps a copy of an autosave that is about to be replaced, if it came from another computer, window or backup.
    fn keep_foreign_autosaves(&mut self) -> Result<(), Fault> {
        for path in [self.slot.autosave(), mirror::copy_of(&self.slot.autosave())] {
            if let Ok(bytes) = mirror::read_bytes(&path)
                && !self.own_autosaves.contains(&fingerprint(&bytes))
            {
                mirror::write_new(
                    &self.slot.folder.join(self.slot.fresh_name(FileKind::Displaced)),
                    Copies::One,
                    &bytes,
                )?;
                self.own_autosaves.push(fingerprint(&bytes));
            }
        }
        Ok(())
    }

    /// The names of the files that an autosave of `session` relies on.
    pub fn files_in_use(&self, session: &Session) -> HashSet<String> {
        let mut names: HashSet<String> = self.parts.names().collect();
        names.extend(self.closed_list.as_ref().map(|list| list.name.clone()));
        for closed in session.closed().unsaved_work() {
            if let ClosedContent::Stored { path, .. } = &closed.game {
                names.extend(path.file_name().map(|name| name.to_string_lossy().into_owned()));
            }
        }
        names
    }

    fn write_closed_list(&mut self, games: &ClosedGames, parts: &Parts) -> Result<(), Fault> {
        if games.entries().is_empty() {
            self.closed_list = None;
            return Ok(());
        }
        let named = games.entries().iter().filter_map(|closed| parts.get(&closed.id)?.as_ref());
        let named: Vec<String> = named.map(|part| part.name.clone()).collect();
        let is_on_disk = self.closed_list.as_ref().is_some_and(|list| {
            list.games == *games
                && list.parts == named
                && mirror::is_there(&self.slot.folder.join(&list.name), Copies::Two)
        });
        if !is_on_disk {
            let name = self.slot.fresh_name(FileKind::ClosedList);
            let bytes = mirror::sealed(|out| format::write_closed(out, games, parts))?;
            mirror::write_new(&self.slot.folder.join(&name), Copies::Two, &bytes)?;
            self.closed_list = Some(ClosedList { name, games: games.clone(), parts: named });
        }
        Ok(())
    }
}
