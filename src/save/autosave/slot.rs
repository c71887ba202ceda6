//! The files of one running copy of the program.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use crate::platform::files::rename;
use crate::save::copies::Reading;
use crate::save::format::Autosave;
use crate::save::{Fault, copies};

/// Each running copy has a numbered slot of its own.
pub const SLOTS: usize = 32;

const STEM: &str = "autosave";

/// A running copy's hold on its slot, which lasts as long as this does.
pub struct Claim {
    _lock: File,
}

/// The kinds of file that get a new name each time that they are written.
#[derive(Clone, Copy)]
pub enum FileKind {
    /// A part that holds one game.
    Game,
    ClosedList,
    /// An autosave that something else had put in the place of this slot's own.
    Displaced,
}

impl FileKind {
    const ALL: [Self; 3] = [Self::Game, Self::ClosedList, Self::Displaced];

    fn word(self) -> &'static str {
        match self {
            Self::Game => "game",
            Self::ClosedList => "closed",
            Self::Displaced => "displaced",
        }
    }
}

/// The number of the slot that a file belongs to, under Parlour's own name or one that a sync program has made of it.
pub fn slot_of(name: &str) -> Option<usize> {
    let rest = name.strip_prefix(STEM).filter(|rest| rest.ends_with(".json"))?;
    let digits = rest.strip_prefix('-').and_then(|rest| rest.split(|c: char| !c.is_ascii_digit()).next());
    Some(digits.and_then(|digits| digits.parse().ok()).filter(|number| (2..=SLOTS).contains(number)).unwrap_or(1))
}

/// The names of one slot's files.
#[derive(Clone)]
pub struct Slot {
    pub folder: PathBuf,
    /// The slot's number, from 1.
    pub number: usize,
    stem: String,
}

/// The names of the files in a folder. A folder that cannot be listed has none.
pub fn names_in(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.map(|entry| entry.file_name().to_string_lossy().into_owned()).collect()
}

impl Slot {
    pub fn new(folder: &Path, number: usize) -> Self {
        let stem = if number == 1 { STEM.to_owned() } else { format!("{STEM}-{number}") };
        Self { folder: folder.to_owned(), number, stem }
    }

    /// The slots of a folder whose numbers come after `number`.
    pub fn all_after(folder: &Path, number: usize) -> impl Iterator<Item = Self> {
        (number + 1..=SLOTS).map(move |number| Self::new(folder, number))
    }

    fn named(&self, ending: &str) -> PathBuf {
        self.folder.join(format!("{}.{ending}", self.stem))
    }

    pub fn autosave(&self) -> PathBuf {
        self.named("json")
    }

    /// The autosave before the last, which format versions 1 and 2 kept in place of a second copy.
    fn old_previous(&self) -> PathBuf {
        self.named("previous.json")
    }

    fn autosaves(&self) -> [PathBuf; 3] {
        [self.old_previous(), copies::copy_of(&self.autosave()), self.autosave()]
    }

    /// Whether `path` is a copy of the slot's autosave itself.
    pub fn is_autosave(&self, path: &Path) -> bool {
        *path == self.autosave() || *path == copies::copy_of(&self.autosave())
    }

    /// The name for a new file.
    pub fn fresh_name(&self, kind: FileKind) -> String {
        format!("{}.{}-{:016x}.json", self.stem, kind.word(), rand::random::<u64>())
    }

    /// Whether Parlour gave a file its name. A file with any other name is the player's, or a sync program's.
    pub fn has_named(&self, name: &str) -> bool {
        let is_of_kind = |kind: FileKind| {
            let name = copies::original_of(name);
            let number = name.strip_prefix(&format!("{}.{}-", self.stem, kind.word()));
            number
                .and_then(|number| number.strip_suffix(".json"))
                .is_some_and(|hex| u64::from_str_radix(hex, 16).is_ok())
        };
        self.autosaves().contains(&self.folder.join(name)) || FileKind::ALL.into_iter().any(is_of_kind)
    }

    /// Whether a file is one that could not be read, and was renamed for that.
    pub fn has_set_aside(&self, name: &str) -> bool {
        name.starts_with(&format!("{}.unreadable-", self.stem))
    }

    /// Takes the slot, unless another copy of the program has it. Where the file system has no locks, copies share a
    /// slot, and each keeps the other's autosave as it does any that it did not write.
    pub fn claim(&self) -> io::Result<Option<Claim>> {
        let lock = File::options().create(true).append(true).read(true).open(self.named("lock"))?;
        let is_taken = matches!(lock.try_lock(), Err(TryLockError::WouldBlock));
        Ok((!is_taken).then_some(Claim { _lock: lock }))
    }

    /// Parses the slot's autosave with `parse`, from the first of its copies that is good.
    pub fn read_with<T>(&self, parse: impl Fn(&str) -> Result<T, Fault>) -> Reading<T> {
        let mut reading = copies::read(&self.autosave(), &parse);
        if reading.found.is_none() {
            let previous = copies::read(&self.old_previous(), &parse);
            reading.found = previous.found;
            reading.damaged.extend(previous.damaged);
        }
        reading
    }

    pub fn read(&self) -> Reading<Autosave> {
        self.read_with(Autosave::parse)
    }

    /// A name that no file has yet, for one that could not be read.
    fn name_aside(&self) -> io::Result<PathBuf> {
        let mut names = (1..).map(|number: u32| self.named(&format!("unreadable-{number}.json")));
        Ok(names.find(|name| name.symlink_metadata().is_err()).ok_or(io::ErrorKind::AlreadyExists)?)
    }

    /// Renames a file that could not be read, so that nothing overwrites it.
    pub fn move_aside(&self, path: &Path) -> io::Result<PathBuf> {
        let aside = self.name_aside()?;
        rename(path, &aside).map(|()| aside)
    }

    /// Keeps a copy of the autosave, of which only some games could be read.
    pub fn copy_aside(&self) -> io::Result<PathBuf> {
        let aside = self.name_aside()?;
        let newest = self.autosaves().into_iter().rfind(|path| path.exists()).ok_or(io::ErrorKind::NotFound)?;
        fs::copy(newest, &aside).map(|_| aside)
    }

    /// Removes the files that a crash has left half written.
    pub fn remove_half_written(&self) {
        let start = format!(".{}.", self.stem);
        for name in names_in(&self.folder).into_iter().filter(|name| name.starts_with(&start)) {
            fs::remove_file(self.folder.join(name)).ok();
        }
    }
}
