use std::io::{self, BufRead, Read, Write};

use serde::Serialize;

use super::failure::{CommandResult, Failure, tell};
use super::output::Output;
use crate::coop::{Coop, GoodChickens, Reason, TouchResult, is_quit};
use crate::text::quoted;

#[derive(Serialize)]
pub struct CoopJson {
    good: String,
    winner: u8,
    reason: Reason,
    rounds: usize,
    touches: Vec<TouchJson>,
}

#[derive(Serialize)]
struct TouchJson {
    thief: u8,
    chicken: char,
    result: TouchResult,
}

impl CoopJson {
    pub fn of(good: GoodChickens) -> Self {
        let mut coop = Coop::new(good);
        let outcome = coop.finish();
        let touches = coop.touches().iter().map(|touch| TouchJson {
            thief: touch.thief.number(),
            chicken: touch.chicken.letter(),
            result: touch.result,
        });
        Self {
            good: good.to_string(),
            winner: outcome.winner.number(),
            reason: outcome.reason,
            rounds: outcome.rounds,
            touches: touches.collect(),
        }
    }
}

pub fn run(games: &[String], out: &mut Output) -> CommandResult {
    if games.is_empty() {
        return prompt(out);
    }
    let parse = |game: &String| game.parse().map_err(|error| Failure::Input(format!("{}: {error}", quoted(game))));
    let games: Vec<GoodChickens> =
        games.iter().take_while(|game| !is_quit(game)).map(parse).collect::<Result<_, _>>()?;
    games.into_iter().try_for_each(|good| play(good, out))
}

fn play(good: GoodChickens, out: &mut Output) -> CommandResult {
    out.say(format_args!("{}\n", Coop::raided(good)))?;
    out.emit(|| CoopJson::of(good))
}

fn prompt(out: &mut Output) -> CommandResult {
    const LONGEST_LINE: u64 = 4096;
    let mut input = io::stdin().lock();
    loop {
        out.flush()?;
        write!(io::stderr(), "Three good chickens (a to g), or quit: ").ok();
        let mut line = Vec::new();
        if input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line)? == 0 {
            writeln!(io::stderr()).ok();
            return Ok(());
        }
        if line.len() as u64 == LONGEST_LINE && !line.ends_with(b"\n") {
            input.skip_until(b'\n')?;
        }
        // Windows may pipe in a byte-order mark, or UTF-16, where a letter has a zero byte beside it.
        line.retain(|byte| ![0, 0xFE, 0xFF].contains(byte));
        let line = String::from_utf8_lossy(&line).replace('\u{FEFF}', "");
        match line.parse() {
            _ if is_quit(&line) => return Ok(()),
            _ if line.is_empty() => {}
            Ok(good) => play(good, out)?,
            Err(error) => tell(&error.to_string()),
        }
    }
}
