//! How far the player has come with the puzzles, beyond the best results.

use std::collections::BTreeSet;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::mistakes::MistakeShelf;
use crate::peg::Position;
use crate::session::Mistake;

/// Whether a day's game was solved in time for a streak. The lesser is the better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Timeliness {
    OnTime,
    Late,
}

impl Timeliness {
    /// How a win `today` of the game of `day` counts. A game that was begun on its own day may run past midnight, so it
    /// is on time until the end of the next day.
    pub fn of(day: Date, today: Date, was_begun_on_time: bool) -> Self {
        let last_day = if was_begun_on_time { day.tomorrow().unwrap_or(day) } else { day };
        if today <= last_day { Self::OnTime } else { Self::Late }
    }
}

/// One of the two games that each day offers. Either keeps the streak going.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DailyGame {
    Puzzle,
    Battle,
}

/// The lessons and days that the player has solved without help, and the mistakes that are still to solve.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// The names of the lessons that are done.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    lessons: BTreeSet<String>,
    /// The dates whose puzzle was solved on time.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    days: BTreeSet<Date>,
    /// The dates whose puzzle was solved late. A date that is in `days` as well counts as on time.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    late_days: BTreeSet<Date>,
    /// The dates whose battle was won on time.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    battle_days: BTreeSet<Date>,
    /// The dates whose battle was won late.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    late_battle_days: BTreeSet<Date>,
    #[serde(flatten)]
    mistakes: MistakeShelf,
}

impl Progress {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub fn has_done(&self, lesson: &str) -> bool {
        self.lessons.contains(lesson)
    }

    pub fn lessons_done(&self) -> usize {
        self.lessons.len()
    }

    /// How one of a date's games was solved, if it was.
    pub fn solved(&self, game: DailyGame, day: Date) -> Option<Timeliness> {
        let (on_time, late) = match game {
            DailyGame::Puzzle => (&self.days, &self.late_days),
            DailyGame::Battle => (&self.battle_days, &self.late_battle_days),
        };
        if on_time.contains(&day) { Some(Timeliness::OnTime) } else { late.contains(&day).then_some(Timeliness::Late) }
    }

    /// How a date counts in the calendar, which is as the better of its two games.
    pub fn day_solved(&self, day: Date) -> Option<Timeliness> {
        [DailyGame::Puzzle, DailyGame::Battle].into_iter().filter_map(|game| self.solved(game, day)).min()
    }

    /// The dates whose puzzle or battle is solved, on time or late, the earliest first.
    pub fn days(&self) -> Vec<Date> {
        let all = [&self.days, &self.late_days, &self.battle_days, &self.late_battle_days];
        all.into_iter().flatten().copied().collect::<BTreeSet<Date>>().into_iter().collect()
    }

    /// The days in a row that were solved on time. Today may still be open.
    pub fn streak(&self, today: Date) -> usize {
        let is_on_time = |day: &Date| self.day_solved(*day) == Some(Timeliness::OnTime);
        let days = std::iter::successors(Some(today), |day| day.yesterday().ok());
        days.skip(usize::from(!is_on_time(&today))).take_while(is_on_time).count()
    }

    pub fn longest_streak(&self) -> usize {
        let days: Vec<Date> = self.days.union(&self.battle_days).copied().collect();
        let streaks = days.chunk_by(|day, next| day.tomorrow().is_ok_and(|tomorrow| tomorrow == *next));
        streaks.map(<[Date]>::len).max().unwrap_or(0)
    }

    /// The mistakes that are waiting to be solved, the oldest first.
    pub fn mistakes(&self) -> &[Mistake] {
        self.mistakes.waiting()
    }

    pub fn has_mistake(&self, position: &Position) -> bool {
        self.mistakes.has(position)
    }

    pub(in crate::session) fn add_lesson(&mut self, name: &str) {
        self.lessons.insert(name.to_owned());
    }

    pub(in crate::session) fn add_day(&mut self, game: DailyGame, day: Date, timeliness: Timeliness) {
        if self.solved(game, day) == Some(Timeliness::OnTime) {
            return;
        }
        let days = match (game, timeliness) {
            (DailyGame::Puzzle, Timeliness::OnTime) => &mut self.days,
            (DailyGame::Puzzle, Timeliness::Late) => &mut self.late_days,
            (DailyGame::Battle, Timeliness::OnTime) => &mut self.battle_days,
            (DailyGame::Battle, Timeliness::Late) => &mut self.late_battle_days,
        };
        days.insert(day);
    }

    pub(in crate::session) fn add_mistake(&mut self, mistake: Mistake) {
        self.mistakes.add(mistake);
    }

    pub(in crate::session) fn drop_mistake(&mut self, position: &Position) {
        self.mistakes.remove(position);
    }

    /// What an import merges of `other`.
    pub(super) fn to_import(&self, other: &Self) -> Self {
        Self { mistakes: self.mistakes.to_import(&other.mistakes), ..other.clone() }
    }

    pub(super) fn merge(&mut self, other: &Self) {
        self.lessons.extend(other.lessons.iter().cloned());
        self.days.extend(&other.days);
        self.late_days.extend(&other.late_days);
        self.battle_days.extend(&other.battle_days);
        self.late_battle_days.extend(&other.late_battle_days);
        self.mistakes.merge(&other.mistakes);
    }

    pub(super) fn changes_since(&self, earlier: &Self) -> Self {
        Self {
            lessons: &self.lessons - &earlier.lessons,
            days: &self.days - &earlier.days,
            late_days: &self.late_days - &earlier.late_days,
            battle_days: &self.battle_days - &earlier.battle_days,
            late_battle_days: &self.late_battle_days - &earlier.late_battle_days,
            mistakes: self.mistakes.changes_since(&earlier.mistakes),
        }
    }
}
