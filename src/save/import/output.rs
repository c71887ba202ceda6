//! Reads the whole output of another program, and checks the games in it.

use super::grid::find::Found;
use super::grid::{Symbols, find};
use crate::peg::check;
use crate::peg::check::CheckedGame;
use crate::save::Fault;

const NEEDED: &str =
    "the program must print the board after each move, with one symbol for all pegs and a visible one for empty holes";

/// The games of a program's output, of which there is at least one. Without `named` symbols, only `P` and `.` are taken
/// for granted.
pub fn check(text: &str, named: Option<&Symbols>) -> Result<Vec<CheckedGame>, Fault> {
    let Found { boards, unreadable, .. } = find::boards(text, named.unwrap_or(&Symbols::usual()));
    let games = check::check(&boards);
    if named.is_none()
        && games.iter().all(|checked| checked.game.moves().is_empty())
        && let Some(question) = question_about_symbols(text)
    {
        return Err(question);
    }
    // A board that was passed over would make the next step look illegal, so no verdict is given across one.
    let is_in_the_way = |line: usize| {
        let spans = |checked: &CheckedGame| {
            checked
                .illegal
                .as_ref()
                .is_some_and(|step| (checked.line.min(step.line)..=checked.line.max(step.line)).contains(&line))
        };
        games.iter().any(spans)
            || games.iter().all(|checked| checked.game.moves().is_empty() && checked.illegal.is_none())
    };
    if let Some((line, cause)) = unreadable.iter().find(|(line, _)| is_in_the_way(*line)) {
        return Err(Fault::on_line(*line, format_args!("this looks like a board, but {cause}")));
    }
    match boards.len() {
        _ if !games.is_empty() => Ok(games),
        0 => Err(Fault::content(format_args!("no board was found in it: {NEEDED}"))),
        1 => Err(Fault::on_line(boards[0].line, format_args!("this is the only board: {NEEDED}"))),
        count => {
            Err(Fault::content(format_args!("it has {count} boards, but no two of one shape that differ: {NEEDED}")))
        }
    }
}

/// The fault that asks for the symbols, if some other pair than `P` and `.` shows a game. The pair with the most legal
/// steps is offered. Swapping the two turns any game into one that is printed backwards, so only forward steps count.
fn question_about_symbols(text: &str) -> Option<Fault> {
    const SAMPLE_BYTES: usize = 20_000;
    let sample = &text[..text.floor_char_boundary(SAMPLE_BYTES)];
    let likely = find::likely_symbols(sample);
    let pairs = likely.iter().flat_map(|peg| likely.iter().filter_map(move |empty| Symbols::new(peg, empty)));
    let rated = pairs.filter(|symbols| !symbols.are_usual()).filter_map(|symbols| {
        let boards = find::boards(sample, &symbols).boards;
        let games = check::check(&boards);
        let legal: usize =
            games.iter().filter(|checked| !checked.is_backwards).map(|checked| checked.game.moves().len()).sum();
        (legal > 0).then(|| (legal, games[0].line, symbols))
    });
    let rated: Vec<(usize, usize, Symbols)> = rated.collect();
    let &(_, line, ref best) = rated.iter().min_by_key(|(legal, ..)| std::cmp::Reverse(*legal))?;
    let shows_a_game = |symbol: &str| rated.iter().any(|(.., symbols)| symbols.state(symbol).is_some());
    let others = likely.iter().filter(|symbol| best.state(symbol).is_none() && shows_a_game(symbol)).cloned();
    let found = [best.peg().to_owned()].into_iter().chain(others).chain([best.empty().to_owned()]).collect();
    Some(Fault::Symbols { line, found })
}
