//! Keeps the session on disk, and finds it again.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use super::{Fault, MAX_FILE_SIZE, disk, encoding, format};
use crate::session::{RECENT, Session};
use crate::text::printable;

/// The open games and each closed one may all be as large as a save.
const MAX_SIZE: u64 = MAX_FILE_SIZE * (RECENT as u64 + 1);
/// Each running copy has a numbered slot of its own.
const SLOTS: usize = 32;

/// The user's data folder for Parlour.
pub fn default_folder() -> Option<PathBuf> {
    directories::ProjectDirs::from("", "", "Parlour").map(|folders| folders.data_local_dir().to_owned())
}

/// What a start found.
pub struct Resumed {
    pub session: Session,
    /// Missing where nothing can be written safely.
    pub store: Option<Store>,
    /// What the player should be told.
    pub notices: Vec<String>,
}

/// One copy's autosave, which no other copy touches while this lives.
pub struct Store {
    files: Files,
    _lock: File,
}

struct Files {
    folder: PathBuf,
    stem: String,
}

/// Claims a slot in `folder` and reads its last good autosave.
pub fn resume(folder: &Path) -> Resumed {
    let mut notices = Vec::new();
    let (slot, lock) = match claim(folder) {
        Ok((slot, lock)) => (slot, Some(lock)),
        Err(error) => {
            notices.push(unwritable(folder, &error.into()));
            (1, None)
        }
    };
    if slot > 1 {
        notices.push(format!(
            "Another Parlour is running, so this is window {slot}. It has an autosave of its own, \
             which comes back whenever you open that many windows."
        ));
    }
    let files = Files::of(folder, slot);
    let mut store = lock.map(|lock| Store { files: Files::of(folder, slot), _lock: lock });
    let mut session = None;
    let mut set_aside = false;
    for path in [files.current(), files.previous()] {
        match read(&path) {
            Ok(found) => {
                session = Some(found);
                break;
            }
            Err(Fault::Io(error)) if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) => {
            }
            Err(fault) => {
                set_aside = true;
                let fate = match store.as_ref().map(|_| files.move_aside(&path)) {
                    Some(Ok(aside)) => format!("It is kept as {}.", shown(&aside)),
                    _ => {
                        store = None;
                        format!("It stays at {}, and autosave is off so as not to overwrite it.", shown(&path))
                    }
                };
                notices.push(format!("An autosave could not be read: {fault}. {fate}"));
            }
        }
    }
    if let Some(last) = notices.last_mut().filter(|_| set_aside) {
        *last += if session.is_some() { " The last good one is open." } else { " Parlour has started afresh." };
    }
    if let Some(store) = &store {
        store.files.remove_leftovers();
    }
    Resumed { session: session.unwrap_or_default(), store, notices }
}

fn read(path: &Path) -> Result<Session, Fault> {
    format::read_session(&encoding::decode(disk::read(path, MAX_SIZE)?)?)
}

fn claim(folder: &Path) -> io::Result<(usize, File)> {
    fs::create_dir_all(folder)?;
    for slot in 1..=SLOTS {
        let lock = File::options().create(true).append(true).read(true).open(Files::of(folder, slot).named("lock"))?;
        match lock.try_lock() {
            Ok(()) => return Ok((slot, lock)),
            Err(TryLockError::WouldBlock) => {}
            Err(TryLockError::Error(error)) => return Err(error),
        }
    }
    Err(io::Error::other(format!("{SLOTS} other copies of Parlour are using it")))
}

fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

fn unwritable(folder: &Path, fault: &Fault) -> String {
    format!("Autosave cannot write to {}: {fault}. You can play on, and keep games with File > Save.", shown(folder))
}

impl Store {
    /// Writes the session and returns its size, or what to tell the player.
    pub fn write(&self, session: &Session) -> Result<u64, String> {
        self.try_write(session).map_err(|fault| unwritable(&self.files.folder, &fault))
    }

    fn try_write(&self, session: &Session) -> Result<u64, Fault> {
        fs::create_dir_all(&self.files.folder)?;
        let pending = disk::write(&self.files.current(), MAX_SIZE, |out| format::write_session(out, session))?;
        // A crash between these two steps leaves the previous file, which the next start reads.
        if self.files.current().exists() {
            fs::rename(self.files.current(), self.files.previous())?;
        }
        let size = pending.size;
        pending.commit().map(|()| size)
    }
}

impl Files {
    fn of(folder: &Path, slot: usize) -> Self {
        Self {
            folder: folder.to_owned(),
            stem: if slot == 1 { "autosave".to_owned() } else { format!("autosave-{slot}") },
        }
    }

    fn named(&self, ending: &str) -> PathBuf {
        self.folder.join(format!("{}.{ending}", self.stem))
    }

    fn current(&self) -> PathBuf {
        self.named("json")
    }

    fn previous(&self) -> PathBuf {
        self.named("previous.json")
    }

    fn move_aside(&self, path: &Path) -> io::Result<PathBuf> {
        let mut names = (1..).map(|number: u32| self.named(&format!("unreadable-{number}.json")));
        let aside = names.find(|name| name.symlink_metadata().is_err()).ok_or(io::ErrorKind::AlreadyExists)?;
        fs::rename(path, &aside).map(|()| aside)
    }

    /// Removes the half-written files of a killed run. One that stays does no harm.
    fn remove_leftovers(&self) {
        let prefix = format!(".{}.json.", self.stem);
        for entry in fs::read_dir(&self.folder).into_iter().flatten().flatten() {
            if entry.file_name().to_string_lossy().starts_with(&prefix) {
                fs::remove_file(entry.path()).ok();
            }
        }
    }
}
