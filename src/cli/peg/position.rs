//! Prints a peg game, as text or as JSON.

use std::time::Duration;

use serde::Serialize;

use crate::cli::failure::CommandResult;
use crate::cli::output::Output;
use crate::peg::rules::result::GameResult;
use crate::peg::solver::Target;
use crate::peg::{Hole, Jump, Lattice, PegSolitaire, solver};
use crate::platform::clock::Deadline;
use crate::session::Board;
use crate::text::one_line;

/// A peg game as `--json` prints it.
#[derive(Serialize)]
pub struct BoardJson {
    lattice: Lattice,
    rows: Vec<String>,
    pegs: usize,
    empty: usize,
    taken: usize,
    over: bool,
    moves: Vec<String>,
    goal: Option<String>,
    goal_holes: Vec<String>,
    diagonal: bool,
    chains: usize,
}

impl BoardJson {
    pub fn of(game: &PegSolitaire) -> Self {
        Self {
            lattice: game.position().lattice(),
            rows: game.position().rows(),
            pegs: game.pegs(),
            empty: game.empty(),
            taken: game.taken(),
            over: game.is_over(),
            moves: names(game.moves()),
            goal: game.position().goal().hole().map(|goal| goal.to_string()),
            goal_holes: game.position().goal_holes().iter().map(Hole::to_string).collect(),
            diagonal: game.position().has_diagonals(),
            chains: game.chains(),
        }
    }
}

fn names(moves: &[Jump]) -> Vec<String> {
    moves.iter().map(Jump::to_string).collect()
}

/// Whether a game is printed move by move, which it is not on a large board or with `--json`.
pub fn shows_steps(game: &PegSolitaire, out: &Output) -> bool {
    const MOST_HOLES: usize = 400;
    game.position().holes() <= MOST_HOLES && !out.json
}

/// Prints each move after the `first` moves, and the board after each but the last.
pub fn show_steps(game: &PegSolitaire, first: usize, out: &mut Output) -> CommandResult {
    if !shows_steps(game, out) {
        return Ok(());
    }
    let mut replay = game.clone();
    for (number, jump) in (1..).zip(game.moves()).skip(first) {
        out.say(format_args!("\nMove {number}: {jump}"))?;
        if number < game.moves().len() {
            replay.go_to(number);
            out.say(&replay)?;
            show_comment(&replay, out)?;
        }
    }
    Ok(())
}

fn show_comment(game: &PegSolitaire, out: &mut Output) -> CommandResult {
    game.comment().map_or(Ok(()), |comment| out.say(format_args!("Comment: {}", one_line(comment))))
}

/// Prints the position, its counts and, once the game is over, how well it went.
pub fn describe(board: &Board, out: &mut Output) -> CommandResult {
    const TIME_TO_SOLVE: Duration = Duration::from_millis(300);
    const MOST_HOLES_TO_SOLVE: usize = 10_000;
    let game = &board.game;
    out.say(game)?;
    show_comment(game, out)?;
    let start = game.start();
    if start.has_diagonals() {
        out.say("Pegs may jump diagonally")?;
    }
    if let Some(goal) = start.goal().label()
        && !game.is_over()
    {
        let aim = if matches!(board.aim(), Some(Target::Hole(_))) { ". Only one peg there wins" } else { "" };
        out.say(format_args!("{goal}{aim}"))?;
    }
    if out.json || !game.is_over() {
        return Ok(());
    }
    let best = (start.holes() <= MOST_HOLES_TO_SOLVE && start.goal().counts_pegs())
        .then(|| solver::solve(game.start(), None, &Deadline::after(TIME_TO_SOLVE)));
    out.say(format_args!(
        "Game over. {}",
        GameResult::of(game, best.filter(|best| best.proven).map(|best| best.pegs_left), board.aim())
    ))
}
