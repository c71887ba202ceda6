//! Files that are dropped on the window.

use std::path::PathBuf;

use eframe::egui::{Context, Event, Pos2};

#[derive(Default)]
pub struct Drops {
    files: Vec<PathBuf>,
    first_at: f64,
}

impl Drops {
    /// The dropped files, and where the pointer is if that is known. Only X11 tells that, and only just after a drop, so
    /// a drop waits a moment for it.
    pub fn take(&mut self, ctx: &Context) -> (Vec<PathBuf>, Option<Pos2>) {
        const IS_TOLD: bool = cfg!(target_os = "linux");
        const WAIT: f64 = 0.25;
        let (pointer, now) = ctx.input(|input| {
            if self.files.is_empty() {
                self.first_at = input.time;
            }
            self.files.extend(input.raw.dropped_files.iter().map(|file| file.path().to_owned()));
            let moved = input.events.iter().any(|event| matches!(event, Event::PointerMoved(_)));
            (input.pointer.latest_pos().filter(|_| moved && IS_TOLD), input.time)
        });
        if IS_TOLD && !self.files.is_empty() && pointer.is_none() && now < self.first_at + WAIT {
            ctx.request_repaint();
            return (Vec::new(), None);
        }
        (std::mem::take(&mut self.files), pointer)
    }
}
