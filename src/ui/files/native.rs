//! The system's own file dialogs.

use std::path::{Path, PathBuf};
use std::pin::Pin;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use rfd::{AsyncFileDialog, FileHandle};

use super::names::suggested_name;
use super::purpose::Purpose;
use crate::jobs::{Job, Workers};

pub enum Answer {
    Chosen(PathBuf),
    Cancelled,
    /// This system has no dialog to show.
    Unavailable,
}

/// `rfd` answers a missing dialog as it does Cancel, and tells the difference only to the log.
/// A logger has to be global.
struct Listener {
    heard_failure: AtomicBool,
}

static LISTENER: Listener = Listener { heard_failure: AtomicBool::new(false) };

impl log::Log for Listener {
    fn enabled(&self, metadata: &log::Metadata) -> bool {
        metadata.level() == log::Level::Error && metadata.target() == "rfd::backend::xdg_desktop_portal"
    }

    fn log(&self, record: &log::Record) {
        self.heard_failure.fetch_or(self.enabled(record.metadata()), Ordering::Relaxed);
    }

    fn flush(&self) {}
}

pub fn ask(purpose: &Purpose, folder: &Path, workers: &Workers) -> Job<Answer> {
    // Nobody cancels this fast, so such a dialog never showed.
    const TOO_QUICK: Duration = Duration::from_millis(300);
    if log::set_logger(&LISTENER).is_ok() {
        log::set_max_level(log::LevelFilter::Error);
    }
    LISTENER.heard_failure.store(false, Ordering::Relaxed);
    let asked = Instant::now();
    let dialog = AsyncFileDialog::new().set_directory(folder);
    // macOS wants the dialog made on the window's thread.
    let answer: Pin<Box<dyn Future<Output = Option<FileHandle>> + Send>> = match purpose {
        Purpose::Open(_) => {
            // zenity starts in a folder only if that is given as the file's name.
            let name = if cfg!(target_os = "linux") { folder.join("") } else { PathBuf::new() };
            Box::pin(dialog.set_title("Open a game").set_file_name(name.to_string_lossy()).pick_file())
        }
        Purpose::Save(snapshot) => {
            let dialog = dialog.set_title("Save the game").add_filter("Parlour saves", &["json"]);
            Box::pin(dialog.set_file_name(suggested_name(snapshot)).save_file())
        }
    };
    workers.spawn("file dialog", move |_| match pollster::block_on(answer) {
        Some(file) => Answer::Chosen(file.path().to_owned()),
        None if LISTENER.heard_failure.load(Ordering::Relaxed) || asked.elapsed() < TOO_QUICK => Answer::Unavailable,
        None => Answer::Cancelled,
    })
}
