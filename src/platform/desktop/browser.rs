//! Shows a file in the player's web browser.

use std::io;
use std::path::PathBuf;

use crate::platform::threads::{Job, Workers};

/// Starts the browser. That has a job of its own, since a browser in a terminal is waited for until it ends.
pub fn open_in_browser(file: PathBuf, workers: &Workers) -> Job<io::Result<()>> {
    workers.spawn("browser", move |_| webbrowser::open(&std::path::absolute(file)?.to_string_lossy()))
}
