//! The records in the data folder, kept so that a new one costs a small write however many there are.
//!
//! The records are the merge of all files named `records-*.json`. A writer adds a file with whatever is new, and while
//! that file is small it replaces it at the next change, under a new name. No file ever changes, and a file is removed
//! only by somebody who has written all of its records to another. So any number of windows and terminal commands can
//! share the folder with no lock. When the files have grown many, the next start gathers them into one.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::notices;
use super::slot::{Slot, names_in, slot_of};
use crate::save::copies::Damage;
use crate::save::{Fault, copies, format};
use crate::session::Records;

const PREFIX: &str = "records-";
/// A file that is larger than this is not replaced at the next change.
const SMALL_FILE_BYTES: usize = 8 << 10;
/// A start gathers the files into one if there are more than this.
const MOST_FILES: usize = 16;

/// The records that a folder holds.
#[derive(Default)]
pub struct StoredRecords {
    pub records: Records,
    /// The files that were read.
    files: Vec<PathBuf>,
    pub damaged: Vec<Damage>,
    /// Whether some file has only one good copy left.
    has_single_copy: bool,
    /// Whether some file has no good copy left.
    pub has_loss: bool,
}

fn files_in(folder: &Path) -> BTreeSet<PathBuf> {
    let names = names_in(folder).into_iter().filter(|name| name.starts_with(PREFIX) && name.ends_with(".json"));
    names.map(|name| folder.join(copies::original_of(&name))).collect()
}

impl StoredRecords {
    /// Reads and merges every file of records. It changes nothing.
    pub fn read(folder: &Path) -> Self {
        let mut stored = Self::default();
        let mut seen = BTreeSet::new();
        // A window may replace a file meanwhile, so the folder is listed until it shows nothing new.
        loop {
            let new: Vec<PathBuf> = files_in(folder).difference(&seen).cloned().collect();
            if new.is_empty() {
                return stored;
            }
            for path in new {
                stored.take_in(&path);
                seen.insert(path);
            }
        }
    }

    fn take_in(&mut self, path: &Path) {
        let reading = copies::read(path, format::read_records);
        match reading.found {
            Some((records, _)) => {
                self.records.merge(&records);
                self.files.push(path.to_owned());
                self.has_single_copy |= reading.good_copies < 2;
            }
            None => self.has_loss |= !reading.damaged.is_empty(),
        }
        self.damaged.extend(reading.damaged);
    }
}

/// Keeps one running copy's records on disk.
pub struct RecordWriter {
    folder: PathBuf,
    /// The files that this writer relies on and does not replace.
    settled_files: Vec<PathBuf>,
    /// The records in those files.
    settled: Arc<Records>,
    /// The small file with the latest changes, and the records as of its writing.
    latest: Option<(PathBuf, Arc<Records>)>,
    /// Whether the next write is to gather all the records in one file.
    must_gather: bool,
}

impl RecordWriter {
    pub fn new(folder: &Path, stored: StoredRecords) -> Self {
        Self {
            folder: folder.to_owned(),
            must_gather: stored.has_single_copy || stored.files.len() > MOST_FILES,
            settled_files: stored.files,
            settled: Arc::new(stored.records),
            latest: None,
        }
    }

    /// Whether the files hold these records, in good order.
    pub fn is_up_to_date(&self, records: &Arc<Records>) -> bool {
        let on_disk = self.latest.as_ref().map_or(&self.settled, |(_, records)| records);
        !self.must_gather && (Arc::ptr_eq(on_disk, records) || on_disk == records)
    }

    fn files(&self) -> impl Iterator<Item = &PathBuf> {
        self.settled_files.iter().chain(self.latest.as_ref().map(|(path, _)| path))
    }

    /// Puts on disk whatever is new in `records`, which must include all that this writer has read or written.
    pub fn write(&mut self, records: Arc<Records>) -> Result<(), Fault> {
        // Another window may have gathered the files, or somebody may have emptied the folder.
        let has_all_files = self.files().all(|path| copies::are_there(path));
        self.must_gather |= !has_all_files;
        if self.is_up_to_date(&records) {
            return Ok(());
        }
        let changes = if self.must_gather { Records::clone(&records) } else { records.changes_since(&self.settled) };
        let path = self.folder.join(format!("{PREFIX}{:016x}.json", rand::random::<u64>()));
        let bytes = copies::sealed(|out| format::write_records(out, &changes))?;
        copies::write_new(&path, &bytes)?;
        if let Some((replaced, _)) = self.latest.take() {
            copies::remove(&replaced);
        }
        let has_gathered = std::mem::take(&mut self.must_gather);
        if has_gathered {
            for replaced in self.settled_files.drain(..) {
                copies::remove(&replaced);
            }
        }
        if has_gathered || bytes.len() > SMALL_FILE_BYTES {
            self.settled_files.push(path);
            self.settled = records;
        } else {
            self.latest = Some((path, records));
        }
        Ok(())
    }
}

/// All the records in a data folder, those in the autosaves of earlier releases included, and a sentence for each file
/// that could not be read. It changes nothing, and works while a window is open.
pub fn stored_records(folder: &Path) -> (Records, Vec<String>) {
    let StoredRecords { mut records, mut damaged, .. } = StoredRecords::read(folder);
    for slot in Slot::all_after(folder, 0) {
        let reading = slot.read_with(format::records_of_autosave);
        if let Some((Some(old), _)) = reading.found {
            records.merge(&old);
        }
        damaged.extend(reading.damaged);
    }
    (records, damaged.iter().map(|Damage { path, fault }| notices::damaged(path, fault, None)).collect())
}

/// Adds records to those in a data folder. A window that is open meanwhile has them from its next start.
pub fn add_records(folder: &Path, records: Records) -> Result<(), String> {
    let mut writer = RecordWriter::new(folder, StoredRecords::default());
    let written = fs::create_dir_all(folder).map_err(Fault::from).and_then(|()| writer.write(Arc::new(records)));
    written.map_err(|fault| format!("cannot write to {}: {fault}", notices::shown(folder)))
}

/// Whether a file of this name in the data folder would be taken for one that holds games or records.
pub fn is_own_name(name: &str) -> bool {
    name.starts_with(PREFIX) || slot_of(name).is_some()
}
