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
use crate::session::{Records, Settings};
use crate::words::tr;

const PREFIX: &str = "records-";
/// A file that is larger than this is not replaced at the next change.
const SMALL_FILE_BYTES: usize = 8 << 10;
/// A start gathers the files into one if there are more than this.
const MOST_FILES: usize = 16;

/// The records that a folder holds.
#[derive(Default)]
pub struct StoredRecords {
    pub records: Records,
    /// The settings of an import at the terminal, which wait here for the next start.
    pub settings: Option<Settings>,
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
        let reading = copies::read(path, |text| Ok((format::read_records(text)?, format::settings_in(text)?)));
        match reading.found {
            Some(((records, settings), _)) => {
                self.records.merge(&records);
                self.settings = self.settings.take().or(settings);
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
            must_gather: stored.has_single_copy || stored.settings.is_some() || stored.files.len() > MOST_FILES,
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

    /// Has the next write replace every file that this writer has read or written, since their records have been set aside.
    pub fn start_afresh(&mut self) {
        self.must_gather = true;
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
        let (path, size) = write_file(&self.folder, &changes, None)?;
        if let Some((replaced, _)) = self.latest.take() {
            copies::remove(&replaced);
        }
        let has_gathered = std::mem::take(&mut self.must_gather);
        if has_gathered {
            for replaced in self.settled_files.drain(..) {
                copies::remove(&replaced);
            }
        }
        if has_gathered || size > SMALL_FILE_BYTES {
            self.settled_files.push(path);
            self.settled = records;
        } else {
            self.latest = Some((path, records));
        }
        Ok(())
    }
}

/// Writes a new file of records, and returns its path and its size.
fn write_file(folder: &Path, records: &Records, settings: Option<&Settings>) -> Result<(PathBuf, usize), Fault> {
    let path = folder.join(format!("{PREFIX}{:016x}.json", rand::random::<u64>()));
    let bytes = copies::sealed(|out| format::write_records(out, records, settings))?;
    copies::write_new(&path, &bytes)?;
    Ok((path, bytes.len()))
}

/// The settings of the first window's autosave, which are quick to read.
pub fn own_settings(folder: &Path) -> Settings {
    Slot::new(folder, 1).read_with(format::settings_in).found.and_then(|(settings, _)| settings).unwrap_or_default()
}

/// The settings that the next start will have.
pub fn stored_settings(folder: &Path) -> Settings {
    let own = own_settings(folder);
    StoredRecords::read(folder).settings.filter(|imported| own.would_take(imported)).unwrap_or(own)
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

/// Adds records to those in a data folder, with any settings that came with them. A window that is open meanwhile has them
/// from its next start.
pub fn add_records(folder: &Path, records: &Records, settings: Option<&Settings>) -> Result<(), String> {
    let written = fs::create_dir_all(folder).map_err(Fault::from).and_then(|()| write_file(folder, records, settings));
    written
        .map(drop)
        .map_err(|fault| tr!(autosave::records_unwritable, folder = notices::shown(folder), fault = fault.to_string()))
}

/// Whether a file of this name in the data folder would be taken for one that holds games or records.
pub fn is_own_name(name: &str) -> bool {
    name.starts_with(PREFIX) || slot_of(name).is_some()
}
