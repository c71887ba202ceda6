//! Notices when the file of a game changes or goes.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, SystemTime};

use super::replace::fingerprint_of;
use crate::jobs::Workers;
use crate::session::{FileLink, Fingerprint, OnDisk};

/// Polling works on network drives too, where the system sends no word of a change.
const PAUSE: Duration = Duration::from_secs(1);

/// Its thread ends when it is dropped.
pub struct FileMonitor {
    watched: Vec<FileLink>,
    lists: Sender<Vec<FileLink>>,
    changes: Receiver<FileLink>,
}

impl FileMonitor {
    pub fn start(workers: &Workers) -> Self {
        let ((lists, new_lists), (sender, changes)) = (mpsc::channel(), mpsc::channel());
        let waker = workers.clone();
        workers.start_thread("file monitor", move || {
            poll(&new_lists, |link| {
                if sender.send(link).is_ok() {
                    waker.wake();
                }
            });
        });
        Self { watched: Vec::new(), lists, changes }
    }

    /// Watches these from now on. Returns each that has been found to differ, with what has become of it.
    pub fn update(&mut self, links: Vec<FileLink>) -> Vec<FileLink> {
        if links != self.watched {
            self.lists.send(links.clone()).ok();
            self.watched = links;
        }
        self.changes.try_iter().collect()
    }
}

fn poll(lists: &Receiver<Vec<FileLink>>, report: impl Fn(FileLink)) {
    let (mut links, mut seen) = (Vec::new(), HashMap::new());
    loop {
        match lists.recv_timeout(if links.is_empty() { Duration::MAX } else { PAUSE }) {
            Ok(list) => links = lists.try_iter().last().unwrap_or(list),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return,
        }
        seen.retain(|path, _| links.iter().any(|link: &FileLink| link.path == *path));
        for link in &mut links {
            let on_disk = match look(&link.path, &mut seen) {
                None => OnDisk::Gone,
                Some(found) if link.fingerprint.is_none() || found == link.fingerprint => OnDisk::Same,
                Some(_) => OnDisk::Changed,
            };
            if on_disk != link.on_disk {
                link.on_disk = on_disk;
                report(link.clone());
            }
        }
    }
}

/// A file's size and time, and the fingerprint that it had then if it could be read.
type Seen = ((u64, Option<SystemTime>), Option<Fingerprint>);

/// Nothing if the file has gone. It is read only when its size or its time is new.
fn look(path: &Path, seen: &mut HashMap<PathBuf, Seen>) -> Option<Option<Fingerprint>> {
    let metadata = path.metadata().ok()?;
    let stamp = (metadata.len(), metadata.modified().ok());
    if seen.get(path).is_none_or(|(known, _)| *known != stamp) {
        seen.insert(path.to_owned(), (stamp, fingerprint_of(path)));
    }
    seen.get(path).map(|&(_, fingerprint)| fingerprint)
}
