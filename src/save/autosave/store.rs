//! Writes one running copy's games and records.

use std::collections::HashSet;
use std::fs;
use std::sync::Mutex;

use super::notices::unwritable;
use super::parts::PartWriter;
use super::records::RecordWriter;
use super::slot::{Claim, FileKind, Slot};
use crate::platform::threads::lock;
use crate::save::disk::fingerprint;
use crate::save::format::Parts;
use crate::save::{Fault, copies, format};
use crate::session::{ClosedContent, ClosedGames, Fingerprint, Session};

/// The hold on a slot of the data folder, and the way to write to it from any thread.
pub struct Store(Mutex<Writer>);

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
    /// The session's count of fresh starts at the last write.
    pub fresh_starts: u32,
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

    /// Writes the session, and returns the bytes that its large games took. The error is what to tell the player.
    pub fn write(&self, session: &Session) -> Result<usize, String> {
        let mut writer = lock(&self.0);
        writer.write(session).map_err(|fault| unwritable(&writer.slot.folder, &fault))
    }
}

impl Writer {
    /// The autosave is replaced last, and old files are removed only after that. So wherever a crash comes, the autosave
    /// on disk has all that it names, and an autosave of an earlier release stays until its records are safe.
    pub fn write(&mut self, session: &Session) -> Result<usize, Fault> {
        fs::create_dir_all(&self.slot.folder)?;
        if std::mem::replace(&mut self.fresh_starts, session.fresh_starts()) != session.fresh_starts() {
            self.records.start_afresh();
        }
        self.records.write(session.records().share())?;
        self.keep_foreign_autosaves()?;
        let (parts, part_bytes) = self.parts.write(session, &self.slot)?;
        self.write_closed_list(session.closed(), &parts)?;
        let in_use = self.files_in_use(session);
        self.own_files.extend(in_use.iter().cloned());
        let closed_list = self.closed_list.as_ref().map(|list| list.name.as_str());
        let bytes = copies::sealed(|out| format::write_session(out, session, &parts, closed_list, &self.offered))?;
        // A write that fails may leave the new bytes in one copy, and the old in the other.
        self.own_autosaves.push(fingerprint(&bytes));
        copies::write(&self.slot.autosave(), &bytes)?;
        self.own_autosaves = vec![fingerprint(&bytes)];
        for name in self.own_files.extract_if(|name| !in_use.contains(name)) {
            copies::remove(&self.slot.folder.join(name));
        }
        Ok(part_bytes)
    }

    /// Keeps a copy of an autosave that is about to be replaced, if it came from another computer, window or backup.
    fn keep_foreign_autosaves(&mut self) -> Result<(), Fault> {
        for path in [self.slot.autosave(), copies::copy_of(&self.slot.autosave())] {
            if let Ok(bytes) = copies::read_bytes(&path)
                && !self.own_autosaves.contains(&fingerprint(&bytes))
            {
                copies::write_new(&self.slot.folder.join(self.slot.fresh_name(FileKind::Displaced)), &bytes)?;
                self.own_autosaves.push(fingerprint(&bytes));
            }
        }
        Ok(())
    }

    /// The names of the files that an autosave of `session` relies on.
    pub fn files_in_use(&self, session: &Session) -> HashSet<String> {
        let mut names: HashSet<String> = self.parts.names().collect();
        names.extend(self.closed_list.as_ref().map(|list| list.name.clone()));
        for closed in session.closed().entries() {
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
        let named: Vec<String> = games.entries().iter().filter_map(|closed| parts.get(&closed.id)?.clone()).collect();
        let is_on_disk = self.closed_list.as_ref().is_some_and(|list| {
            list.games == *games && list.parts == named && copies::are_there(&self.slot.folder.join(&list.name))
        });
        if !is_on_disk {
            let name = self.slot.fresh_name(FileKind::ClosedList);
            let bytes = copies::sealed(|out| format::write_closed(out, games, parts))?;
            copies::write_new(&self.slot.folder.join(&name), &bytes)?;
            self.closed_list = Some(ClosedList { name, games: games.clone(), parts: named });
        }
        Ok(())
    }
}
