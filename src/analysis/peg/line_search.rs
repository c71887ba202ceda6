//! One search for a line, from the question to its last answer.

use super::{Answer, Knowledge};
use crate::platform::threads::Job;

/// A search whose lines go to a start's knowledge.
#[derive(Default)]
pub enum LineSearch {
    #[default]
    NotAsked,
    Running(Job<Answer>),
    /// The search has settled its question, or given up.
    Finished,
}

impl LineSearch {
    /// Adds what has been found to `knowledge`, and says whether the search has just finished.
    pub fn collect(&mut self, knowledge: &mut Knowledge) -> bool {
        let Self::Running(job) = self else { return false };
        for answer in job.drain() {
            if let Answer::Line(finding) = answer {
                knowledge.add(finding);
            }
        }
        let finished = !job.is_running();
        if finished {
            *self = Self::Finished;
        }
        finished
    }

    pub fn job(&self) -> Option<&Job<Answer>> {
        match self {
            Self::Running(job) => Some(job),
            Self::NotAsked | Self::Finished => None,
        }
    }
}
