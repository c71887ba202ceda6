//! Files that are dropped on the window.

use std::path::PathBuf;

use eframe::egui::{Context, Event, Pos2};

/// Holds dropped files until it is known where they were dropped.
#[derive(Default)]
pub struct Drops {
    files: Vec<PathBuf>,
    /// When the first of the waiting files was dropped, in egui's seconds.
    first_at: f64,
}

impl Drops {
    /// Takes the dropped files, with the pointer's position if that is known. Only X11 reports the position, and only
    /// just after a drop, so a drop waits a moment for it.
    pub fn take(&mut self, ctx: &Context) -> (Vec<PathBuf>, Option<Pos2>) {
        const REPORTS_POINTER: bool = cfg!(target_os = "linux");
        const WAIT_SECONDS: f64 = 0.25;
        let (pointer, now) = ctx.input(|input| {
            if self.files.is_empty() {
                self.first_at = input.time;
            }
            self.files.extend(input.raw.dropped_files.iter().map(|file| file.path().to_owned()));
            let moved = input.events.iter().any(|event| matches!(event, Event::PointerMoved(_)));
            let pointer = if moved && REPORTS_POINTER { input.pointer.latest_pos() } else { None };
            (pointer, input.time)
        });
        if REPORTS_POINTER && !self.files.is_empty() && pointer.is_none() && now < self.first_at + WAIT_SECONDS {
            ctx.request_repaint();
            return (Vec::new(), None);
        }
        (std::mem::take(&mut self.files), pointer)
    }
}
