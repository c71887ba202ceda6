//! The daily puzzle: its board, its tries, and whether it is solved on time.

use jiff::civil::Date;

use crate::peg::Position;
use crate::peg::puzzles::daily;
use crate::session::{Board, DailyGame, GameId, Open, RecordKey, Session, Source, Timeliness};
use crate::words::{in_english, long_date};

impl Session {
    /// The date that the front last reported. Until it has reported one, no puzzle is late.
    pub fn today(&self) -> Date {
        self.today
    }

    /// A fresh game of a date's puzzle. A day that was solved under an earlier release keeps the board that it had then.
    pub fn daily_puzzle(&self, day: Date) -> Board {
        let is_played = |start: &Position| self.records.get(&RecordKey::of(start)).on_offer().is_some();
        let present = daily::puzzle(day);
        let is_solved = self.records.progress.solved(DailyGame::Puzzle, day).is_some();
        let former = daily::former_puzzle(day).filter(|former| is_solved && is_played(former) && !is_played(&present));
        Board::of_puzzle(&in_english(|| long_date(day)), former.unwrap_or(present), Source::Daily(day))
    }

    /// The date of the game `id`, if it is a daily puzzle on the puzzle's page.
    pub(in crate::session) fn day_of(&self, id: GameId) -> Option<Date> {
        match self.puzzle.as_ref().filter(|board| board.id() == id)?.source {
            Some(Source::Daily(day)) => Some(day),
            _ => None,
        }
    }

    /// Whether `board` is a daily puzzle that is neither solved nor given up, so that the computer must not play it.
    pub fn withholds_solution(&self, board: &Open<Board>) -> bool {
        self.day_of(board.id()).is_some_and(|day| {
            let tries = self.records.dailies.get(DailyGame::Puzzle, day);
            !tries.gave_up && tries.win.is_none() && self.records.progress.solved(DailyGame::Puzzle, day).is_none()
        })
    }

    pub(super) fn give_up_daily(&mut self, id: GameId) {
        if let Some(day) = self.day_of(id) {
            self.change_tries(DailyGame::Puzzle, day, |tries| tries.gave_up = true);
        }
    }

    pub(super) fn note_daily_try(&mut self, id: GameId) {
        if let Some(day) = self.day_of(id) {
            self.count_try(DailyGame::Puzzle, day);
        }
    }

    pub(super) fn note_daily_solved(&mut self, id: GameId) {
        if let Some((day, board)) = self.day_of(id).zip(self.board(id))
            && board.game.pegs() == 1
            && !board.is_mostly_computers()
        {
            self.note_first_win(DailyGame::Puzzle, day, board.credit(), board.seconds());
        }
    }

    /// How a win of `board` would count now, if it is a daily puzzle.
    pub fn timeliness(&self, board: &Board) -> Option<Timeliness> {
        let Some(Source::Daily(day)) = board.source else { return None };
        let was_begun_on_time = !board.game.all_moves().is_empty() && !board.begun_late;
        Some(Timeliness::of(day, self.today, was_begun_on_time))
    }
}
