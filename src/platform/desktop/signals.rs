//! Makes the system's signals quit the window.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use eframe::egui::Context;

/// Asks the window to quit, from any thread.
#[derive(Clone)]
pub struct QuitSignal {
    /// How often the signal was raised since the window last looked.
    count: Arc<AtomicUsize>,
    ctx: Context,
}

impl QuitSignal {
    pub fn new(ctx: &Context) -> Self {
        Self { count: Arc::default(), ctx: ctx.clone() }
    }

    /// How often the signal has been raised since the last call.
    pub fn take(&self) -> usize {
        self.count.swap(0, Ordering::SeqCst)
    }

    /// Asks the window to quit as File > Quit does. If that has to ask the player, a second call quits without an
    /// answer.
    pub fn raise(&self) {
        self.count.fetch_add(1, Ordering::SeqCst);
        self.ctx.request_repaint();
    }
}

/// Raises `signal` on TERM, INT and HUP, or on Ctrl+C in a Windows console. A HUP that was ignored when the program
/// started, as it is under `nohup`, stays ignored.
pub fn listen_for_signals(signal: QuitSignal) {
    // If the system refuses, a signal costs no more than a crash does.
    let install = || ctrlc::set_handler(move || signal.raise()).is_ok();
    #[cfg(unix)]
    keep_ignoring_hangup(install);
    #[cfg(not(unix))]
    install();
}

/// Runs `install`, which sets a handler for HUP and says whether it could, and undoes that if HUP was being ignored.
#[cfg(unix)]
#[expect(unsafe_code, reason = "a signal's disposition has no safe interface")]
fn keep_ignoring_hangup(install: impl FnOnce() -> bool) {
    // SAFETY: ignoring a signal runs no code of ours.
    let inherited = unsafe { libc::signal(libc::SIGHUP, libc::SIG_IGN) };
    let is_installed = install();
    if inherited == libc::SIG_IGN || !is_installed {
        // SAFETY: this is the disposition that the process had a moment ago.
        unsafe { libc::signal(libc::SIGHUP, inherited) };
    }
}
