use std::path::Path;

use serde::Serialize;

use super::args::SymbolArgs;
use super::battle::BattleJson;
use super::board;
use super::coop::CoopJson;
use super::failure::CommandResult;
use super::output::Output;
use super::peg::{BoardJson, describe};
use crate::coop::{Coop, Tally};
use crate::peg::total_pegs;
use crate::session::{Board, Document};
use crate::text::grouped;

#[derive(Serialize)]
#[serde(tag = "game", rename_all = "lowercase")]
enum ShowJson {
    Coop { games: Vec<CoopJson> },
    Battle(BattleJson),
    Peg(BoardJson),
    Table { boards: Vec<BoardJson> },
}

pub fn run(path: &Path, symbols: &SymbolArgs, out: &mut Output) -> CommandResult {
    match board::open(path, symbols.named()?)? {
        Document::Coop(games) => {
            games.iter().try_for_each(|&good| out.say(format_args!("{}\n", Coop::raided(good))))?;
            out.say(Tally::of(games.iter().copied()))?;
            out.emit(|| ShowJson::Coop { games: games.iter().copied().map(CoopJson::of).collect() })
        }
        Document::Battle(battle) => {
            out.say(&battle)?;
            if battle.state().winner().is_none() {
                out.say("\nThe battle goes on:")?;
                battle.state().party().try_for_each(|hero| out.say(format_args!("  {}", battle.hero(hero))))?;
                battle.state().living_borg().try_for_each(|borg| out.say(format_args!("  {borg}")))?;
            }
            out.emit(|| ShowJson::Battle(BattleJson::of(&battle)))
        }
        Document::Peg(board) => {
            show_board(&board, out)?;
            out.emit(|| ShowJson::Peg(BoardJson::of(&board.game)))
        }
        Document::Table(boards) => {
            boards.iter().try_for_each(|board| show_board(board, out).and_then(|()| out.say("")))?;
            out.say(format_args!(
                "Pegs on all boards: {}",
                grouped(total_pegs(boards.iter().map(|board| &board.game)))
            ))?;
            out.emit(|| ShowJson::Table { boards: boards.iter().map(|board| BoardJson::of(&board.game)).collect() })
        }
    }
}

fn show_board(board: &Board, out: &mut Output) -> CommandResult {
    out.say(&board.title)?;
    describe(&board.game, out)
}
