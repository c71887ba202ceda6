//! The commands `peg solve` and `peg count`.

use std::time::Duration;

use serde::Serialize;
use serde_json::json;

use crate::analysis::peg::Finding;
use crate::cli::failure::{CommandResult, Failure};
use crate::cli::output::Output;
use crate::cli::progress_bar::ProgressWatch;
use crate::cli::typed::USUAL_SECONDS;
use crate::cli::{threads, typed};
use crate::peg::puzzles::library;
use crate::peg::solver::{Solution, Target, Verdict};
use crate::peg::{Hole, Jump, PegSolitaire, Position, count_chains, solver, write_chains, write_holes};
use crate::platform::clock::Deadline;
use crate::session::Board;
use crate::words::{grouped, tr};

/// The solver's answer as `--json` prints it.
#[derive(Serialize)]
struct SolutionJson {
    moves: Vec<String>,
    pegs_left: usize,
    at_least: usize,
    proven: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    reached: Option<bool>,
    chains: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    chains_at_least: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    shortest: Option<bool>,
}

impl SolutionJson {
    fn of(solution: &Solution, game: &PegSolitaire, is_about_chains: bool) -> Self {
        Self {
            moves: solution.moves.iter().map(Jump::to_string).collect(),
            pegs_left: solution.pegs_left,
            at_least: solution.at_least,
            proven: solution.verdict != Verdict::Unknown,
            reached: solution.target.map(|_| !solution.misses_target()),
            chains: count_chains(game.in_hand(), &solution.moves),
            chains_at_least: is_about_chains.then_some(solution.chains_at_least),
            shortest: is_about_chains.then(|| solution.is_shortest()),
        }
    }
}

/// The position to search, with the goal that `--finish` names, or else the one that the game aims for. That goal is
/// returned too.
pub fn problem(board: &Board, finish: Option<String>) -> Result<(Position, Option<Target>), Failure> {
    let game = &board.game;
    let Some(typed) = finish else { return Ok((game.position().clone(), board.aim())) };
    let names = typed.split([',', ' ']).filter(|name| !name.is_empty() || typed.trim_matches([',', ' ']).is_empty());
    let holes: Vec<Hole> = names.map(str::parse).collect::<Result<_, _>>()?;
    let position = game.position().clone().with_goal_holes(&holes)?;
    if position.goal_holes().len() < holes.len() {
        return Err(Failure::Input("--finish names a hole twice".to_owned()));
    }
    let goal = Target::goal_of(&position);
    Ok((position, goal))
}

/// The line that the computer plays: the best that the solver finds in its usual time, at par if the game has one.
pub fn best_line(game: &PegSolitaire) -> Vec<Jump> {
    // Once moves have been made there may be no line at par, so the search for one is brief.
    const BRIEFLY: Duration = Duration::from_secs(1);
    if let Some(rest) = library::classic_line(game.start()).and_then(|line| line.moves.strip_prefix(game.moves())) {
        return rest.to_vec();
    }
    let progress = ProgressWatch::new("Solving");
    let allowed = Duration::from_secs_f64(USUAL_SECONDS);
    let line = solver::best_play(game.position(), &Deadline::within(&progress, allowed)).moves;
    let score = |line: &[Jump]| Finding::of_line(game.start(), game.moves(), line).score();
    if !library::par_of(game.start()).is_some_and(|par| par.may_be_made(game, score(&line))) {
        return line;
    }
    let goal = score(&line).target(game.start());
    let watch = Deadline::within(&progress, if game.moves().is_empty() { allowed } else { BRIEFLY });
    let shorter = solver::shortest(game.position(), game.in_hand(), Some(goal), &watch, &mut |_| {}).moves;
    if score(&shorter) < score(&line) { shorter } else { line }
}

pub fn solve(board: &Board, finish: Option<String>, shortest: bool, seconds: f64, out: &mut Output) -> CommandResult {
    const MOVES_A_LINE: usize = 10;
    let game = &board.game;
    let (position, finish) = problem(board, finish)?;
    let allowed = typed::seconds(seconds)?;
    let progress = ProgressWatch::new("Solving");
    let watch = Deadline::within(&progress, allowed);
    if shortest {
        let found = solver::shortest(&position, game.in_hand(), finish, &watch, &mut |_| {});
        drop(progress);
        for chains in write_chains(&found.moves).chunks(MOVES_A_LINE / 2) {
            out.say(chains.join(" "))?;
        }
        out.say(describe_finish(&found, &position))?;
        out.say(describe_chains(&found))?;
        return out.emit(|| SolutionJson::of(&found, game, true));
    }
    let solution = solver::solve(&position, finish, &watch);
    drop(progress);
    for moves in solution.moves.chunks(MOVES_A_LINE) {
        out.say(moves.iter().map(Jump::to_string).collect::<Vec<_>>().join(" "))?;
    }
    out.say(describe_finish(&solution, &position))?;
    out.emit(|| SolutionJson::of(&solution, game, false))
}

/// Says what a line leaves, and whether that is proven to be the best.
fn describe_finish(solution: &Solution, position: &Position) -> String {
    let left = tr!(counts::pegs, count = solution.pegs_left);
    let finish = solution.target.map(|_| write_holes(position.goal_holes()));
    let pegs = if position.goal().counts_pegs() { "one peg" } else { "pegs" };
    match (finish, solution.verdict) {
        (Some(hole), Verdict::Winning(_)) => format!("This leaves {left}, in {hole}."),
        (Some(hole), Verdict::Losing) => format!("No line ends on {pegs} in {hole} (proven). This one leaves {left}."),
        (Some(hole), Verdict::Unknown) => {
            format!("No line to {hole} was found, though one may exist. This one leaves {left}.")
        }
        (None, Verdict::Winning(_)) => format!("This leaves {left}, the best finish (proven)."),
        (None, Verdict::Losing | Verdict::Unknown) => {
            format!("This leaves {left}, the best found (not proven: no line leaves fewer than {}).", solution.at_least)
        }
    }
}

/// Says how many chains a line takes, and whether they are proven to be the fewest.
fn describe_chains(found: &Solution) -> String {
    let chains = tr!(counts::chains, count = found.chains);
    let at_least = grouped(found.chains_at_least);
    if found.is_shortest() {
        format!("It takes {chains}, the fewest possible (proven).")
    } else if found.misses_target() {
        format!("It takes {chains}.")
    } else {
        format!(
            "It takes {chains}, the record of this search. No line to so good a finish takes fewer than {at_least}."
        )
    }
}

pub fn count(board: &Board, finish: Option<String>, threads: Option<usize>, out: &mut Output) -> CommandResult {
    let (position, finish) = problem(board, finish)?;
    let count =
        threads::pool(threads)?.install(|| solver::count(&position, finish, &ProgressWatch::new("Counting")))?;
    out.say(format_args!(
        "Solutions: {}\nPositions on a solution: {}",
        grouped(count.solutions),
        grouped(count.winning_positions)
    ))?;
    out.emit(|| json!({"solutions": count.solutions.to_string(), "winning_positions": count.winning_positions}))
}
