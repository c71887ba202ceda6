//! The daily battle's place in the calendar, and a result for a chat.

use crate::battle::missions::score::{Score, stars};
use crate::session::{DailyGame, Session, Timeliness};
use crate::words::{counted, star_row};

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

    /// A mission or a daily battle that is won, in three lines that give no action away: its name or date; its stars,
    /// and its rounds against par; and its deaths.
    pub fn battle_chat_result(&self) -> Option<String> {
        let battle = &self.battle;
        let setup = battle.setup();
        let score = Score::of(battle.state())?;
        let solved = setup.date().and_then(|day| self.records.progress.solved(DailyGame::Battle, day));
        let late = if solved == Some(Timeliness::Late) { " (won late)" } else { "" };
        let stars = star_row(&stars(Some(score), setup.par_rounds()));
        let rounds = counted(score.rounds as usize, "round");
        let help = if battle.credit().is_helped() { ", with help" } else { "" };
        let tries =
            setup.date().map(|day| format!(", {}", self.try_in_words(DailyGame::Battle, day))).unwrap_or_default();
        let deaths = match score.deaths {
            0 if battle.is_perfect(battle.state()) => "No deaths. Perfect!".to_owned(),
            0 => "No deaths".to_owned(),
            deaths => counted(deaths, "death"),
        };
        Some(format!(
            "Parlour: {}{late}\n{stars} {rounds}, par {}{tries}{help}\n{deaths}",
            setup.title()?,
            setup.par_rounds()?
        ))
    }
}
