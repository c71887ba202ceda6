//! `peg train`: one training puzzle.

use std::sync::Arc;

use serde::Serialize;

use super::position::BoardJson;
use crate::Random;
use crate::cli::args::TaskArg;
use crate::cli::destination::SaveArgs;
use crate::cli::failure::CommandResult;
use crate::cli::output::Output;
use crate::peg::puzzles::training::{Level, TaskKind, TrainingPuzzle, TrainingRecipe};
use crate::session::{Board, Document};

#[derive(Serialize)]
struct TrainingJson {
    #[serde(flatten)]
    board: BoardJson,
    level: Level,
    task: TaskKind,
    par_chains: usize,
}

pub fn run(level: usize, task: TaskArg, seed: Option<u64>, save: &SaveArgs, out: &mut Output) -> CommandResult {
    let level = Level::try_from(level)?;
    let task = match task {
        TaskArg::Clear => TaskKind::Clear,
        TaskArg::Key => TaskKind::Key,
        TaskArg::Par => TaskKind::Par,
    };
    let destination = save.destination(None)?;
    let seed = seed.unwrap_or_else(Random::fresh_seed);
    let TrainingPuzzle { position, par_chains } = TrainingRecipe { level, task, seed }.make();
    let instruction = task.instruction(&position, par_chains);
    let aim_for_goal = position.goal().hole().is_some();
    let board = Arc::new(Board { aim_for_goal, ..Board::built_in(&format!("{level}, seed {seed}"), position) });
    if let Some(mut file) = destination {
        file.save(&Document::Peg(Arc::clone(&board)))?;
    }
    out.say(&board.title)?;
    out.say(&board.game)?;
    out.say(instruction)?;
    out.emit(|| TrainingJson { board: BoardJson::of(&board.game), level, task, par_chains })
}
