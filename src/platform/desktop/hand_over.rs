//! Hands the files of a later start to the window that is already running.
//!
//! One window holds a lock in a private folder within the data folder. A later start writes its paths to a request
//! file there, and connects to that window's local socket to wake it. Nothing is ever read from the socket, so only
//! somebody who can write that folder can hand anything over.
//!
//! The window accepts a request by deleting its file, and a start that has waited too long withdraws it in the same
//! way. Only one of them can succeed, so the files open in exactly one window.

use std::ffi::OsString;
use std::fs::{self, DirBuilder, File, TryLockError};
use std::path::{self, Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};
use std::{io, thread};

use interprocess::local_socket::prelude::*;
use interprocess::local_socket::{GenericNamespaced, ListenerOptions, Stream};
use tempfile::NamedTempFile;

use crate::platform::threads::Workers;

const FOLDER: &str = "hand-over";
const LOCK_FILE: &str = "lock";
const SOCKET_NAME_FILE: &str = "socket-name";
const REQUEST_ENDING: &str = "request";

/// One start's access to the folder in which starts meet.
pub struct HandOver {
    folder: PathBuf,
    lock: File,
    has_lock: bool,
}

/// The running window's end of the hand-over.
pub struct Requests {
    folder: PathBuf,
    /// Whether the socket has been called since the window last looked in the folder.
    may_have_arrived: Arc<AtomicBool>,
}

impl HandOver {
    /// How long a start waits for the running window, before it opens its own.
    pub const TIMEOUT: Duration = Duration::from_secs(2);

    /// Fails if the data folder cannot be written or has no locks. Each start then opens a window of its own.
    pub fn new(data_folder: &Path) -> io::Result<Self> {
        fs::create_dir_all(data_folder)?;
        let folder = data_folder.join(FOLDER);
        let mut builder = DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        builder.recursive(true).create(&folder)?;
        let lock = File::options().create(true).truncate(false).write(true).open(folder.join(LOCK_FILE))?;
        let has_lock = match lock.try_lock() {
            Ok(()) => true,
            Err(TryLockError::WouldBlock) => false,
            Err(TryLockError::Error(error)) => return Err(error),
        };
        Ok(Self { folder, lock, has_lock })
    }

    /// Offers `files` to the running window, and says whether there is one and it has accepted them within `timeout`.
    pub fn offer(&self, files: &[PathBuf], timeout: Duration) -> bool {
        const POLL_INTERVAL: Duration = Duration::from_millis(10);
        if self.has_lock {
            return false;
        }
        let Ok(request) = write_request(&self.folder, files) else { return false };
        // Connecting to a frozen window may block, so it is done on a thread that can be left waiting.
        let folder = self.folder.clone();
        thread::Builder::new().name("hand-over".to_owned()).spawn(move || wake_window(&folder)).ok();
        let start = Instant::now();
        while request.exists() && start.elapsed() < timeout {
            thread::sleep(POLL_INTERVAL);
        }
        fs::remove_file(&request).is_err_and(|error| error.kind() == io::ErrorKind::NotFound)
    }

    /// Makes this window the one that later starts hand over to: now, or once the windows before it have closed.
    pub fn listen(self, workers: &Workers) -> Requests {
        let requests = Requests { folder: self.folder.clone(), may_have_arrived: Arc::default() };
        let may_have_arrived = Arc::clone(&requests.may_have_arrived);
        let waker = workers.clone();
        let wake = move || {
            may_have_arrived.store(true, Ordering::SeqCst);
            waker.wake();
        };
        // A failure lets go of the lock, and so the next start opens its own window without waiting.
        workers.start_thread("hand-over", move || _ = self.serve(wake));
        requests
    }

    fn serve(self, wake: impl Fn()) -> io::Result<()> {
        if !self.has_lock {
            self.lock.lock()?;
        }
        let name = format!("parlour-{:016x}", rand::random::<u64>());
        let listener = ListenerOptions::new().name(name.as_str().to_ns_name::<GenericNamespaced>()?).create_sync()?;
        fs::write(self.folder.join(SOCKET_NAME_FILE), &name)?;
        // The first look finds any request that was written before the socket had its name.
        loop {
            wake();
            listener.accept()?;
        }
    }
}

impl Requests {
    /// Accepts the requests that are waiting, and returns the files of each.
    pub fn accept(&self) -> Vec<Vec<PathBuf>> {
        if !self.may_have_arrived.swap(false, Ordering::SeqCst) {
            return Vec::new();
        }
        let paths = fs::read_dir(&self.folder).into_iter().flatten().flatten().map(|entry| entry.path());
        let requests = paths.filter(|path| path.extension().is_some_and(|ending| ending == REQUEST_ENDING));
        requests.filter_map(|request| accept_request(&request).ok()).collect()
    }
}

/// Writes the whole paths of `files`, since the window has another current folder. Returns the request's own path.
fn write_request(folder: &Path, files: &[PathBuf]) -> io::Result<PathBuf> {
    // Unlike a `PathBuf`, an `OsString` can be serialised even if it is not Unicode.
    let paths: Vec<OsString> = files.iter().map(|file| Ok(path::absolute(file)?.into())).collect::<io::Result<_>>()?;
    let draft = NamedTempFile::with_prefix_in("", folder)?;
    fs::write(&draft, serde_json::to_vec(&paths)?)?;
    let request = draft.path().with_extension(REQUEST_ENDING);
    draft.into_temp_path().persist(&request)?;
    Ok(request)
}

fn wake_window(folder: &Path) -> io::Result<()> {
    let name = fs::read_to_string(folder.join(SOCKET_NAME_FILE))?;
    Stream::connect(name.to_ns_name::<GenericNamespaced>()?).map(drop)
}

fn accept_request(request: &Path) -> io::Result<Vec<PathBuf>> {
    // A window that root has started with somebody's data folder could read that user's requests too.
    #[cfg(unix)]
    {
        use std::os::unix::fs::MetadataExt;
        #[expect(unsafe_code, reason = "the user's id has no safe interface")]
        // SAFETY: the call takes no arguments and cannot fail.
        let user = unsafe { libc::geteuid() };
        if fs::metadata(request)?.uid() != user {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
    }
    let paths: Vec<OsString> = serde_json::from_slice(&fs::read(request)?)?;
    fs::remove_file(request)?;
    Ok(paths.into_iter().map(PathBuf::from).collect())
}
