//! What both daily games remember: their tries, and any help in them.

use jiff::civil::Date;

use super::{DailyGame, DailyTries, DailyWin, Session};
use crate::battle::missions::Help;
use crate::credit::Credit;

impl Session {
    pub(super) fn change_tries(&mut self, game: DailyGame, day: Date, change: impl FnOnce(&mut DailyTries)) {
        let old = self.records.dailies.get(game, day);
        let mut new = old;
        change(&mut new);
        if new != old {
            self.records.edit().dailies.enter(game, day, new);
        }
    }

    pub(super) fn count_try(&mut self, game: DailyGame, day: Date) {
        self.change_tries(game, day, |tries| tries.tries = tries.tries.saturating_add(1));
    }

    pub(super) fn note_first_win(&mut self, game: DailyGame, day: Date, credit: Credit, seconds: Option<u64>) {
        self.change_tries(game, day, |tries| {
            tries.win.get_or_insert(DailyWin { helped: credit.is_helped(), tries: tries.tries.max(1), seconds });
        });
    }

    /// Makes help in one try at a daily game count for every later one. A game that is over keeps the credit that it has.
    pub(super) fn remember_daily_help(&mut self) {
        if let Some((board, day)) = self.puzzle.as_ref().and_then(|board| Some((board, self.day_of(board.id())?))) {
            if board.assisted {
                self.change_tries(DailyGame::Puzzle, day, |tries| tries.helped = true);
            } else if self.records.dailies.get(DailyGame::Puzzle, day).helped
                && let Some(board) = self.puzzle.as_mut().filter(|board| board.help_would_count())
            {
                board.edit().assisted = true;
            }
        }
        if let Some(day) = self.battle.setup().date() {
            if !self.battle.help().is_none() {
                self.change_tries(DailyGame::Battle, day, |tries| tries.helped = true);
            } else if self.records.dailies.get(DailyGame::Battle, day).helped && self.battle.state().winner().is_none()
            {
                self.battle.edit().set_help(Help::Advice);
            }
        }
    }
}
