//! Today's date, and limits of time.

use std::thread;
use std::time::{Duration, Instant};

use jiff::ZonedDateTime;
use jiff::civil::Date;

use super::threads::Workers;
use crate::{Unwatched, Watch};

pub fn today() -> Date {
    ZonedDateTime::now().date()
}

/// Wakes the window on each new day. A timer set for midnight would stand still while the computer sleeps, so a thread
/// looks at the calendar instead, which costs no frame.
pub fn wake_on_new_days(workers: &Workers) {
    const INTERVAL: Duration = Duration::from_secs(2);
    let waker = workers.clone();
    let mut known = today();
    workers.start_thread("date", move || {
        loop {
            thread::sleep(INTERVAL);
            let now = today();
            if now != known {
                known = now;
                waker.wake();
            }
        }
    });
}

/// A watch that stops the work after a time, or when an outer watch does.
pub struct Deadline<'a> {
    start: Instant,
    allowed: Duration,
    outer: &'a dyn Watch,
    memory: usize,
}

impl<'a> Deadline<'a> {
    /// A deadline that stops the work once `allowed` has passed.
    pub fn after(allowed: Duration) -> Self {
        Self::within(&Unwatched, allowed)
    }

    /// A deadline that also stops the work when `outer` does, and reports to `outer` the share of the time that is
    /// used.
    pub fn within(outer: &'a dyn Watch, allowed: Duration) -> Self {
        Self { start: Instant::now(), allowed, outer, memory: outer.memory() }
    }

    /// The same deadline, for work that may use only this many bytes.
    pub fn using(self, memory: usize) -> Self {
        Self { memory, ..self }
    }
}

impl Watch for Deadline<'_> {
    fn stopped(&self) -> bool {
        let used = self.start.elapsed();
        if used >= self.allowed {
            return true;
        }
        self.outer.report(used.div_duration_f32(self.allowed));
        self.outer.stopped()
    }

    fn memory(&self) -> usize {
        self.memory
    }
}
