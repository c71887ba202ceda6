//! The `show` command, which checks and prints any save.

use std::path::Path;
use std::sync::Arc;

use serde::Serialize;

use super::args::SymbolArgs;
use super::battle::json::BattleJson;
use super::battle::prompt::show_sides;
use super::coop::CoopJson;
use super::failure::CommandResult;
use super::output::Output;
use super::peg::board;
use super::peg::position::{BoardJson, describe};
use crate::coop::{Coop, Tally};
use crate::session::{Board, Document, Open, Problem, Table};
use crate::words::{grouped, tr};

/// The content of a save as `--json` prints it.
#[derive(Serialize)]
#[serde(tag = "game", rename_all = "lowercase")]
enum ShowJson {
    Coop { games: Vec<CoopJson> },
    Battle(BattleJson),
    Peg(BoardJson),
    Table { boards: Vec<BoardJson> },
    Set { name: String, problems: Vec<ProblemJson> },
}

#[derive(Serialize)]
struct ProblemJson {
    name: String,
    author: String,
    text: String,
    solution: String,
    #[serde(flatten)]
    board: BoardJson,
}

impl ProblemJson {
    fn of(problem: &Arc<Problem>) -> Self {
        let Problem { name, author, text, solution, .. } = Problem::clone(problem);
        Self { name, author, text, solution, board: BoardJson::of(&problem.puzzle().game) }
    }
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
            show_sides(&battle, out)?;
            out.emit(|| ShowJson::Battle(BattleJson::of(&battle)))
        }
        Document::Peg(board) => {
            show_board(&board, out)?;
            out.emit(|| ShowJson::Peg(BoardJson::of(&board.game)))
        }
        Document::Set(set) => {
            out.say(format_args!("{}: {}", set.name, tr!(counts::problems, count = set.problems.len())))?;
            for problem in &set.problems {
                out.say("")?;
                show_board(&problem.puzzle(), out)?;
            }
            out.emit(|| ShowJson::Set {
                name: set.name.to_string(),
                problems: set.problems.iter().map(ProblemJson::of).collect(),
            })
        }
        Document::Table(boards) => {
            boards.iter().try_for_each(|board| show_board(board, out).and_then(|()| out.say("")))?;
            let table = Table::of(
                boards.iter().map(|board| Open::with_file(Arc::clone(board), None)).collect(),
                Vec::new(),
                0,
                None,
            )?;
            out.say(format_args!("Pegs on all boards: {}", grouped(table.total_pegs())))?;
            for (rank, index) in table.standings() {
                out.say(format_args!(
                    "{rank:3}. {}: {}",
                    table.name(index),
                    tr!(counts::pegs, count = boards[index].game.pegs())
                ))?;
            }
            out.emit(|| ShowJson::Table { boards: boards.iter().map(|board| BoardJson::of(&board.game)).collect() })
        }
    }
}

fn show_board(board: &Board, out: &mut Output) -> CommandResult {
    out.say(&board.title)?;
    describe(board, out)
}
