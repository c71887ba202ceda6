//! A finished puzzle in three lines for a chat, which give no move away.

use crate::peg::rules::score::{Par, Score, stars};
use crate::session::{Board, DailyGame, Session, Source, Timeliness};
use crate::words::{clock_time, counted, star_row};

impl Session {
    /// The puzzle's date or name; its stars, and its chains against `par`; and its time.
    pub fn chat_result(&self, board: &Board, par: Par) -> String {
        let score = Score::of(&board.game);
        let is_late = match board.source {
            Some(Source::Daily(day)) => self.records.progress.solved(DailyGame::Puzzle, day) == Some(Timeliness::Late),
            _ => false,
        };
        let late = if is_late { " (solved late)" } else { "" };
        let stars = star_row(&stars(score, board.game.start(), Some(par)));
        let result = if score.pegs <= par.score.pegs && score.counts_toward(board.game.start().goal()) {
            format!("{}, {}", counted(score.chains, "chain"), par.to_string().to_lowercase().replace(':', ""))
        } else {
            format!("{} left", counted(score.pegs, "peg"))
        };
        let help = if board.credit().is_helped() { ", with help" } else { "" };
        let tries = match board.source {
            Some(Source::Daily(day)) => format!(", {}", self.try_in_words(DailyGame::Puzzle, day)),
            _ => String::new(),
        };
        let time = board.seconds().map_or("not taken".to_owned(), clock_time);
        format!("Parlour: {}{late}\n{stars} {result}{tries}{help}\nTime {time}", board.title)
    }
}
