//! Background work for a front that asks again in every frame for what it shows.
//!
//! The first time that a question is asked, its job starts. Later frames get whatever the job has sent. A question that is
//! not asked in a frame is withdrawn, so nothing works for a panel that has left the screen.

use std::any::Any;
use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use super::threads::{Job, JobControl, Reporter, Workers};

/// How a question stands. With neither an answer nor any work, its job was stopped or has failed.
pub struct Asked<A> {
    /// The latest answer.
    pub answer: Option<Rc<A>>,
    /// The job, while it runs.
    pub work: Option<Arc<JobControl>>,
}

/// One question and its job.
struct Inquiry<K, A> {
    key: K,
    job: Job<A>,
    answer: Option<Rc<A>>,
}

struct Entry {
    name: &'static str,
    /// An [`Inquiry`], whose types follow from the name.
    inquiry: Box<dyn Any>,
    was_asked: bool,
    /// Whether the job has run to its end, and has answered.
    is_settled: bool,
}

/// The questions of the present frame, and the answers to some earlier ones.
pub struct Answers {
    workers: Workers,
    /// The least recently asked first.
    entries: RefCell<Vec<Entry>>,
    most_kept: usize,
}

impl Answers {
    /// `most_kept` is the number of answers that outlast the asking, so that a panel that comes back has them at once.
    pub fn new(workers: Workers, most_kept: usize) -> Self {
        Self { workers, entries: RefCell::default(), most_kept }
    }

    /// Asks the question `name` about `key`. If that is new, `work` runs on a thread of its own. It returns the answer
    /// unless it is stopped, and may send rougher ones on the way.
    pub fn ask<K: PartialEq + 'static, A: Send + 'static>(
        &self,
        name: &'static str,
        key: K,
        work: impl FnOnce(&Reporter<A>) -> Option<A> + Send + 'static,
    ) -> Asked<A> {
        let mut entries = self.entries.borrow_mut();
        let is_this = |entry: &Entry| {
            entry.name == name && entry.inquiry.downcast_ref::<Inquiry<K, A>>().is_some_and(|known| known.key == key)
        };
        let known = entries.iter().position(is_this).and_then(|index| entries.remove(index).inquiry.downcast().ok());
        let mut inquiry: Box<Inquiry<K, A>> = known.unwrap_or_else(|| {
            let job =
                self.workers.stream(name, |reporter| work(reporter).into_iter().for_each(|last| reporter.send(last)));
            Box::new(Inquiry { key, job, answer: None })
        });
        if let Some(latest) = inquiry.job.drain().pop() {
            inquiry.answer = Some(Rc::new(latest));
        }
        let Inquiry { job, answer, .. } = &*inquiry;
        let asked = Asked { answer: answer.clone(), work: job.is_running().then(|| Arc::clone(job.control())) };
        let is_settled = answer.is_some() && !job.is_running() && !job.control().was_stopped();
        entries.push(Entry { name, inquiry, was_asked: true, is_settled });
        asked
    }

    /// Forgets a question, so that its job starts again when it is next asked.
    pub fn forget(&self, name: &str) {
        self.entries.borrow_mut().retain(|entry| entry.name != name);
    }

    /// Withdraws the open questions that this frame has not asked, and drops the oldest answers past their limit.
    pub fn end_frame(&mut self) {
        let entries = self.entries.get_mut();
        entries.retain(|entry| entry.was_asked || entry.is_settled);
        let unasked = entries.iter().filter(|entry| !entry.was_asked).count();
        entries.drain(..unasked.saturating_sub(self.most_kept));
        for entry in entries {
            entry.was_asked = false;
        }
    }
}
