//! Decides when the session is written, and writes it off the window's thread.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::context::PanelContext;
use crate::jobs::Job;
use crate::save::autosave::{Coverage, LARGE_GAME_PAUSE, Store, differs_only_in_large_games};
use crate::session::Session;

/// Gathers a burst of moves into one write, well within the promised second.
const SOON: Duration = Duration::from_millis(300);
const AFTER_FAILURE: Duration = Duration::from_secs(2);

/// What is on disk.
enum Written {
    /// Not known, or not the session.
    Nothing,
    Session(Box<Session>, Coverage),
}

pub struct Autosaver {
    store: Option<Arc<Store>>,
    /// While a write is under way, what it will have written.
    written: Written,
    job: Option<Job<Result<Coverage, String>>>,
    /// Since when the session has differed from what is on disk.
    behind_since: Option<Instant>,
    /// Why the last write failed, or why there is no store.
    failure: Option<String>,
}

impl Autosaver {
    /// One that keeps nothing, and does not mind.
    pub fn off() -> Self {
        Self { store: None, written: Written::Nothing, job: None, behind_since: None, failure: None }
    }

    /// `on_disk` is the session that the store's autosave already holds.
    pub fn new(store: Result<Store, String>, on_disk: Option<Session>) -> Self {
        let written = on_disk.map_or(Written::Nothing, |session| Written::Session(Box::new(session), Coverage::Whole));
        match store {
            Ok(store) => Self { store: Some(Arc::new(store)), written, ..Self::off() },
            Err(failure) => Self { failure: Some(failure), ..Self::off() },
        }
    }

    /// What to show for as long as games are not being kept.
    pub fn failure(&self) -> Option<&str> {
        self.failure.as_deref()
    }

    pub fn is_working(&self) -> bool {
        self.failure.is_none() && (self.store.is_some() || self.job.is_some())
    }

    /// How long the session may differ from what is on disk, if it does.
    fn patience(&self, session: &Session) -> Option<Duration> {
        self.store.as_ref()?;
        match &self.written {
            _ if self.failure.is_some() => Some(AFTER_FAILURE),
            Written::Session(written, Coverage::Whole) if **written == *session => None,
            Written::Session(written, _) if differs_only_in_large_games(session, written) => Some(LARGE_GAME_PAUSE),
            Written::Session(..) | Written::Nothing => Some(SOON),
        }
    }

    pub fn is_idle(&self, session: &Session) -> bool {
        self.job.is_none() && self.patience(session) != Some(SOON)
    }

    pub fn tick(&mut self, cx: &PanelContext) {
        if let Some(job) = &mut self.job {
            let result = job.poll();
            if result.is_some() || !job.is_running() {
                self.conclude(result);
                cx.egui.request_repaint();
            }
        }
        let Some((store, patience)) = self.store.clone().zip(self.patience(cx.session)) else {
            self.behind_since = None;
            return;
        };
        let waited = self.behind_since.get_or_insert_with(Instant::now).elapsed();
        if waited < patience {
            cx.egui.request_repaint_after(patience - waited);
        } else if self.job.is_none() {
            let session = cx.session.clone();
            (self.written, self.behind_since) = (Written::Session(Box::new(session.clone()), Coverage::Whole), None);
            self.job = Some(cx.workers.spawn("autosave", move |_| store.write_in_passing(&session)));
        }
    }

    /// A write with no result has panicked.
    fn conclude(&mut self, result: Option<Result<Coverage, String>>) {
        self.job = None;
        match result.unwrap_or_else(|| Err("Autosave has failed. Keep games with File > Save.".to_owned())) {
            Ok(coverage) => {
                self.failure = None;
                if let Written::Session(_, written) = &mut self.written {
                    *written = coverage;
                }
            }
            Err(failure) => (self.written, self.failure) = (Written::Nothing, Some(failure)),
        }
    }

    /// Writes whatever is left, and waits for it. Afterwards [`Self::failure`] says whether all is kept.
    pub fn flush(&mut self, session: &Session) {
        if let Some(job) = self.job.take() {
            self.conclude(job.join());
        }
        if let Some(store) = self.store.clone().filter(|_| self.patience(session).is_some()) {
            self.written = Written::Session(Box::new(session.clone()), Coverage::Whole);
            self.conclude(Some(store.write(session).map(|()| Coverage::Whole)));
        }
    }
}
