//! Does the window's reading and writing on other threads, so that a slow disk cannot stall it.

mod lookups;
mod task;

use std::collections::VecDeque;
use std::path::PathBuf;

pub use lookups::FolderEntry;
pub use task::{AmbiguousText, Destination, Export, Task, TaskResult, Write};

use crate::platform::answers::Answers;
use crate::platform::threads::{Job, Workers};
use crate::save::replace::Consent;

/// A task that a worker has taken.
struct Running {
    job: Job<TaskResult>,
    writes: bool,
}

/// Runs tasks one at a time, so that two saves of one file land in order.
pub struct FileQueue {
    workers: Workers,
    data_folder: Option<PathBuf>,
    tasks: VecDeque<Task>,
    running: Option<Running>,
    /// What a dialog has asked about the disk. None of it is kept, since the disk may change.
    lookups: Answers,
}

impl FileQueue {
    pub fn new(data_folder: Option<PathBuf>, workers: &Workers) -> Self {
        let lookups = Answers::new(workers.clone(), 0);
        Self { workers: workers.clone(), data_folder, tasks: VecDeque::new(), running: None, lookups }
    }

    pub fn workers(&self) -> &Workers {
        &self.workers
    }

    pub fn is_idle(&self) -> bool {
        self.tasks.is_empty() && self.running.is_none()
    }

    pub fn push(&mut self, task: Task) {
        self.tasks.push_back(task);
    }

    /// Gives the result of a task that has ended, and starts the next.
    pub fn poll(&mut self) -> Option<TaskResult> {
        let done = self.running.as_mut().and_then(|running| running.job.poll());
        self.running.take_if(|running| done.is_some() || !running.job.is_running());
        done.iter().for_each(|done| self.follow(done));
        if self.running.is_none()
            && let Some(task) = self.tasks.pop_front()
        {
            let writes = task.writes();
            let data_folder = self.data_folder.clone();
            let job = self.workers.spawn("files", move |_| task.run(data_folder.as_deref()));
            self.running = Some(Running { job, writes });
        }
        done
    }

    /// A save that was asked for meanwhile must not take the one that is `done` for another program's.
    fn follow(&mut self, done: &TaskResult) {
        let TaskResult::Written(link, write) = done else { return };
        for task in &mut self.tasks {
            if let Task::Write(later) = task
                && (&later.path, later.consent) == (&write.path, write.consent)
                && matches!(later.consent, Consent::OwnFile(_))
            {
                later.consent = Consent::OwnFile(link.fingerprint);
            }
        }
    }

    /// Completes the next write, and gives its result. A read is not waited for, since one from a dead network share may
    /// never end.
    pub fn finish_next_write(&mut self) -> Option<TaskResult> {
        self.tasks.retain(Task::writes);
        let running = self.running.take().filter(|running| running.writes).and_then(|running| running.job.join());
        let done = running.or_else(|| Some(self.tasks.pop_front()?.run(self.data_folder.as_deref())))?;
        self.follow(&done);
        Some(done)
    }
}
