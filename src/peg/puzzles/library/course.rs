//! Reads the lessons of the course from the entries of `course.json`.

use serde::Deserialize;

use crate::peg::puzzles::task::{Block, Task};
use crate::peg::solver::Target;
use crate::peg::{BoardType, Hole, Jump, Position, State};

/// What a puzzle of the course teaches, and what it asks of the player.
#[derive(Clone, Debug)]
pub struct Lesson {
    /// The lesson's English name, under which the catalogue has its words.
    pub(crate) name: String,
    /// The conditions that the player's moves must meet.
    pub task: Task,
    /// Whether the board shows the three kinds of diagonal, and asks for the odd one out before the first move.
    pub is_coloured: bool,
    /// Whether each package is played in a loop beside the board, and has its catalyst marked.
    pub shows_packages: bool,
}

/// One entry of `course.json`. A list of holes is written as their names, with spaces between them.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct LessonFile {
    pub name: String,
    pub par_chains: usize,
    board: String,
    /// The holes that have pegs. Without this list, every hole has a peg but those in `empty`.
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
    /// The name of an earlier lesson whose blocks this one repeats, without showing how they are cleared.
    blocks_from: Option<String>,
    /// How many of the blocks are shaded, if not all. Any way of winning is right after them.
    shaded: Option<usize>,
    most_chains: Option<usize>,
    #[serde(default)]
    coloured: bool,
}

/// A block of pegs to clear, and the jumps that clear it, as `course.json` writes them.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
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

/// Reads hole names with spaces between them. Returns `None` if any is malformed.
pub(super) fn holes(names: &str) -> Option<Vec<Hole>> {
    names.split_whitespace().map(|name| name.parse().ok()).collect()
}

impl LessonFile {
    /// The lesson's start and the lesson itself. Returns `None` if the entry is malformed.
    pub fn read(&self, course: &[Self]) -> Option<(Position, Lesson)> {
        let mut start = BoardType::from_name(&self.board)?.position();
        let (named, named_state, other_state) = match &self.pegs {
            Some(_) if !self.empty.is_empty() => return None,
            Some(pegs) => (holes(pegs)?, State::Peg, State::Empty),
            None => (holes(&self.empty)?, State::Empty, State::Peg),
        };
        if named.iter().any(|&hole| start.state(hole).is_none()) {
            return None;
        }
        for hole in start.cells().map(|cell| cell.hole).collect::<Vec<_>>() {
            start.set(hole, Some(if named.contains(&hole) { named_state } else { other_state }));
        }
        let start = start.with_goal_holes(&holes(&self.goal)?).ok()?;
        let goal = if self.any_finish { None } else { Target::goal_of(&start) };
        let with_blocks = match &self.blocks_from {
            Some(name) => course.iter().find(|lesson| lesson.name == *name)?,
            None => self,
        };
        let blocks: Vec<Block> = with_blocks.blocks.iter().map(BlockFile::read).collect::<Option<_>>()?;
        let (shaded, unshaded) = blocks.split_at_checked(self.shaded.unwrap_or(blocks.len()))?;
        let task = Task {
            target: goal.unwrap_or(Target::Pegs(1)),
            blocks: shaded.to_vec(),
            unshaded: unshaded.to_vec(),
            most_chains: self.most_chains,
            one_jump_is_enough: false,
        };
        let lesson = Lesson {
            name: self.name.clone(),
            task,
            is_coloured: self.coloured,
            shows_packages: !self.blocks.is_empty(),
        };
        Some((start, lesson))
    }
}
