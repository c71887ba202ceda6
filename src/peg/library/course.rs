//! The lessons, as data.

use serde::Deserialize;

use crate::peg::solver::Target;
use crate::peg::task::{Block, Task};
use crate::peg::{BoardType, Hole, Jump, Position, State};

#[derive(Clone, Debug)]
pub struct Lesson {
    pub text: String,
    /// What to do, in a sentence.
    pub instruction: String,
    /// The answer to a wrong move.
    pub wrong: String,
    pub task: Task,
    /// Whether the board shows the three kinds of diagonal.
    pub is_coloured: bool,
}

/// Holes are named with spaces between them.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct LessonFile {
    pub name: String,
    pub par_chains: usize,
    board: String,
    /// The pegs, or else the empty holes.
    pegs: Option<String>,
    #[serde(default)]
    empty: String,
    #[serde(default)]
    goal: String,
    /// Whether one peg outside the goal hole will do.
    #[serde(default)]
    any_finish: bool,
    #[serde(default)]
    blocks: Vec<BlockFile>,
    most_chains: Option<usize>,
    #[serde(default)]
    coloured: bool,
    text: String,
    task: String,
    wrong: String,
}

#[derive(Deserialize)]
struct BlockFile {
    holes: String,
    way: String,
}

impl BlockFile {
    fn read(&self) -> Option<Block> {
        let jump = |text: &str| {
            let (from, to) = text.split_once('-')?;
            Some(Jump { from: from.parse().ok()?, to: to.parse().ok()? })
        };
        Some(Block { holes: holes(&self.holes)?, way: self.way.split(' ').map(jump).collect::<Option<_>>()? })
    }
}

pub(super) fn holes(names: &str) -> Option<Vec<Hole>> {
    names.split_whitespace().map(|name| name.parse().ok()).collect()
}

impl LessonFile {
    pub fn read(self) -> Option<(Position, Lesson)> {
        let (mut start, named) =
            (BoardType::from_name(&self.board)?.position(), holes(self.pegs.as_ref().unwrap_or(&self.empty))?);
        for hole in start.cells().map(|cell| cell.hole).collect::<Vec<_>>() {
            start.set(hole, Some(if named.contains(&hole) == self.pegs.is_some() { State::Peg } else { State::Empty }));
        }
        let start = start.with_goal_holes(&holes(&self.goal)?).ok()?;
        let task = Task {
            target: Target::goal_of(&start).filter(|_| !self.any_finish).unwrap_or(Target::Pegs(1)),
            blocks: self.blocks.iter().map(BlockFile::read).collect::<Option<_>>()?,
            most_chains: self.most_chains,
            one_jump_is_enough: false,
        };
        Some((
            start,
            Lesson { text: self.text, instruction: self.task, wrong: self.wrong, task, is_coloured: self.coloured },
        ))
    }
}
