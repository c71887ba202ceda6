//! How far the player has come with the puzzles, beyond the best results.

use std::collections::BTreeSet;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{Board, Mistake, Source};
use crate::peg::Position;

/// Beyond this many exercises, the oldest goes.
pub const MOST_MISTAKES: usize = 500;

/// Only what the player has done without help counts.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// By name.
    lessons: BTreeSet<String>,
    /// Those whose puzzle is solved.
    days: BTreeSet<Date>,
    /// The oldest first.
    mistakes: Vec<Mistake>,
}

impl Progress {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub fn has_done(&self, lesson: &str) -> bool {
        self.lessons.contains(lesson)
    }

    pub fn has_solved(&self, day: Date) -> bool {
        self.days.contains(&day)
    }

    /// The days in a row whose puzzles are solved. Today's may still be open.
    pub fn streak(&self, today: Date) -> usize {
        let days = std::iter::successors(Some(today), |day| day.yesterday().ok());
        days.skip(usize::from(!self.has_solved(today))).take_while(|&day| self.has_solved(day)).count()
    }

    pub fn mistakes(&self) -> &[Mistake] {
        &self.mistakes
    }

    pub fn has_mistake(&self, position: &Position) -> bool {
        self.mistakes.iter().any(|mistake| mistake.position == *position)
    }

    /// What it is once a finished game is counted, if that changes it.
    pub(super) fn after(&self, board: &Board) -> Option<Self> {
        let source = board.source.as_ref().filter(|_| board.game.is_over() && !board.assisted)?;
        let mut after = self.clone();
        let is_new = match (source, board.lesson()) {
            (Source::Library(name), Some(lesson)) => {
                lesson.task.is_finished(&board.game) && after.lessons.insert(name.clone())
            }
            (Source::Daily(day), _) => board.game.pegs() == 1 && after.days.insert(*day),
            _ => false,
        };
        is_new.then_some(after)
    }

    pub(super) fn add_mistake(&mut self, mistake: Mistake) {
        if !self.has_mistake(&mistake.position) {
            self.mistakes.push(mistake);
            self.mistakes.drain(..self.mistakes.len().saturating_sub(MOST_MISTAKES));
        }
    }

    pub(super) fn drop_mistake(&mut self, position: &Position) {
        self.mistakes.retain(|mistake| mistake.position != *position);
    }

    pub(super) fn merge(&mut self, other: &Self) {
        self.lessons.extend(other.lessons.iter().cloned());
        self.days.extend(&other.days);
        for mistake in &other.mistakes {
            self.add_mistake(mistake.clone());
        }
    }
}
