//! The `coop` command.

use serde::Serialize;

use super::failure::{CommandResult, Failure};
use super::output::Output;
use super::prompt::ask;
use crate::coop::assignment::Test;
use crate::coop::{Coop, GoodChickens, Reason, Tally, TouchResult, is_quit};
use crate::platform::console::print_error;
use crate::text::quoted;

/// A finished raid as `--json` prints it.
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

/// Plays a raid for each of `games`. With none, it asks for them at a prompt.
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
    const HELP: &str = "  bdf                 three different letters from a to g, in any order: the good chickens";
    while let Some(line) = ask("Three good chickens (a to g), help or quit", HELP, out)? {
        match line.parse() {
            Ok(good) => play(good, out)?,
            Err(error) => print_error(&error.to_string()),
        }
    }
    Ok(())
}

/// Plays the assignment's tests, and prints each with its purpose.
pub fn tests(out: &mut Output) -> CommandResult {
    #[derive(Serialize)]
    struct TestJson {
        purpose: &'static str,
        passed: bool,
        #[serde(flatten)]
        game: CoopJson,
    }
    for (good, test) in GoodChickens::assignment_tests().filter_map(|good| Some((good, Test::of(good)?))) {
        out.say(format_args!("{test}\n"))?;
        out.emit(|| TestJson { purpose: test.purpose(), passed: test.passes(), game: CoopJson::of(good) })?;
    }
    Ok(())
}

/// Plays a raid for every choice of good chickens, and prints the tally.
pub fn all(out: &mut Output) -> CommandResult {
    GoodChickens::all().try_for_each(|good| play(good, out))?;
    out.say(Tally::of(GoodChickens::all()))
}
