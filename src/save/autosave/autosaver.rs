//! Decides when the session is written, and writes it off the window's thread.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::{Recovered, Store, Waiting};
use crate::platform::threads::{Job, Workers};
use crate::session::{Session, SessionAction};
use crate::words::tr;

/// A burst of moves is gathered into one write for this long, which is well within the promised second.
const SOON: Duration = Duration::from_millis(300);
/// A data folder that has failed is tried again after this long.
const AFTER_FAILURE: Duration = Duration::from_secs(2);

/// The rest after a write of this many bytes. It spares the disk while a very large board is being played.
fn rest_after(bytes: usize) -> Duration {
    const BYTES_A_SECOND: f64 = 200_000.0;
    const LONGEST: Duration = Duration::from_secs(5);
    Duration::from_secs_f64(bytes as f64 / BYTES_A_SECOND).min(LONGEST)
}

/// Where the session is kept.
enum Destination {
    /// The window was started with no data folder, and does not mind.
    Nowhere,
    Store(Arc<Store>),
    /// The data folder could not be used at the start.
    Waiting(Waiting),
}

/// What a background job has done.
enum Done {
    /// A write, with the size of the open games that it had to give files of their own.
    Write(Result<usize, String>),
    Retry(Result<Box<Recovered>, Waiting>),
}

/// What the autosaver needs from the window.
pub enum Need {
    Nothing,
    /// Another tick after this long.
    TickIn(Duration),
    /// The session must take over what a recovered data folder held, and the player be told these things.
    TakeOver(Box<SessionAction>, Vec<String>),
}

/// Keeps the data folder up to date with the session.
pub struct Autosaver {
    workers: Workers,
    destination: Destination,
    /// The session that is on disk or, while a write is under way, the one that will be.
    written: Option<Session>,
    job: Option<Job<Done>>,
    /// When the next write is to start, once the session differs from what is on disk.
    due: Option<Instant>,
    /// When the rest after the last write ends.
    rested: Instant,
    /// Why the last write failed, or why the data folder cannot be used.
    failure: Option<String>,
    /// What a recovered data folder held and the session has yet to take over, with what to tell the player.
    take_over: Option<(SessionAction, Vec<String>)>,
}

impl Autosaver {
    /// An autosaver that keeps nothing, and does not mind.
    pub fn off(workers: &Workers) -> Self {
        Self {
            workers: workers.clone(),
            destination: Destination::Nowhere,
            written: None,
            job: None,
            due: None,
            rested: Instant::now(),
            failure: None,
            take_over: None,
        }
    }

    /// `written` is the session that the store's autosave already holds.
    pub fn new(store: Result<Store, Waiting>, written: Option<Session>, workers: &Workers) -> Self {
        let failure = store.as_ref().err().map(|waiting| waiting.reason.clone());
        let destination = store.map_or_else(Destination::Waiting, |store| Destination::Store(Arc::new(store)));
        Self { destination, written, failure, ..Self::off(workers) }
    }

    /// What to show for as long as games are not being kept.
    pub fn failure(&self) -> Option<&str> {
        self.failure.as_deref()
    }

    pub fn is_working(&self) -> bool {
        self.failure.is_none() && matches!(self.destination, Destination::Store(_))
    }

    fn is_behind(&self, session: &Session) -> bool {
        !matches!(self.destination, Destination::Nowhere) && self.written.as_ref() != Some(session)
    }

    /// Whether no write is under way or about to start.
    pub fn is_idle(&self, session: &Session) -> bool {
        self.job.is_none() && !(self.is_working() && self.is_behind(session))
    }

    /// Takes in a finished job, and starts the next one if that is due.
    pub fn tick(&mut self, session: &Session) -> Need {
        if let Some(job) = &mut self.job {
            let done = job.poll();
            if done.is_some() || !job.is_running() {
                self.conclude(done);
            }
        }
        // This session still lacks what is taken over, so it must not be written.
        if let Some((action, notices)) = self.take_over.take() {
            return Need::TakeOver(Box::new(action), notices);
        }
        if !self.is_behind(session) {
            self.due = None;
            return Need::Nothing;
        }
        let now = Instant::now();
        let pause = if self.failure.is_some() { AFTER_FAILURE } else { SOON };
        let due = (*self.due.get_or_insert(now + pause)).max(self.rested);
        if now < due {
            return Need::TickIn(due - now);
        }
        if self.job.is_none() {
            self.due = None;
            self.start_job(session.clone());
        }
        Need::Nothing
    }

    fn start_job(&mut self, session: Session) {
        match &self.destination {
            Destination::Nowhere => {}
            Destination::Store(store) => {
                let store = Arc::clone(store);
                self.written = Some(session.clone());
                self.job = Some(self.workers.spawn("autosave", move |_| Done::Write(store.write(&session))));
            }
            Destination::Waiting(waiting) => {
                let waiting = waiting.clone();
                self.job = Some(self.workers.spawn("autosave", move |_| Done::Retry(waiting.retry().map(Box::new))));
            }
        }
    }

    /// Takes in what a job has done. A job that has done nothing has panicked.
    fn conclude(&mut self, done: Option<Done>) {
        self.job = None;
        let panicked = || Done::Write(Err(tr!(autosave::failed).to_owned()));
        match done.unwrap_or_else(panicked) {
            Done::Write(Ok(bytes)) => {
                self.failure = None;
                self.rested = Instant::now() + rest_after(bytes);
            }
            Done::Write(Err(failure)) => {
                self.written = None;
                self.failure = Some(failure);
            }
            Done::Retry(Ok(recovered)) => {
                let Recovered { store, take_over, notices } = *recovered;
                *self = Self { take_over: Some((take_over, notices)), ..Self::new(Ok(store), None, &self.workers) };
            }
            Done::Retry(Err(waiting)) => *self = Self::new(Err(waiting), None, &self.workers),
        }
    }

    /// Writes whatever is left, and waits for it. Afterwards [`Self::failure`] says whether all is kept.
    pub fn flush(&mut self, session: &Session) {
        if let Some(job) = self.job.take() {
            self.conclude(job.join());
        }
        if let Destination::Waiting(waiting) = &self.destination {
            self.conclude(Some(Done::Retry(waiting.retry().map(Box::new))));
        }
        let mut session = session.clone();
        if let Some((take_over, _)) = &self.take_over {
            session.apply(take_over.clone()).ok();
        }
        if let Destination::Store(store) = &self.destination
            && self.is_behind(&session)
        {
            let result = store.write(&session);
            self.written = Some(session);
            self.conclude(Some(Done::Write(result)));
        }
    }
}
