//! Work on other threads. Dropping a job stops it, and a panic in one becomes a message.

use std::any::Any;
use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicBool, AtomicU32, AtomicUsize, Ordering};
use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;

use crate::Watch;
use crate::words::{Language, tr};

/// Starts jobs on other threads. Its clones share one count of unfinished jobs and one list of faults.
#[derive(Clone)]
pub struct Workers(Arc<Shared>);

struct Shared {
    wake: Box<dyn Fn() + Send + Sync>,
    unfinished: AtomicUsize,
    faults: Mutex<Vec<String>>,
    /// The number of holds that keep the jobs waiting.
    holds: AtomicUsize,
}

/// What the two ends of a job share beside its results: its progress, and the request to stop.
#[derive(Default)]
pub struct JobControl {
    stop: AtomicBool,
    /// The share of the work that is done, as the bits of an `f32`.
    progress: AtomicU32,
}

impl JobControl {
    /// The share of the work that is done, from 0 to 1.
    pub fn progress(&self) -> f32 {
        f32::from_bits(self.progress.load(Ordering::Relaxed))
    }

    /// Asks the work to end with what it has.
    pub fn stop(&self) {
        self.stop.store(true, Ordering::Relaxed);
    }

    pub fn was_stopped(&self) -> bool {
        self.stop.load(Ordering::Relaxed)
    }
}

/// The handle through which a job's results are received. Dropping it asks the work to stop.
pub struct Job<T> {
    results: Receiver<T>,
    control: Arc<JobControl>,
    running: bool,
}

/// The handle through which the work sends its results and progress. Dropping it ends the job.
pub struct Reporter<T> {
    // Fields drop in order, so the channel is closed by the time that the job's owner is woken.
    results: Sender<T>,
    control: Arc<JobControl>,
    unfinished: Unfinished,
}

/// Keeps a job counted as unfinished. Dropping it lowers the count and wakes the job's owner.
struct Unfinished(Workers);

impl Drop for Unfinished {
    fn drop(&mut self) {
        self.0.0.unfinished.fetch_sub(1, Ordering::SeqCst);
        self.0.wake();
    }
}

/// Locks data that no panic can leave half changed.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Workers {
    /// Makes workers that call `wake`, from any thread, whenever a job has a result or has ended.
    pub fn new(wake: impl Fn() + Send + Sync + 'static) -> Self {
        Self(Arc::new(Shared {
            wake: Box::new(wake),
            unfinished: AtomicUsize::new(0),
            faults: Mutex::default(),
            holds: AtomicUsize::new(0),
        }))
    }

    pub fn wake(&self) {
        (self.0.wake)();
    }

    /// Whether every job has ended.
    pub fn is_idle(&self) -> bool {
        self.0.unfinished.load(Ordering::SeqCst) == 0
    }

    /// Takes the messages of the jobs that have failed since the last call.
    pub fn take_faults(&self) -> Vec<String> {
        std::mem::take(&mut lock(&self.0.faults))
    }

    /// Starts work that has one result, on a thread of its own.
    pub fn spawn<T: Send + 'static>(
        &self,
        name: &'static str,
        work: impl FnOnce(&dyn Watch) -> T + Send + 'static,
    ) -> Job<T> {
        self.stream(name, |reporter| reporter.send(work(reporter)))
    }

    /// Starts work that sends results as it finds them, on a thread of its own.
    pub fn stream<T: Send + 'static>(
        &self,
        name: &'static str,
        work: impl FnOnce(&Reporter<T>) + Send + 'static,
    ) -> Job<T> {
        let (job, reporter) = self.channel();
        let workers = self.clone();
        self.start_thread(name, move || {
            workers.wait_while_held();
            workers.guard(name, || work(&reporter));
        });
        job
    }

    /// Makes the two ends of a job whose work is run elsewhere.
    pub fn channel<T>(&self) -> (Job<T>, Reporter<T>) {
        let (sender, results) = mpsc::channel();
        let control = Arc::<JobControl>::default();
        self.0.unfinished.fetch_add(1, Ordering::SeqCst);
        let reporter =
            Reporter { results: sender, control: Arc::clone(&control), unfinished: Unfinished(self.clone()) };
        (Job { results, control, running: true }, reporter)
    }

    /// Starts a named thread in this one's language, and returns whether the system allowed it. A refusal is noted as a
    /// fault.
    pub fn start_thread(&self, name: &'static str, work: impl FnOnce() + Send + 'static) -> bool {
        let language = Language::in_use();
        let started = thread::Builder::new().name(name.to_owned()).spawn(move || {
            language.put_to_use();
            work();
        });
        if let Err(error) = &started {
            self.note_fault(name, &error.to_string());
        }
        started.is_ok()
    }

    /// Runs `work` on this thread, and turns its panic into a fault.
    pub fn guard<T>(&self, name: &str, work: impl FnOnce() -> T) -> Option<T> {
        let result = panic::catch_unwind(AssertUnwindSafe(work));
        result.map_err(|payload| self.note_fault(name, &panic_message(payload.as_ref()))).ok()
    }

    fn note_fault(&self, name: &str, cause: &str) {
        lock(&self.0.faults).push(tr!(notice_line::job_failed, name, cause));
    }
}

/// The message of a caught panic.
pub fn panic_message(payload: &(dyn Any + Send)) -> String {
    let text = payload.downcast_ref::<&str>().copied().or(payload.downcast_ref::<String>().map(String::as_str));
    text.unwrap_or(tr!(notice_line::unknown_fault)).to_owned()
}

impl<T> Reporter<T> {
    pub fn send(&self, result: T) {
        if self.results.send(result).is_ok() {
            self.unfinished.0.wake();
        }
    }
}

impl<T: Send> Watch for Reporter<T> {
    fn stopped(&self) -> bool {
        self.control.was_stopped()
    }

    fn report(&self, done: f32) {
        self.control.progress.store(done.to_bits(), Ordering::Relaxed);
        if done > 0.0 {
            self.unfinished.0.wait_while_held();
        }
    }
}

impl<T> Job<T> {
    /// Takes the next result, if one has arrived.
    pub fn poll(&mut self) -> Option<T> {
        let result = self.results.try_recv();
        self.running = !matches!(result, Err(TryRecvError::Disconnected));
        result.ok()
    }

    /// Takes all the results that have arrived.
    pub fn drain(&mut self) -> Vec<T> {
        std::iter::from_fn(|| self.poll()).collect()
    }

    /// Whether the job was still running when it was last polled.
    pub fn is_running(&self) -> bool {
        self.running
    }

    pub fn control(&self) -> &Arc<JobControl> {
        &self.control
    }

    /// Waits for the job to end, and returns its last result. It blocks, so the window may call it only as it closes.
    pub fn join(self) -> Option<T> {
        self.results.iter().last()
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.control.stop();
    }
}

/// Keeps every job waiting, at its start or when it next reports progress, so that a test can act in the middle of one.
pub struct Hold(Workers);

impl Workers {
    pub fn hold(&self) -> Hold {
        self.0.holds.fetch_add(1, Ordering::SeqCst);
        Hold(self.clone())
    }

    fn wait_while_held(&self) {
        while self.0.holds.load(Ordering::SeqCst) > 0 {
            thread::sleep(std::time::Duration::from_millis(1));
        }
    }
}

impl Drop for Hold {
    fn drop(&mut self) {
        self.0.0.holds.fetch_sub(1, Ordering::SeqCst);
    }
}
