use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use serde::Serialize;
use serde_json::json;

use super::args::{AutoArg, DifficultyArg, PegCommand, USUAL_SECONDS};
use super::failure::{CommandResult, Failure};
use super::output::Output;
use super::progress::Progress;
use crate::peg::solver::{self, Solution};
use crate::peg::{Difficulty, Hole, Jump, Lattice, PegSolitaire, Position, Recipe};
use crate::session::{Board, Document, PegAction, Session, SessionAction};
use crate::text::{counted, grouped};
use crate::{Deadline, Random, save};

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
            goal: game.position().goal().map(|goal| goal.to_string()),
        }
    }
}

#[derive(Serialize)]
struct SolutionJson {
    moves: Vec<String>,
    pegs_left: usize,
    proven: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    reached: Option<bool>,
}

fn names(moves: &[Jump]) -> Vec<String> {
    moves.iter().map(Jump::to_string).collect()
}

pub fn run(command: PegCommand, out: &mut Output) -> CommandResult {
    match command {
        PegCommand::Play { board, moves, auto, seed, save } => {
            let mut session = Session::default();
            session.apply(SessionAction::open(Document::Table(vec![Arc::new(board.load()?)])))?;
            let board = session.table.focused();
            let (id, loaded, typed) = (board.id(), board.game.moves().len(), board.game.read_moves(&moves.join(" "))?);
            session.apply(SessionAction::Peg(id, PegAction::Play(typed)))?;
            if let Some(auto) = auto {
                let action = computer_play(&session.table.focused().game, auto, seed)?;
                session.apply(SessionAction::Peg(id, action))?;
            }
            report(session.table.focused().share(), loaded, save, out)
        }
        PegCommand::Solve { board, finish, seconds } => {
            let game = board.load()?.game;
            let finish = finish_hole(game.position(), finish)?;
            report_solution(&solve(game.position(), finish, seconds)?, finish, out)
        }
        PegCommand::Count { board, finish } => {
            let game = board.load()?.game;
            let count =
                solver::count(game.position(), finish_hole(game.position(), finish)?, &Progress::new("Counting"))?;
            out.say(format_args!(
                "Solutions: {}\nPositions on a solution: {}",
                grouped(count.solutions),
                grouped(count.winning_positions)
            ))?;
            out.emit(|| json!({"solutions": count.solutions.to_string(), "winning_positions": count.winning_positions}))
        }
        PegCommand::Generate { size, difficulty, triangular, seed, save } => {
            let difficulty = match difficulty {
                DifficultyArg::Easy => Difficulty::Easy,
                DifficultyArg::Medium => Difficulty::Medium,
                DifficultyArg::Hard => Difficulty::Hard,
            };
            let lattice = if triangular { Lattice::Triangular } else { Lattice::Square };
            let recipe = Recipe { lattice, size, difficulty, seed: seed.unwrap_or_else(Random::fresh_seed) };
            report(Arc::new(Board::built_in(&recipe.to_string(), recipe.generate()?)), 0, save, out)
        }
    }
}

fn finish_hole(position: &Position, typed: Option<String>) -> Result<Option<Hole>, Failure> {
    let hole: Option<Hole> = typed.map(|typed| typed.parse()).transpose()?;
    if let Some(hole) = hole {
        position.require(hole)?;
    }
    Ok(hole)
}

fn solve(position: &Position, finish: Option<Hole>, seconds: f64) -> Result<Solution, Failure> {
    if seconds.is_nan() || seconds < 0.0 {
        return Err(Failure::Input("--seconds must be 0 or more".to_owned()));
    }
    let allowed = Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX);
    Ok(solver::solve(position, finish, &Deadline::within(&Progress::new("Solving"), allowed)))
}

/// The computer's play to the end.
fn computer_play(game: &PegSolitaire, auto: AutoArg, seed: Option<u64>) -> Result<PegAction, Failure> {
    Ok(match auto {
        AutoArg::Random => PegAction::PlayRandom { seed: seed.unwrap_or_else(Random::fresh_seed), most: usize::MAX },
        AutoArg::Best => PegAction::PlayLine(solve(game.position(), None, USUAL_SECONDS)?.moves),
    })
}

/// Saves first, so that a closed pipe cannot cost the game. Steps are shown from move `first`.
fn report(board: Arc<Board>, first: usize, path: Option<PathBuf>, out: &mut Output) -> CommandResult {
    const MOST_HOLES_FOR_STEPS: usize = 400;
    if let Some(path) = path {
        save::write(&path, &Document::Peg(Arc::clone(&board)))?;
    }
    let game = &board.game;
    out.say(&board.title)?;
    if game.position().holes() <= MOST_HOLES_FOR_STEPS && !out.json {
        let mut replay = game.clone();
        replay.go_to(first);
        for (number, jump) in (1..).zip(game.moves()).skip(first) {
            out.say(format_args!("{replay}\n\nMove {number}: {jump}"))?;
            replay.redo();
        }
    }
    describe(game, out)?;
    out.emit(|| BoardJson::of(game))
}

/// The position, its counts and, at the end, how well it went.
pub fn describe(game: &PegSolitaire, out: &mut Output) -> CommandResult {
    const TIME_FOR_PAR: Duration = Duration::from_millis(300);
    const MOST_HOLES_FOR_PAR: usize = 10_000;
    out.say(game)?;
    if let Some(goal) = game.position().goal().filter(|_| !game.is_over()) {
        out.say(format_args!("Goal hole: {goal}"))?;
    }
    if out.json || !game.is_over() {
        return Ok(());
    }
    let best = (game.start().holes() <= MOST_HOLES_FOR_PAR)
        .then(|| solver::solve(game.start(), None, &Deadline::after(TIME_FOR_PAR)));
    out.say(format_args!("Game over. {}", game.result(best.filter(|best| best.proven).map(|best| best.pegs_left))))
}

fn report_solution(solution: &Solution, finish: Option<Hole>, out: &mut Output) -> CommandResult {
    const MOVES_A_LINE: usize = 10;
    solution.moves.chunks(MOVES_A_LINE).try_for_each(|moves| out.say(names(moves).join(" ")))?;
    let left = counted(solution.pegs_left, "peg");
    out.say(match (finish, solution.reached == Some(true), solution.proven) {
        (Some(hole), true, _) => format!("This leaves {left}, in {hole}."),
        (Some(hole), false, true) => format!("No line ends on one peg in {hole} (proven). This one leaves {left}."),
        (Some(hole), false, false) => {
            format!("No line to {hole} was found, though one may exist. This one leaves {left}.")
        }
        (None, _, true) => format!("This leaves {left}, the best possible (proven)."),
        (None, _, false) => {
            format!("This leaves {left}, the best found (not proven: no line leaves fewer than {}).", solution.at_least)
        }
    })?;
    out.emit(|| SolutionJson {
        moves: names(&solution.moves),
        pegs_left: solution.pegs_left,
        proven: solution.proven,
        reached: solution.reached,
    })
}
