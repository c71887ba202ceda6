use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use jiff::ZonedDateTime;
use serde::Serialize;

use super::args::{AutoArg, DifficultyArg, PegCommand};
use super::failure::{CommandResult, Failure, tell};
use super::output::Output;
use super::solve;
use crate::peg::library::{self, Puzzle, Shelf};
use crate::peg::{Difficulty, Hole, Jump, Lattice, PegSolitaire, Recipe, write_holes};
use crate::peg::{daily, solver};
use crate::save::diagram;
use crate::session::{Board, Document, PegAction, Session, SessionAction};
use crate::text::{counted, quoted};
use crate::{Deadline, Random, Unwatched, save};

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
            goal: game.position().goal().map(|goal| goal.to_string()),
            goal_holes: game.position().goal_holes().iter().map(Hole::to_string).collect(),
            diagonal: game.position().has_diagonals(),
            chains: game.chains(),
        }
    }
}

fn names(moves: &[Jump]) -> Vec<String> {
    moves.iter().map(Jump::to_string).collect()
}

pub fn run(command: PegCommand, out: &mut Output) -> CommandResult {
    match command {
        PegCommand::Play { board, moves, auto, seed, save } => {
            let board = board.load()?;
            let loaded = board.game.moves().len();
            let mut session = played(board, &moves)?;
            let id = session.table.focused().id();
            if let Some(auto) = auto {
                let action = computer_play(&session.table.focused().game, auto, seed);
                session.apply(SessionAction::Peg(id, action))?;
            }
            report(session.table.focused().share(), loaded, save, out)
        }
        PegCommand::Solve { board, finish, shortest, seconds } => {
            solve::solve(&board.load()?.game, finish, shortest, seconds, out)
        }
        PegCommand::Count { board, finish, threads } => solve::count(&board.load()?.game, finish, threads, out),
        PegCommand::Draw { board, moves, out: path, solution } => {
            let board = played(board.load()?, &moves)?.table.focused().share();
            if solution && board.game.moves().is_empty() {
                tell("the game has no moves, so only its start is drawn");
            }
            let (title, game) = (&board.title, &board.game);
            let picture =
                if solution { diagram::strip(title, game) } else { diagram::position(title, game.position()) };
            save::write_text(&path, &picture?)?;
            out.emit(|| BoardJson::of(game))
        }
        PegCommand::List => list(out),
        PegCommand::Daily { date, save } => {
            let fault =
                |typed: &str| Failure::Input(format!("{} is not a date: write one as 2027-03-01", quoted(typed)));
            let date =
                date.map_or(Ok(ZonedDateTime::now().date()), |typed| typed.trim().parse().map_err(|_| fault(&typed)))?;
            let Some(puzzle) = daily::puzzle(date, &Unwatched) else { return Ok(()) };
            report(Arc::new(Board::built_in(&daily::title(date), puzzle)), 0, save, out)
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

fn list(out: &mut Output) -> CommandResult {
    #[derive(Serialize)]
    struct PuzzleJson<'a> {
        name: &'a str,
        collection: Shelf,
        par: usize,
        par_chains: usize,
        #[serde(flatten)]
        board: BoardJson,
    }
    for Puzzle { name, shelf, number, position, par, .. } in library::puzzles() {
        let (place, pegs) = (format!("{shelf} {number}"), counted(position.pegs(), "peg"));
        out.say(format_args!("{place:15}{name:21}{pegs}, par {}", counted(par.score.chains, "chain")))?;
        let board = BoardJson::of(&PegSolitaire::from_position(position.clone()));
        out.emit(|| PuzzleJson { name, collection: *shelf, par: par.score.pegs, par_chains: par.score.chains, board })?;
    }
    Ok(())
}

/// A session with one board, on which the arguments' moves have been played.
fn played(board: Board, moves: &[String]) -> Result<Session, Failure> {
    let from_input = moves == ["-"];
    let text = if from_input { save::read_stream(std::io::stdin())? } else { moves.join(" ") };
    if from_input && text.trim().is_empty() {
        tell("standard input held no moves");
    }
    let list = board.game.read_moves(&text)?;
    if let Some(note) = list.note() {
        tell(&note);
    }
    let mut session = Session::default();
    session.apply(SessionAction::open(Document::Table(vec![Arc::new(board)])))?;
    session.apply(SessionAction::Peg(session.table.focused().id(), PegAction::Play(list.jumps)))?;
    Ok(session)
}

/// The computer's play to the end.
fn computer_play(game: &PegSolitaire, auto: AutoArg, seed: Option<u64>) -> PegAction {
    match auto {
        AutoArg::Random => PegAction::PlayRandom { seed: seed.unwrap_or_else(Random::fresh_seed), most: usize::MAX },
        AutoArg::Best => PegAction::PlayLine(solve::best_line(game)),
    }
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
    let start = game.start();
    if start.has_diagonals() {
        out.say("Pegs may jump diagonally")?;
    }
    if !start.goal_holes().is_empty() && !game.is_over() {
        let kind = if start.has_pattern() { "pattern" } else { "hole" };
        out.say(format_args!("Goal {kind}: {}", write_holes(start.goal_holes())))?;
    }
    if out.json || !game.is_over() {
        return Ok(());
    }
    let best = (start.holes() <= MOST_HOLES_FOR_PAR && !start.has_pattern())
        .then(|| solver::solve(game.start(), None, &Deadline::after(TIME_FOR_PAR)));
    out.say(format_args!("Game over. {}", game.result(best.filter(|best| best.proven).map(|best| best.pegs_left))))
}
