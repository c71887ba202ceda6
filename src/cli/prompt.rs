//! Asks for lines on standard input.

use std::io::{self, BufRead, Read, Write};
use std::path::Path;

use super::failure::{CommandResult, Failure, tell};
use super::output::Output;
use crate::coop::is_quit;
use crate::save;
use crate::session::Document;

/// The next line that is not blank. There is none after `quit`, or at the end of input.
pub fn ask(question: &str, out: &mut Output) -> Result<Option<String>, Failure> {
    const LONGEST_LINE: u64 = 65_536;
    let mut input = io::stdin().lock();
    loop {
        out.flush()?;
        write!(io::stderr(), "{question}: ").ok();
        let mut line = Vec::new();
        if input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line)? == 0 {
            writeln!(io::stderr()).ok();
            return Ok(None);
        }
        if line.len() as u64 == LONGEST_LINE && !line.ends_with(b"\n") {
            input.skip_until(b'\n')?;
            tell("that line is too long");
            continue;
        }
        // Windows may pipe in a byte-order mark, or UTF-16, where a letter has a zero byte beside it.
        line.retain(|byte| ![0, 0xFE, 0xFF].contains(byte));
        match String::from_utf8_lossy(&line).replace('\u{FEFF}', "").trim() {
            "" => {}
            line => return Ok(Some(line.to_owned()).filter(|line| !is_quit(line))),
        }
    }
}

/// A game that is played a line at a time.
pub trait PromptGame {
    fn question(&self) -> &'static str;

    /// Its input errors are told, and the question is asked again.
    fn answer(&mut self, line: &str, out: &mut Output) -> CommandResult;

    fn document(&self) -> Document;
}

/// Saves before each question too, so that a bad path shows at once and Ctrl+C loses nothing.
pub fn play(game: &mut impl PromptGame, path: Option<&Path>, out: &mut Output) -> CommandResult {
    let keep = |document: Document| path.map_or(Ok(()), |path| save::write(path, &document).map(drop));
    keep(game.document())?;
    while let Some(line) = ask(game.question(), out)? {
        let answered = game.answer(&line, out);
        if let Err(error) = keep(game.document()) {
            tell(&error.to_string());
        }
        match answered {
            Err(Failure::Input(reason)) => tell(&reason),
            other => other?,
        }
    }
    Ok(keep(game.document())?)
}
