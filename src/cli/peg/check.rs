//! `peg check`: whether another program's printed games keep to the rules.

use std::path::Path;

use serde::Serialize;

use super::board::explain;
use super::position::BoardJson;
use crate::cli::args::SymbolArgs;
use crate::cli::failure::{CommandResult, Failure};
use crate::cli::output::Output;
use crate::peg::check::CheckedGame;
use crate::save;
use crate::save::FileError;
use crate::save::import::output;
use crate::words::{counted, grouped};

#[derive(Serialize)]
struct CheckJson<'a> {
    #[serde(flatten)]
    board: BoardJson,
    illegal_step: Option<usize>,
    reason: Option<&'a str>,
    line: Option<usize>,
}

pub fn run(path: &Path, symbols: &SymbolArgs, out: &mut Output) -> CommandResult {
    let symbols = symbols.named()?;
    let is_standard_input = path == Path::new("-");
    let source = if is_standard_input { Path::new("standard input") } else { path };
    let failure = |fault| explain(FileError::checking(source, fault));
    let text = if is_standard_input {
        save::read_stream(std::io::stdin()).map_err(failure)?
    } else {
        save::read_text(path)?.0
    };
    let games = output::check(&text, symbols.as_ref()).map_err(failure)?;
    for (checked, number) in games.iter().zip(1..) {
        report(checked, number, out)?;
    }
    let illegal = games.iter().filter(|checked| checked.illegal.is_some()).count();
    if illegal == 0 {
        return Ok(());
    }
    out.flush()?;
    Err(Failure::Input(format!("found an illegal step in {}", counted(illegal, "game"))))
}

fn report(checked: &CheckedGame, number: usize, out: &mut Output) -> CommandResult {
    out.say(format_args!("Game {number}, from line {}: {checked}.", grouped(checked.line)))?;
    let illegal = checked.illegal.as_ref();
    out.say(if illegal.is_some() { "The board before that step:" } else { "The last board:" })?;
    out.say(&checked.game)?;
    out.emit(|| CheckJson {
        board: BoardJson::of(&checked.game),
        illegal_step: illegal.map(|step| step.number),
        reason: illegal.map(|step| step.reason.as_str()),
        line: illegal.map(|step| step.line),
    })
}
