//! Reading that cannot hang, and writing that cannot leave half a file.

use std::fs::{self, File, Metadata};
use std::io::{self, BufWriter, Read, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use tempfile::NamedTempFile;

use super::Fault;
use crate::session::Fingerprint;

/// The largest file that is opened, in bytes.
pub const MAX_FILE_SIZE: u64 = 64 << 20;

/// The size and checksum by which a later change to a file is noticed.
pub(super) fn fingerprint(bytes: &[u8]) -> Fingerprint {
    Fingerprint { size: bytes.len() as u64, crc32: crc32fast::hash(bytes) }
}

fn require_plain_file(metadata: &Metadata) -> Result<(), Fault> {
    if metadata.is_file() {
        Ok(())
    } else if metadata.is_dir() {
        Err(Fault::content("it is a folder, not a file"))
    } else {
        Err(Fault::content("it is a device or a pipe, not a file"))
    }
}

/// Reads a plain file of at most `limit` bytes.
pub(super) fn read(path: &Path, limit: u64) -> Result<Vec<u8>, Fault> {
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
pub(super) struct Pending {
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

/// Renames a file, in place of any at `to`. On Windows it waits a moment for another program to let go of either.
pub(super) fn rename(from: &Path, to: &Path) -> io::Result<()> {
    retry_while(is_held, || fs::rename(from, to))
}

/// Whether the error is one that Windows gives while a virus scanner or an indexer has the file open.
fn is_held(error: &io::Error) -> bool {
    const ACCESS_DENIED: i32 = 5;
    const SHARING_VIOLATION: i32 = 32;
    const LOCK_VIOLATION: i32 = 33;
    cfg!(windows) && matches!(error.raw_os_error(), Some(ACCESS_DENIED | SHARING_VIOLATION | LOCK_VIOLATION))
}

/// Repeats `attempt` for about a second, for as long as it fails with an error that `may_pass`.
fn retry_while<T>(may_pass: impl Fn(&io::Error) -> bool, mut attempt: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    const PAUSES_IN_MILLISECONDS: [u64; 7] = [5, 10, 25, 50, 100, 250, 500];
    for pause in PAUSES_IN_MILLISECONDS {
        match attempt() {
            Err(error) if may_pass(&error) => thread::sleep(Duration::from_millis(pause)),
            result => return result,
        }
    }
    attempt()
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
pub(super) fn fingerprinted(
    out: impl Write,
    fill: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<Fingerprint> {
    let mut out = BufWriter::new(Fingerprinting { out, size: 0, crc32: crc32fast::Hasher::new() });
    fill(&mut out)?;
    let Fingerprinting { size, crc32, .. } = out.into_inner().map_err(io::IntoInnerError::into_error)?;
    Ok(Fingerprint { size, crc32: crc32.finalize() })
}

/// Lets `fill` write at most `limit` bytes to a new file beside `path`. Any old file stays until [`Pending::commit`].
pub(super) fn write(
    path: &Path,
    limit: u64,
    fill: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<Pending, Fault> {
    let destination = behind_links(path)?;
    let old = fs::metadata(&destination).ok();
    if let Some(old) = &old {
        require_plain_file(old)?;
        if old.permissions().readonly() {
            return Err(Fault::content("it is read-only"));
        }
        // A rename needs only the folder's permission, so the file's own is tried here.
        retry_while(is_held, || File::options().write(true).open(&destination))?;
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

/// Waits until a file is on the disk.
fn sync(file: &File) -> io::Result<()> {
    let synced = file.sync_all();
    // On macOS that asks the drive to empty its cache too, which a network share refuses. It does take a plain `fsync`.
    #[cfg(target_os = "macos")]
    let synced = synced.or_else(|_| Ok(rustix::fs::fsync(file)?));
    synced
}

pub(super) fn folder_of(path: &Path) -> &Path {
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

/// Gives a new file the old one's owner and permissions, as far as the user and the file system allow.
fn copy_access(old: &Metadata, new: &File) {
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        fchown(new, None, Some(old.gid())).ok();
        fchown(new, Some(old.uid()), None).ok();
    }
    new.set_permissions(old.permissions()).ok();
}

/// Follows symbolic links to the file that the player means, since a rename would replace the link itself.
fn behind_links(path: &Path) -> Result<PathBuf, Fault> {
    const MOST_LINKS: usize = 40;
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        let Ok(target) = fs::read_link(&path) else { return Ok(path) };
        path = path.parent().unwrap_or(Path::new("")).join(target);
    }
    Err(Fault::content("it is a link that leads in a circle"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_write_that_fails_at_any_byte_leaves_the_old_file_and_no_litter() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("game.json");
        fs::write(&path, "old").unwrap();
        for written in [0, 1, 100, 100_000] {
            let failed = write(&path, u64::MAX, |out| {
                out.write_all(&vec![b'x'; written])?;
                Err(io::ErrorKind::StorageFull.into())
            });
            assert!(matches!(failed, Err(Fault::Io(_))));
        }
        assert!(matches!(write(&path, 2, |out| out.write_all(b"new")), Err(Fault::TooLarge(2))));
        assert_eq!(fs::read_to_string(&path).unwrap(), "old");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }

    #[test]
    fn only_a_passing_error_is_retried_and_not_for_ever() {
        use io::ErrorKind::{NotFound, ResourceBusy};
        for (kind, failures, expected) in
            [(ResourceBusy, 3, (true, 4)), (ResourceBusy, 99, (false, 8)), (NotFound, 3, (false, 1))]
        {
            let mut attempts = 0;
            let attempt = || {
                attempts += 1;
                if attempts > failures { Ok(()) } else { Err(kind.into()) }
            };
            let result = retry_while(|error| error.kind() == ResourceBusy, attempt);
            assert_eq!((result.is_ok(), attempts), expected);
        }
    }

    #[test]
    fn a_failed_rename_leaves_no_temporary_file() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("game.json");
        let pending = write(&path, u64::MAX, |out| out.write_all(b"new")).unwrap();
        fs::create_dir(&path).unwrap();
        assert!(pending.commit().is_err());
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}
