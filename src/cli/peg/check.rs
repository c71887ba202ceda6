//! `peg check`: whether another program's printed games keep to the rules.

use std::path::Path;

use serde::Serialize;

use super::board::explain;
use super::position::BoardJson;
use crate::cli::args::SymbolArgs;
use crate::cli::failure::{CommandResult, Failure};
use crate::cli::output::Output;
use crate::peg::Lattice;
use crate::peg::check::{CheckedGame, Report, Ruling};
use crate::save;
use crate::save::FileError;
use crate::save::import::output;
use crate::words::{grouped, tr};

#[derive(Serialize)]
struct CheckJson {
    #[serde(flatten)]
    board: BoardJson,
    illegal_step: Option<usize>,
    reason: Option<String>,
    line: Option<usize>,
    complete: bool,
    gap_line: Option<usize>,
}

pub fn run(path: &Path, diagonal: bool, symbols: &SymbolArgs, out: &mut Output) -> CommandResult {
    let square = if diagonal { Lattice::Diagonal } else { Lattice::Square };
    let report = check(path, square, symbols).map_err(|failure| Failure::NotJudged(failure.to_string()))?;
    let printed = report.games().zip(1..).try_for_each(|(checked, number)| print(&checked, number, out));
    let printed = printed.and_then(|()| out.flush());
    // The verdict goes before a failure to print it, since a closed pipe counts as success.
    let gravest = report.ruling();
    let games = tr!(counts::games, count = report.rulings().filter(|&ruling| ruling == gravest).count());
    match gravest {
        Ruling::Legal => printed,
        Ruling::Incomplete => {
            Err(Failure::NotJudged(format!("not every board is accounted for, so {games} cannot be judged")))
        }
        Ruling::Illegal => Err(Failure::Input(format!("found an illegal step in {games}"))),
    }
}

fn check(path: &Path, square: Lattice, symbols: &SymbolArgs) -> Result<Report, Failure> {
    let symbols = symbols.named()?;
    let is_standard_input = path == Path::new("-");
    let source = if is_standard_input { Path::new("standard input") } else { path };
    let failure = |fault| explain(FileError::checking(source, fault));
    let text = if is_standard_input {
        save::read_stream(std::io::stdin()).map_err(failure)?
    } else {
        save::read_text(path)?.0
    };
    output::check(&text, symbols.as_ref(), square).map_err(failure)
}

fn print(checked: &CheckedGame, number: usize, out: &mut Output) -> CommandResult {
    out.say(format_args!("Game {number}, ending on line {}: {checked}.", grouped(checked.line)))?;
    let illegal = checked.illegal.as_ref();
    out.say(if illegal.is_some() { "The board before that step:" } else { "The last board:" })?;
    out.say(&checked.game)?;
    out.emit(|| CheckJson {
        board: BoardJson::of(&checked.game),
        illegal_step: illegal.map(|step| step.number),
        reason: illegal.map(|step| step.reason.to_string()),
        line: illegal.map(|step| step.line),
        complete: checked.gap.is_none(),
        gap_line: checked.gap.as_ref().map(|gap| gap.line),
    })
}
