//! The files of the data folder, each kept in two copies with a checksum, so that damage to one costs nothing.

use std::borrow::Cow;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use encoding_rs::UTF_8;

use super::disk::MAX_FILE_SIZE;
use super::{Fault, disk};
use crate::session::Fingerprint;
use crate::words::tr;

/// The first release kept the open games and ten closed ones in one file, each as large as a save may be.
const MAX_SIZE: u64 = 11 * MAX_FILE_SIZE;
/// A file's JSON object ends with this key, whose value is the checksum of all the bytes before the key's comma.
const CHECKSUM_KEY: &str = ",\"crc32\":\"";

/// The path of a file's second copy.
pub fn copy_of(path: &Path) -> PathBuf {
    path.with_extension("copy.json")
}

/// Whether both copies of a file are on disk.
pub fn are_there(path: &Path) -> bool {
    path.exists() && copy_of(path).exists()
}

/// The name of the file that `name` is, or is the second copy of.
pub fn original_of(name: &str) -> String {
    name.strip_suffix(".copy.json").map_or(name.to_owned(), |stem| format!("{stem}.json"))
}

fn ending_for(content: &[u8]) -> String {
    format!("{CHECKSUM_KEY}{:08x}\"}}", crc32fast::hash(content))
}

/// The JSON object that `fill` gives, with its checksum.
pub fn sealed(fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    fill(&mut bytes)?;
    // The checksum becomes the object's last key, so it goes in place of the closing brace.
    bytes.pop();
    bytes.extend(ending_for(&bytes).bytes());
    Ok(bytes)
}

/// Writes a file's copies. The first copy is replaced last.
pub fn write(path: &Path, bytes: &[u8]) -> Result<(), Fault> {
    let write_to = |path: &Path| disk::write(path, MAX_SIZE, |out| out.write_all(bytes))?.commit().map(drop);
    write_to(&copy_of(path))?;
    write_to(path)
}

/// Writes a file under a name that is new. A failing disk is tried again and again, so no first half is left behind.
pub fn write_new(path: &Path, bytes: &[u8]) -> Result<(), Fault> {
    write(path, bytes).inspect_err(|_| remove(path))
}

/// Removes both copies of a file. One that stays does no harm.
pub fn remove(path: &Path) {
    fs::remove_file(copy_of(path)).ok();
    fs::remove_file(path).ok();
}

/// The bytes of one copy.
pub fn read_bytes(path: &Path) -> Result<Vec<u8>, Fault> {
    disk::read(path, MAX_SIZE)
}

/// The text of one copy, unless its checksum is wrong. A file of an earlier release has none, nor has one that an editor
/// laid out anew.
pub fn checked_text(bytes: &[u8]) -> Result<Cow<'_, str>, Fault> {
    let (content, ending) = bytes.split_at(bytes.len().saturating_sub(ending_for(&[]).len()));
    if ending.starts_with(CHECKSUM_KEY.as_bytes()) && ending != ending_for(content).as_bytes() {
        return Err(Fault::content(tr!(file_faults::wrong_checksum)));
    }
    Ok(UTF_8.decode(bytes).0)
}

/// A file that could not be read.
#[derive(Debug)]
pub struct Damage {
    pub path: PathBuf,
    pub fault: Fault,
}

/// What came of reading the copies of one file.
pub struct Reading<T> {
    /// The content of the first copy that could be read, and that copy's fingerprint.
    pub found: Option<(T, Fingerprint)>,
    /// The copies that are there, but could not be read.
    pub damaged: Vec<Damage>,
    /// The number of good copies that have the same bytes as the one that was read, itself included.
    pub good_copies: usize,
}

/// Reads both copies of a file, and gives `parse` the text of the first good one.
pub fn read<T>(path: &Path, parse: impl Fn(&str) -> Result<T, Fault>) -> Reading<T> {
    let mut reading = Reading { found: None, damaged: Vec::new(), good_copies: 0 };
    for path in [path.to_owned(), copy_of(path)] {
        match reading.take_in(&path, &parse) {
            Ok(()) => {}
            Err(Fault::Io(error)) if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) => {
            }
            Err(fault) => reading.damaged.push(Damage { path, fault }),
        }
    }
    reading
}

impl<T> Reading<T> {
    fn take_in(&mut self, path: &Path, parse: impl Fn(&str) -> Result<T, Fault>) -> Result<(), Fault> {
        let bytes = read_bytes(path)?;
        let fingerprint = disk::fingerprint(&bytes);
        if self.found.as_ref().is_some_and(|(_, first)| *first == fingerprint) {
            self.good_copies += 1;
            return Ok(());
        }
        let content = parse(&checked_text(&bytes)?)?;
        if self.found.is_none() {
            self.found = Some((content, fingerprint));
            self.good_copies = 1;
        }
        Ok(())
    }
}
