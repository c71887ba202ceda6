//! The daily battle's place in the calendar.

use crate::battle::missions::score::Score;
use crate::session::{DailyGame, Session, Timeliness};

impl Session {
    /// How a win of the battle would count now, if it is a daily one.
    pub(super) fn battle_timeliness(&self) -> Option<Timeliness> {
        let day = self.battle.setup().date()?;
        let was_begun_on_time = !self.battle.all_turns().is_empty() && !self.battle.was_begun_late();
        Some(Timeliness::of(day, self.today, was_begun_on_time))
    }

    /// Marks the day as solved, if the player has just won its battle alone.
    pub(super) fn note_daily_win(&mut self) {
        if let (Some(day), Some(_)) = (self.battle.setup().date(), Score::of(self.battle.state())) {
            self.note_first_win(DailyGame::Battle, day, self.battle.credit(), None);
        }
        let is_own_win = Score::of(self.battle.state()).is_some() && !self.battle.credit().is_helped();
        if let Some((day, timeliness)) = self.battle.setup().date().zip(self.battle_timeliness())
            && is_own_win
            && self.battle.has_open_dice()
        {
            self.records.edit().progress.add_day(DailyGame::Battle, day, timeliness);
        }
    }
}
