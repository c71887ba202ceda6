//! The analysis of all three games.

use super::battle::Outlook;
use super::peg::PegAnalysis;
use crate::platform::answers::Answers;
use crate::platform::threads::Workers;

/// What is known about the open games, and who is finding out.
///
/// The peg boards and the battle's graph build on their earlier answers, so each has a keeper. Every other question is a
/// method, which a panel calls in each frame for as long as it shows the answer.
pub struct Analysis {
    pub pegs: PegAnalysis,
    pub outlook: Outlook,
    pub(super) answers: Answers,
}

impl Analysis {
    pub fn new(workers: &Workers) -> Self {
        const ANSWERS_KEPT: usize = 64;
        Self {
            pegs: PegAnalysis::new(workers.clone()),
            outlook: Outlook::new(workers.clone()),
            answers: Answers::new(workers.clone(), ANSWERS_KEPT),
        }
    }

    /// Withdraws the questions that this frame has not asked.
    pub fn end_frame(&mut self) {
        self.answers.end_frame();
    }
}
