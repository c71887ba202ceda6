//! Reading that cannot hang, and writing that cannot leave half a file.

use std::fs::{self, File, Metadata};
use std::io::{self, BufWriter, Read, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use super::Fault;
use crate::platform::files::{copy_access, open_to_write, rename, sync};
use crate::session::Fingerprint;
use crate::words::tr;

/// The largest file that is opened, in bytes.
pub const MAX_FILE_SIZE: u64 = 64 << 20;

/// The size and checksum by which a later change to a file is noticed.
pub fn fingerprint(bytes: &[u8]) -> Fingerprint {
    Fingerprint { size: bytes.len() as u64, crc32: crc32fast::hash(bytes) }
}

fn require_plain_file(metadata: &Metadata) -> Result<(), Fault> {
    if metadata.is_file() {
        Ok(())
    } else if metadata.is_dir() {
        Err(Fault::content(tr!(file_faults::folder)))
    } else {
        Err(Fault::content(tr!(file_faults::device)))
    }
}

/// Reads a plain file of at most `limit` bytes.
pub fn read(path: &Path, limit: u64) -> Result<Vec<u8>, Fault> {
    // Merely opening a pipe can wait for ever, so its kind is checked first.
    let metadata = fs::metadata(path)?;
    require_plain_file(&metadata)?;
    let mut bytes = Vec::new();
    if metadata.len() <= limit {
        bytes.reserve_exact(metadata.len() as usize + 1);
        File::open(path)?.take(limit + 1).read_to_end(&mut bytes)?;
    }
    if metadata.len().max(bytes.len() as u64) > limit { Err(Fault::TooLarge(limit)) } else { Ok(bytes) }
}

/// A file that is written in full beside its destination. Dropping it, or a failure to commit it, removes it.
pub struct Pending {
    file: NamedTempFile,
    destination: PathBuf,
    fingerprint: Fingerprint,
}

impl Pending {
    /// Renames the file over its destination.
    pub fn commit(self) -> Result<Fingerprint, Fault> {
        let mut temporary = self.file.into_temp_path();
        rename(&temporary, &self.destination)?;
        temporary.disable_cleanup(true);
        // This makes the rename outlast a power cut. Some systems cannot do it, and the save stands without it.
        File::open(folder_of(&self.destination)).and_then(|folder| folder.sync_all()).ok();
        Ok(self.fingerprint)
    }
}

/// A writer that takes the fingerprint of the bytes that pass through it.
struct Fingerprinting<W> {
    out: W,
    size: u64,
    crc32: crc32fast::Hasher,
}

impl<W: Write> Write for Fingerprinting<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let written = self.out.write(bytes)?;
        self.size += written as u64;
        self.crc32.update(&bytes[..written]);
        Ok(written)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}

/// Lets `fill` write to `out`, and gives the fingerprint of what it wrote.
pub fn fingerprinted(out: impl Write, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<Fingerprint> {
    let mut out = BufWriter::new(Fingerprinting { out, size: 0, crc32: crc32fast::Hasher::new() });
    fill(&mut out)?;
    let Fingerprinting { size, crc32, .. } = out.into_inner().map_err(io::IntoInnerError::into_error)?;
    Ok(Fingerprint { size, crc32: crc32.finalize() })
}

/// Lets `fill` write at most `limit` bytes to a new file beside `path`. Any old file stays until [`Pending::commit`].
pub fn write(path: &Path, limit: u64, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<Pending, Fault> {
    let destination = behind_links(path)?;
    let old = fs::metadata(&destination).ok();
    if let Some(old) = &old {
        require_plain_file(old)?;
        if old.permissions().readonly() {
            return Err(Fault::content(tr!(file_faults::read_only)));
        }
        // A rename needs only the folder's permission, so the file's own is tried here.
        open_to_write(&destination)?;
    }
    let file = temporary_beside(&destination)?;
    if let Some(old) = &old {
        copy_access(old, file.as_file());
    }
    let fingerprint = fingerprinted(file.as_file(), fill)?;
    if fingerprint.size > limit {
        return Err(Fault::TooLarge(limit));
    }
    sync(file.as_file())?;
    Ok(Pending { file, destination, fingerprint })
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Creates a temporary file in the destination's folder. Its name keeps only the start of the destination's, so that it
/// is not too long even beside the longest legal name.
fn temporary_beside(destination: &Path) -> io::Result<NamedTempFile> {
    const CHARACTERS_KEPT: usize = 32;
    let name = destination.file_name().unwrap_or_default().to_string_lossy();
    let prefix = format!(".{}.", name.chars().take(CHARACTERS_KEPT).collect::<String>());
    // The file gets the permissions of any new file. By default, `tempfile` would let only its owner read it.
    tempfile::Builder::new().prefix(&prefix).make_in(folder_of(destination), |path| File::create_new(path))
}

/// Follows symbolic links to the file that the player means, since a rename would replace the link itself.
fn behind_links(path: &Path) -> Result<PathBuf, Fault> {
    const MOST_LINKS: usize = 40;
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        let Ok(target) = fs::read_link(&path) else { return Ok(path) };
        path = path.parent().unwrap_or(Path::new("")).join(target);
    }
    Err(Fault::content(tr!(file_faults::circular_link)))
}
