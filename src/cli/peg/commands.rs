//! The `peg` commands.

use std::sync::Arc;

use serde::Serialize;

use super::position::{BoardJson, describe, show_steps, shows_steps};
use super::{analyse, check, print, prompt, solve, train};
use crate::analysis::peg::challenge_of;
use crate::cli::args::{AutoArg, DifficultyArg, PegCommand};
use crate::cli::destination::Destination;
use crate::cli::failure::{CommandResult, Failure};
use crate::cli::output::Output;
use crate::cli::typed;
use crate::peg::puzzles::library::{Puzzle, Shelf};
use crate::peg::puzzles::{daily, library};
use crate::peg::{Difficulty, Lattice, PegSolitaire, Recipe};
use crate::platform::clock;
use crate::platform::console::print_error;
use crate::save::diagram;
use crate::save::import::study;
use crate::session::{Board, Document, PegAction, Records, Session, SessionAction};
use crate::words::{long_date, tr};
use crate::{Random, Unwatched, save};

pub fn run(command: PegCommand, out: &mut Output) -> CommandResult {
    match command {
        PegCommand::Play { board: source, moves, auto, seed, save } => {
            let board = source.load()?;
            let destination = save.destination(source.file())?;
            let loaded = board.game.moves().len();
            let mut session = session_after_moves(board, &moves)?;
            let id = session.table().focused().id();
            if let Some(auto) = auto {
                let action = computer_play(&session.table().focused().game, auto, seed);
                session.apply(SessionAction::Peg(id, action))?;
            }
            report(session.table().focused().share(), loaded, destination, out)
        }
        PegCommand::Solve { board, finish, shortest, seconds } => {
            solve::solve(&board.load()?, finish, shortest, seconds, out)
        }
        PegCommand::Analyse { board, finish, seconds } => analyse::run(&board.load()?, finish, seconds, out),
        PegCommand::Count { board, finish, threads } => solve::count(&board.load()?, finish, threads, out),
        PegCommand::Draw { board, moves, out: path, force, solution } => {
            save::picture_name::check(&path, "svg")?;
            let destination = Destination::new(&path, force, None)?;
            let board = session_after_moves(board.load()?, &moves)?.table().focused().share();
            if solution && board.game.moves().is_empty() {
                print_error("the game has no moves, so only its start is drawn");
            }
            let Board { title, game, .. } = &*board;
            diagram::check(game, solution)?;
            let start = if solution { game.start() } else { game.position() };
            let challenge = challenge_of(start, &Records::default(), &Unwatched);
            let picture = if solution {
                diagram::strip(title, game, &challenge)
            } else {
                diagram::position(title, start, &challenge)
            };
            destination.write_text(&picture?)?;
            out.emit(|| BoardJson::of(game))
        }
        PegCommand::Print(args) => print::run(args, out),
        PegCommand::Export { board } => export(&board.load()?, out),
        PegCommand::Check { file, diagonal, symbols } => check::run(&file, diagonal, &symbols, out),
        PegCommand::Game(args) => prompt::run(args, out),
        PegCommand::List => list(out),
        PegCommand::Daily { date, save } => {
            let date = date.as_deref().map_or(Ok(clock::today()), typed::date)?;
            report(Arc::new(Board::built_in(&long_date(date), daily::puzzle(date))), 0, save.destination(None)?, out)
        }
        PegCommand::Train { level, task, seed, save } => train::run(level, task, seed, &save, out),
        PegCommand::Generate { size, difficulty, triangular, seed, save } => {
            let difficulty = match difficulty {
                DifficultyArg::Easy => Difficulty::Easy,
                DifficultyArg::Medium => Difficulty::Medium,
                DifficultyArg::Hard => Difficulty::Hard,
            };
            let lattice = if triangular { Lattice::Triangular } else { Lattice::Square };
            let recipe = Recipe { lattice, size, difficulty, seed: seed.unwrap_or_else(Random::fresh_seed) };
            let Some(puzzle) = recipe.generate(&Unwatched)? else { return Ok(()) };
            report(Arc::new(Board::built_in(&recipe.to_string(), puzzle)), 0, save.destination(None)?, out)
        }
    }
}

fn export(board: &Board, out: &mut Output) -> CommandResult {
    #[derive(Serialize)]
    struct StudyJson<'a> {
        study: &'a str,
    }
    let study = study::write(&board.title, &board.game);
    out.say(study.trim_end())?;
    out.emit(|| StudyJson { study: &study })
}

/// Prints each puzzle of the library, with its par.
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
        let place = format!("{shelf} {number}");
        let pegs = tr!(counts::pegs, count = position.pegs());
        out.say(format_args!("{place:15}{name:21}{pegs}, par {}", tr!(counts::chains, count = par.score.chains)))?;
        let board = BoardJson::of(&PegSolitaire::from_position(position.clone()));
        out.emit(|| PuzzleJson { name, collection: *shelf, par: par.score.pegs, par_chains: par.score.chains, board })?;
    }
    Ok(())
}

/// A session with one board, on which the arguments' moves have been played.
fn session_after_moves(board: Board, moves: &[String]) -> Result<Session, Failure> {
    let from_input = moves == ["-"];
    let text = if from_input { save::read_stream(std::io::stdin())? } else { moves.join(" ") };
    if from_input && text.trim().is_empty() {
        print_error("standard input held no moves");
    }
    let list = board.game.read_moves(&text)?;
    if let Some(note) = list.note() {
        print_error(&note);
    }
    let mut session = Session::default();
    session.apply(SessionAction::open(Document::Table(vec![Arc::new(board)])))?;
    session.apply(SessionAction::Peg(session.table().focused().id(), PegAction::of_list(list, from_input)))?;
    Ok(session)
}

/// The action by which the computer plays `game` to its end.
fn computer_play(game: &PegSolitaire, auto: AutoArg, seed: Option<u64>) -> PegAction {
    match auto {
        AutoArg::Random => PegAction::PlayRandom { seed: seed.unwrap_or_else(Random::fresh_seed), most: usize::MAX },
        AutoArg::Best => PegAction::PlayLine(solve::best_line(game)),
    }
}

/// Saves the game if there is a `file`, and prints it with each move after the `first` moves. It is saved before it is
/// printed, so that a closed pipe cannot cost the game.
fn report(board: Arc<Board>, first: usize, file: Option<Destination>, out: &mut Output) -> CommandResult {
    if let Some(mut file) = file {
        file.save(&Document::Peg(Arc::clone(&board)))?;
    }
    let game = &board.game;
    out.say(&board.title)?;
    if first < game.moves().len() && shows_steps(game, out) {
        let mut start = game.clone();
        start.go_to(first);
        out.say(start)?;
    }
    show_steps(game, first, out)?;
    describe(&board, out)?;
    out.emit(|| BoardJson::of(game))
}
