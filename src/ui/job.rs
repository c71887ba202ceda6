//! Work off the window's thread. Dropping a job stops it, and a panic in one becomes a notice.

use std::any::Any;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, AtomicUsize, Ordering};
use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};
use std::thread;

use eframe::egui::Context;

use crate::Watch;

pub struct Workers {
    ctx: Context,
    running: Arc<AtomicUsize>,
    fault_sender: Sender<String>,
    faults: Receiver<String>,
}

#[derive(Default)]
struct Signals {
    stop: AtomicBool,
    /// The bits of an `f32`.
    progress: AtomicU32,
}

/// The window's end of some work.
pub struct Job<T> {
    results: Receiver<T>,
    signals: Arc<Signals>,
    running: bool,
}

/// The worker's end.
pub struct Reporter<T> {
    ctx: Context,
    results: Sender<T>,
    signals: Arc<Signals>,
}

impl Workers {
    pub fn new(ctx: &Context) -> Self {
        let (fault_sender, faults) = mpsc::channel();
        Self { ctx: ctx.clone(), running: Arc::default(), fault_sender, faults }
    }

    pub fn is_idle(&self) -> bool {
        self.running.load(Ordering::SeqCst) == 0
    }

    pub fn faults(&self) -> Vec<String> {
        self.faults.try_iter().collect()
    }

    /// Work with one result.
    pub fn spawn<T: Send + 'static>(
        &self,
        name: &'static str,
        work: impl FnOnce(&dyn Watch) -> T + Send + 'static,
    ) -> Job<T> {
        self.stream(name, |reporter| reporter.send(work(reporter)))
    }

    /// Work that sends results as it finds them.
    pub fn stream<T: Send + 'static>(
        &self,
        name: &'static str,
        work: impl FnOnce(&Reporter<T>) + Send + 'static,
    ) -> Job<T> {
        let (sender, results) = mpsc::channel();
        let signals = Arc::<Signals>::default();
        let reporter = Reporter { ctx: self.ctx.clone(), results: sender, signals: Arc::clone(&signals) };
        let (ctx, running, faults) = (self.ctx.clone(), Arc::clone(&self.running), self.fault_sender.clone());
        let fault = move |cause: String| format!("A background job ({name}) failed: {cause}. Your games are unharmed.");
        self.running.fetch_add(1, Ordering::SeqCst);
        let started = thread::Builder::new().name(name.to_owned()).spawn(move || {
            if let Err(payload) = panic::catch_unwind(AssertUnwindSafe(|| work(&reporter))) {
                // A send fails only when the window has gone.
                faults.send(fault(panic_message(payload.as_ref()))).ok();
            }
            drop(reporter);
            running.fetch_sub(1, Ordering::SeqCst);
            ctx.request_repaint();
        });
        if let Err(error) = started {
            self.running.fetch_sub(1, Ordering::SeqCst);
            self.fault_sender.send(fault(error.to_string())).ok();
        }
        Job { results, signals, running: true }
    }
}

pub fn panic_message(payload: &(dyn Any + Send)) -> String {
    let text = payload.downcast_ref::<&str>().copied().or(payload.downcast_ref::<String>().map(String::as_str));
    text.unwrap_or("an unknown fault").to_owned()
}

impl<T> Reporter<T> {
    pub fn send(&self, result: T) {
        if self.results.send(result).is_ok() {
            self.ctx.request_repaint();
        }
    }
}

impl<T: Send> Watch for Reporter<T> {
    fn stopped(&self) -> bool {
        self.signals.stop.load(Ordering::Relaxed)
    }

    fn report(&self, done: f32) {
        self.signals.progress.store(done.to_bits(), Ordering::Relaxed);
    }
}

impl<T> Job<T> {
    /// The next result that has arrived.
    pub fn poll(&mut self) -> Option<T> {
        let result = self.results.try_recv();
        self.running = !matches!(result, Err(TryRecvError::Disconnected));
        result.ok()
    }

    /// As of the last poll.
    pub fn is_running(&self) -> bool {
        self.running
    }

    pub fn progress(&self) -> f32 {
        f32::from_bits(self.signals.progress.load(Ordering::Relaxed))
    }

    /// Asks the work to end with what it has.
    pub fn stop(&self) {
        self.signals.stop.store(true, Ordering::Relaxed);
    }

    /// Waits for the last result. Only for the way out, when no frame can be held up.
    pub fn join(self) -> Option<T> {
        self.results.iter().last()
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.stop();
    }
}

/// The latest result of the job for one key. A new key stops that job and drops its result.
pub struct Memo<K, T> {
    work: Option<(K, Job<T>)>,
    value: Option<T>,
}

impl<K, T> Default for Memo<K, T> {
    fn default() -> Self {
        Self { work: None, value: None }
    }
}

impl<K: PartialEq, T> Memo<K, T> {
    pub fn get(&mut self, key: K, start: impl FnOnce() -> Job<T>) -> Option<&T> {
        if self.work.as_ref().is_none_or(|(known, _)| *known != key) {
            *self = Self { work: Some((key, start())), value: None };
        }
        while let Some(value) = self.work.as_mut().and_then(|(_, job)| job.poll()) {
            self.value = Some(value);
        }
        self.value.as_ref()
    }

    /// The job, while it runs.
    pub fn job(&self) -> Option<&Job<T>> {
        self.work.as_ref().map(|(_, job)| job).filter(|job| job.is_running())
    }
}
