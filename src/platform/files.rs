//! The steps of writing a file in which systems differ.

use std::fs::{self, File, Metadata};
use std::path::Path;
use std::time::Duration;
use std::{io, thread};

/// Opens a file that is there, for writing. On Windows it waits a moment for another program to let go of it.
pub fn open_to_write(path: &Path) -> io::Result<File> {
    retry_while(is_held, || File::options().write(true).open(path))
}

/// Renames a file, in place of any at `to`. On Windows it waits a moment for another program to let go of either.
pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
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

/// Waits until a file is on the disk.
pub fn sync(file: &File) -> io::Result<()> {
    let synced = file.sync_all();
    // On macOS that asks the drive to empty its cache too, which a network share refuses. It does take a plain `fsync`.
    #[cfg(target_os = "macos")]
    let synced = synced.or_else(|_| Ok(rustix::fs::fsync(file)?));
    synced
}

/// Gives a new file the old one's owner and permissions, as far as the user and the file system allow.
pub fn copy_access(old: &Metadata, new: &File) {
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        fchown(new, None, Some(old.gid())).ok();
        fchown(new, Some(old.uid()), None).ok();
    }
    new.set_permissions(old.permissions()).ok();
}

#[cfg(test)]
mod tests {
    use super::*;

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
}
