//! A result in three lines for a chat, which give no move away.

use jiff::civil::Date;

use crate::battle::missions::score as battle_score;
use crate::credit::Credit;
use crate::peg::rules::score::{Par, Score, stars};
use crate::session::{Board, DailyGame, Session, Source, Timeliness};
use crate::words::{clock_time, star_row, tr};

impl Session {
    /// Which try at a day's game this is, in words such as `first try` and `try 3`.
    pub fn try_in_words(&self, game: DailyGame, day: Date) -> String {
        match self.records().dailies.get(game, day).tries {
            0 | 1 => tr!(chat_results::first_try).to_owned(),
            number => tr!(chat_results::later_try, number),
        }
    }

    /// The puzzle's date or name; its stars, and its chains against `par`; and its time.
    pub fn chat_result(&self, board: &Board, par: Par) -> String {
        let score = Score::of(&board.game);
        let day = if let Some(Source::Daily(day)) = board.source { Some(day) } else { None };
        let title = board.shown_title();
        let heading = if self.was_solved_late(DailyGame::Puzzle, day) {
            tr!(chat_results::heading_solved_late, title)
        } else {
            tr!(chat_results::heading, title)
        };
        let stars = star_row(&stars(score, board.game.start(), Some(par)));
        let result = if score.pegs > par.score.pegs || !score.counts_toward(board.game.start().goal()) {
            tr!(chat_results::pegs_left, pegs = score.pegs)
        } else if par.is_proven() {
            tr!(chat_results::chains_against_par, chains = score.chains, par = par.score.chains)
        } else {
            tr!(chat_results::chains_against_record, chains = score.chains, record = par.score.chains)
        };
        let result = self.with_try_and_help(result, DailyGame::Puzzle, day, board.credit());
        let time = match board.seconds() {
            Some(seconds) => tr!(chat_results::time, time = clock_time(seconds)),
            None => tr!(chat_results::no_time).to_owned(),
        };
        format!("{heading}\n{stars} {result}\n{time}")
    }

    /// A mission or a daily battle that is won: its name or date; its stars, and its rounds against par; and its deaths.
    pub fn battle_chat_result(&self) -> Option<String> {
        let battle = self.battle();
        let setup = battle.setup();
        let score = battle_score::Score::of(battle.state())?;
        let (title, par) = (setup.shown_title()?, setup.par_rounds()?);
        let heading = if self.was_solved_late(DailyGame::Battle, setup.date()) {
            tr!(chat_results::heading_won_late, title)
        } else {
            tr!(chat_results::heading, title)
        };
        let stars = star_row(&battle_score::stars(Some(score), Some(par)));
        let result = tr!(chat_results::rounds_against_par, rounds = score.rounds, par);
        let result = self.with_try_and_help(result, DailyGame::Battle, setup.date(), battle.credit());
        let deaths = match score.deaths {
            0 if battle.is_perfect(battle.state()) => tr!(chat_results::perfect).to_owned(),
            0 => tr!(chat_results::no_deaths).to_owned(),
            deaths => tr!(chat_results::deaths, deaths),
        };
        Some(format!("{heading}\n{stars} {result}\n{deaths}"))
    }

    fn was_solved_late(&self, game: DailyGame, day: Option<Date>) -> bool {
        day.and_then(|day| self.records().progress.solved(game, day)) == Some(Timeliness::Late)
    }

    /// A result, followed by the try if the game is a daily one, and by any help.
    fn with_try_and_help(&self, result: String, game: DailyGame, day: Option<Date>, credit: Credit) -> String {
        let mut parts = vec![result];
        parts.extend(day.map(|day| self.try_in_words(game, day)));
        parts.extend(credit.is_helped().then(|| tr!(chat_results::helped).to_owned()));
        parts.join(", ")
    }
}
