use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use serde::Serialize;

use super::args::{AutoArg, DifficultyArg, PegCommand};
use super::failure::CommandResult;
use super::output::Output;
use super::solve;
use crate::peg::solver;
use crate::peg::{Difficulty, Jump, Lattice, PegSolitaire, Recipe};
use crate::session::{Board, Document, PegAction, Session, SessionAction};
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
                let action = computer_play(&session.table.focused().game, auto, seed);
                session.apply(SessionAction::Peg(id, action))?;
            }
            report(session.table.focused().share(), loaded, save, out)
        }
        PegCommand::Solve { board, finish, shortest, seconds } => {
            solve::solve(&board.load()?.game, finish, shortest, seconds, out)
        }
        PegCommand::Count { board, finish, threads } => solve::count(&board.load()?.game, finish, threads, out),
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
