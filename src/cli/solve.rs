//! The commands `peg solve` and `peg count`.

use std::time::Duration;

use serde::Serialize;
use serde_json::json;

use super::args::USUAL_SECONDS;
use super::failure::{CommandResult, Failure};
use super::output::Output;
use super::progress_bar::ProgressWatch;
use super::{threads, typed};
use crate::Deadline;
use crate::analysis::Finding;
use crate::peg::solver::{self, Goal, MEMORY_LIMIT, Shortest, Solution, Target};
use crate::peg::{Hole, Jump, PegSolitaire, Position, count_chains, library, write_chains, write_holes};
use crate::session::Board;
use crate::text::{counted, grouped};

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
    fn of(solution: &Solution, game: &PegSolitaire, shortest: Option<&Shortest>) -> Self {
        Self {
            moves: solution.moves.iter().map(Jump::to_string).collect(),
            pegs_left: solution.pegs_left,
            at_least: solution.at_least,
            proven: solution.proven,
            reached: solution.reached,
            chains: count_chains(game.in_hand(), &solution.moves),
            chains_at_least: shortest.map(|shortest| shortest.chains_at_least),
            shortest: shortest.map(Shortest::is_proven),
        }
    }
}

/// The position to search, with the goal that `--finish` names, or else the one that the game aims for. If that is just
/// one hole, the hole is returned too.
pub fn problem(board: &Board, finish: Option<String>) -> Result<(Position, Option<Hole>), Failure> {
    let game = &board.game;
    let Some(typed) = finish else { return Ok((game.position().clone(), board.aim().and_then(Target::hole))) };
    let names = typed.split([',', ' ']).filter(|name| !name.is_empty() || typed.trim_matches([',', ' ']).is_empty());
    let holes: Vec<Hole> = names.map(str::parse).collect::<Result<_, _>>()?;
    let position = game.position().clone().with_goal_holes(&holes)?;
    if position.goal_holes().len() < holes.len() {
        return Err(Failure::Input("--finish names a hole twice".to_owned()));
    }
    let hole = position.goal();
    Ok((position, hole))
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
    let line = solver::best_play(game.position(), MEMORY_LIMIT, &Deadline::within(&progress, allowed)).moves;
    let score = |line: &[Jump]| Finding::of_line(game.start(), game.moves(), line).score();
    if !library::par_of(game.start()).is_some_and(|par| par.may_be_made(game, score(&line))) {
        return line;
    }
    let goal = score(&line).target(game.start()).hole().map_or(Goal::BestFinish, Goal::Hole);
    let watch = Deadline::within(&progress, if game.moves().is_empty() { allowed } else { BRIEFLY });
    let shorter = solver::shortest(game, &goal, &watch, |_| {}).solution.moves;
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
        let goal = finish.map_or(Goal::BestFinish, Goal::Hole);
        let found = solver::shortest_within(&position, game.in_hand(), &goal, MEMORY_LIMIT, &watch, &mut |_| {});
        drop(progress);
        for chains in write_chains(&found.solution.moves).chunks(MOVES_A_LINE / 2) {
            out.say(chains.join(" "))?;
        }
        out.say(describe_finish(&found.solution, &position))?;
        out.say(describe_chains(&found))?;
        return out.emit(|| SolutionJson::of(&found.solution, game, Some(&found)));
    }
    let solution = solver::solve(&position, finish, &watch);
    drop(progress);
    for moves in solution.moves.chunks(MOVES_A_LINE) {
        out.say(moves.iter().map(Jump::to_string).collect::<Vec<_>>().join(" "))?;
    }
    out.say(describe_finish(&solution, &position))?;
    out.emit(|| SolutionJson::of(&solution, game, None))
}

/// Says what a line leaves, and whether that is proven to be the best.
fn describe_finish(solution: &Solution, position: &Position) -> String {
    let left = counted(solution.pegs_left, "peg");
    let finish = solution.reached.map(|_| write_holes(position.goal_holes()));
    let pegs = if position.goal_type().counts_pegs() { "one peg" } else { "pegs" };
    match (finish, solution.reached == Some(true), solution.proven) {
        (Some(hole), true, _) => format!("This leaves {left}, in {hole}."),
        (Some(hole), false, true) => format!("No line ends on {pegs} in {hole} (proven). This one leaves {left}."),
        (Some(hole), false, false) => {
            format!("No line to {hole} was found, though one may exist. This one leaves {left}.")
        }
        (None, _, true) => format!("This leaves {left}, the best finish (proven)."),
        (None, _, false) => {
            format!("This leaves {left}, the best found (not proven: no line leaves fewer than {}).", solution.at_least)
        }
    }
}

/// Says how many chains a line takes, and whether they are proven to be the fewest.
fn describe_chains(found: &Shortest) -> String {
    let chains = counted(found.chains, "chain");
    let at_least = grouped(found.chains_at_least);
    if found.is_proven() {
        format!("It takes {chains}, the fewest possible (proven).")
    } else if found.solution.reached == Some(false) {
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
