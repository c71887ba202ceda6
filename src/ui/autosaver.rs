//! Decides when the session is written, and writes it off the window's thread.

use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::context::PanelContext;
use super::notices::Notices;
use crate::jobs::Job;
use crate::save::autosave::{self, Store};
use crate::session::Session;

/// Gathers a burst of moves into one write, well within the promised second.
const SOON: Duration = Duration::from_millis(300);
/// The pace for a large session, and after a failure.
const SELDOM: Duration = Duration::from_secs(30);
const LARGE: u64 = 1 << 20;

#[derive(Default)]
pub struct Autosaver {
    store: Option<Arc<Store>>,
    /// What the last write took, unless it failed.
    written: Option<Session>,
    job: Option<Job<Result<u64, String>>>,
    due: Option<Instant>,
    rest_until: Option<Instant>,
    has_warned: bool,
}

impl Autosaver {
    /// Also gives the last session.
    pub fn resume(folder: Option<&Path>, notices: &mut Notices) -> (Self, Session) {
        let Some(resumed) = folder.map(autosave::resume) else { return (Self::default(), Session::default()) };
        // After an autosave has been moved aside, what stands in for it is written at once.
        let written = resumed.notices.is_empty().then(|| resumed.session.clone());
        for notice in resumed.notices {
            notices.warn(notice);
        }
        (Self { store: resumed.store.map(Arc::new), written, ..Self::default() }, resumed.session)
    }

    fn is_behind(&self, session: &Session) -> bool {
        self.store.is_some() && self.written.as_ref() != Some(session)
    }

    pub fn is_idle(&self, session: &Session) -> bool {
        self.job.is_none() && (self.rest_until.is_some() || !self.is_behind(session))
    }

    pub fn tick(&mut self, cx: &mut PanelContext) {
        self.collect(cx);
        let Some(store) = self.store.clone().filter(|_| self.is_behind(cx.session)) else { return };
        let now = Instant::now();
        let due = *self.due.get_or_insert(now + SOON);
        let due = self.rest_until.map_or(due, |rest| rest.max(due));
        if now < due {
            cx.egui.request_repaint_after(due - now);
        } else if self.job.is_none() {
            let session = cx.session.clone();
            (self.written, self.due) = (Some(session.clone()), None);
            self.job = Some(cx.workers.spawn("autosave", move |_| store.write(&session)));
        }
    }

    fn collect(&mut self, cx: &mut PanelContext) {
        let Some(job) = &mut self.job else { return };
        let result = job.poll();
        if result.is_none() && job.is_running() {
            return;
        }
        self.job = None;
        self.rest_until = (!matches!(result, Some(Ok(0..=LARGE)))).then(|| Instant::now() + SELDOM);
        if !matches!(result, Some(Ok(_))) {
            self.written = None;
        }
        if let Some(Err(warning)) = result
            && !std::mem::replace(&mut self.has_warned, true)
        {
            cx.warn(warning);
        }
    }

    /// Writes what is left, and lets go of the folder.
    pub fn finish(&mut self, session: &Session) {
        let failed = self.job.take().is_some_and(|job| !matches!(job.join(), Some(Ok(_))));
        let behind = failed || self.is_behind(session);
        if let Some(Err(warning)) = self.store.take().filter(|_| behind).map(|store| store.write(session)) {
            super::files::last_words(&warning);
        }
    }
}
