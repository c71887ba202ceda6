//! The files of one running copy of the program.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use crate::save::disk::{self, MAX_FILE_SIZE};
use crate::save::{Fault, encoding, format};
use crate::session::Session;

/// Each running copy has a numbered slot of its own.
pub const SLOTS: usize = 32;
/// The first release kept the open games and ten closed ones in one file, each as large as a save may be.
pub const MAX_SIZE: u64 = 11 * MAX_FILE_SIZE;

#[derive(Clone)]
pub struct Slot {
    pub folder: PathBuf,
    stem: String,
}

impl Slot {
    /// They are numbered from 1.
    pub fn new(folder: &Path, number: usize) -> Self {
        let stem = if number == 1 { "autosave".to_owned() } else { format!("autosave-{number}") };
        Self { folder: folder.to_owned(), stem }
    }

    fn named(&self, ending: &str) -> PathBuf {
        self.folder.join(format!("{}.{ending}", self.stem))
    }

    pub fn current(&self) -> PathBuf {
        self.named("json")
    }

    pub fn previous(&self) -> PathBuf {
        self.named("previous.json")
    }

    /// The name for a new part.
    pub fn fresh_part(&self) -> String {
        format!("{}.game-{:016x}.json", self.stem, rand::random::<u64>())
    }

    /// The slot is held while the file lives. There is none if another copy has it.
    pub fn try_lock(&self) -> io::Result<Option<File>> {
        let lock = File::options().create(true).append(true).read(true).open(self.named("lock"))?;
        match lock.try_lock() {
            Ok(()) => Ok(Some(lock)),
            Err(TryLockError::WouldBlock) => Ok(None),
            Err(TryLockError::Error(error)) => Err(error),
        }
    }

    pub fn read(&self, path: &Path) -> Result<Session, Fault> {
        format::read_session(&encoding::decode(disk::read(path, MAX_SIZE)?)?, Some(&self.folder))
    }

    pub fn move_aside(&self, path: &Path) -> io::Result<PathBuf> {
        let mut names = (1..).map(|number: u32| self.named(&format!("unreadable-{number}.json")));
        let aside = names.find(|name| name.symlink_metadata().is_err()).ok_or(io::ErrorKind::AlreadyExists)?;
        fs::rename(path, &aside).map(|()| aside)
    }

    /// Removes half-written files, and the parts that no autosave names. One that stays does no harm.
    pub fn remove_leftovers(&self) {
        let entries = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        let names: Vec<String> = entries.map(|entry| entry.file_name().to_string_lossy().into_owned()).collect();
        let starting = |start: String| names.iter().filter(move |name| name.starts_with(&start));
        let mut unused: Vec<&String> = starting(format!("{}.game-", self.stem)).collect();
        let set_aside = starting(format!("{}.unreadable-", self.stem)).map(|name| self.folder.join(name));
        for autosave in [self.current(), self.previous()].into_iter().chain(set_aside) {
            if unused.is_empty() || !autosave.exists() {
                continue;
            }
            // An autosave that cannot be read now may name any of them.
            let text = disk::read(&autosave, MAX_SIZE).and_then(encoding::decode);
            unused.retain(|part| text.as_ref().is_ok_and(|text| !text.contains(*part)));
        }
        for name in starting(format!(".{}.", self.stem)).chain(unused) {
            fs::remove_file(self.folder.join(name)).ok();
        }
    }

    /// Removes its autosaves, once their games are safe elsewhere.
    pub fn clear(&self) {
        for autosave in [self.previous(), self.current()] {
            fs::remove_file(autosave).ok();
        }
        self.remove_leftovers();
    }
}
