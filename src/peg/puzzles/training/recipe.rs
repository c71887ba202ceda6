//! Makes a training puzzle.
//!
//! A puzzle starts as one peg, and grows by taking jumps back, so it can always be won. Its level fixes its number of pegs,
//! and the chance that random play does its task, which `explorer` works out exactly. Of a few ways to add each peg, the
//! one is taken that keeps the puzzle on course for that chance. If the end is too far off, another is grown, and the
//! more work that has taken, the further off it may be. A key puzzle must come from a game, so it is played down from a
//! full board instead.
//!
//! What a seed gives must stay the same in every release and on every processor, so nothing here asks the solver, the
//! clock, or arithmetic beyond the four basic operations.

use serde::{Deserialize, Serialize};

use super::explorer::{Explorer, Pegs};
use super::level::Level;
use crate::Random;
use crate::peg::{BoardType, Position, Shape};
use crate::random::keyed;

/// What a training puzzle asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum TaskKind {
    /// Reach the goal.
    Clear,
    /// Find the one jump that keeps the win, in a position from a game on a classic board.
    Key,
    /// Reach the goal in par.
    Par,
}

impl TaskKind {
    pub const ALL: [Self; 3] = [Self::Clear, Self::Key, Self::Par];
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TrainingPuzzle {
    pub position: Position,
    /// The fewest chains that reach the goal.
    pub par_chains: usize,
}

/// The choices that fix a training puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TrainingRecipe {
    pub level: Level,
    pub task: TaskKind,
    pub seed: u64,
}

/// By what factor two chances differ.
fn distance(one: f64, other: f64) -> f64 {
    (one / other).max(other / one)
}

impl TrainingRecipe {
    pub fn make(self) -> TrainingPuzzle {
        self.make_such(|_| true)
    }

    /// Makes a puzzle that `is_wanted`, which must hold of all but a few thousand.
    pub fn make_such(self, is_wanted: impl Fn(&Position) -> bool) -> TrainingPuzzle {
        const FIRST_TOLERANCE: f64 = 1.4;
        // After this many positions, the tolerance has grown by its first value again.
        const PATIENCE: f64 = 20_000.0;
        // Setting out a board costs about as much as this many positions.
        const WORK_PER_ATTEMPT: usize = 100;
        // There are few small puzzles, so a player who has had them all gets larger ones that are as forgiving.
        const REPEATS_PER_EXTRA_PEG: usize = 4;
        const MOST_PEGS: usize = 15;
        let mut random =
            Random::new(keyed(self.seed, (self.level.number() * TaskKind::ALL.len() + self.task as usize) as u64));
        let boards = self.boards();
        let mut work = 0;
        let mut repeats = 0;
        loop {
            let board = &boards[random.below(boards.len())];
            let last_peg = random.below(board.holes());
            let mut explorer = Explorer::new(board, (self.task != TaskKind::Key).then_some(last_peg));
            let tolerance = FIRST_TOLERANCE * (1.0 + work as f64 / PATIENCE);
            let size = (self.fewest_pegs() + random.below(2 + repeats / REPEATS_PER_EXTRA_PEG)).min(MOST_PEGS);
            let found = match self.task {
                TaskKind::Key => self.pick_from_a_game(&mut explorer, size, tolerance, &mut random),
                TaskKind::Clear | TaskKind::Par => {
                    self.grow(&mut explorer, 1 << last_peg, size, tolerance, &mut random)
                }
            };
            if let Some(pegs) = found {
                let position = explorer.position(pegs);
                if is_wanted(&position) {
                    return TrainingPuzzle { position, par_chains: explorer.prospect(pegs).chains.into() };
                }
                repeats += 1;
            }
            work += explorer.work() + WORK_PER_ATTEMPT;
        }
    }

    /// The boards to draw from. A few pegs would look lost on a large one.
    fn boards(self) -> Vec<Position> {
        use BoardType::{Asymmetric, English, French, Triangle};
        let mut boards = vec![English.position()];
        match self.task {
            TaskKind::Key => boards.extend([English.position(), French.position(), Asymmetric.position()]),
            TaskKind::Clear | TaskKind::Par if self.is_small() => {
                boards.extend([French, Triangle].map(BoardType::position));
                boards.extend([Shape::Square.full(5), Shape::Triangle.full(6), Shape::Hexagon.full(3)]);
            }
            TaskKind::Clear | TaskKind::Par => boards.extend([French.position(), Shape::Square.full(6)]),
        }
        boards
    }

    fn fewest_pegs(self) -> usize {
        const AT_THE_LOWEST_LEVEL: usize = 5;
        // A key jump is found only by seeing through all the others, so fewer pegs are as hard.
        let more_at_the_highest = if self.task == TaskKind::Key { 6 } else { 8 };
        AT_THE_LOWEST_LEVEL + (self.level.number() * more_at_the_highest + 5) / Level::HIGHEST.number()
    }

    fn is_small(self) -> bool {
        const HIGHEST_SMALL_LEVEL: usize = 10;
        self.level.number() <= HIGHEST_SMALL_LEVEL
    }

    /// The chance that random play should do the task, or win the game if the task is one jump.
    pub fn wanted_chance(self) -> f64 {
        let (at_level_zero, per_level) = match self.task {
            TaskKind::Clear => (0.45, 0.64),
            TaskKind::Key => (0.22, 0.72),
            TaskKind::Par => (0.25, 0.62),
        };
        (0..self.level.number()).fold(at_level_zero, |chance, _| chance * per_level)
    }

    fn chance(self, explorer: &mut Explorer, pegs: Pegs) -> f64 {
        if self.task == TaskKind::Par { explorer.chance_of_par(pegs) } else { explorer.prospect(pegs).chance }
    }

    fn grow(
        self,
        explorer: &mut Explorer,
        mut pegs: Pegs,
        size: usize,
        tolerance: f64,
        random: &mut Random,
    ) -> Option<Pegs> {
        const WAYS_TRIED: usize = 4;
        const WAYS_TRIED_FOR_THE_LAST_PEG: usize = 12;
        // A peg more makes a puzzle about this many times as hard, if it is chosen for that.
        const HARDER_BY_A_PEG: f64 = 2.6;
        let mut ways = |explorer: &Explorer, pegs: Pegs, most: usize| -> Vec<Pegs> {
            let mut leaps = explorer.leaps_into(pegs);
            random.shuffle(&mut leaps);
            leaps.iter().take(most).map(|leap| leap.toggled(pegs)).collect()
        };
        for pegs_to_come in (1..size - 1).rev() {
            let on_course = (0..pegs_to_come).fold(self.wanted_chance(), |chance, _| chance * HARDER_BY_A_PEG);
            let rated = ways(explorer, pegs, WAYS_TRIED)
                .into_iter()
                .map(|way| (distance(self.chance(explorer, way), on_course), way));
            (_, pegs) = rated.min_by(|one, other| one.0.total_cmp(&other.0))?;
        }
        ways(explorer, pegs, WAYS_TRIED_FOR_THE_LAST_PEG).into_iter().find(|&way| self.suits(explorer, way, tolerance))
    }

    /// Plays the last few jumps of a game in several ways that win, until one of them leaves a key puzzle of `size` pegs.
    fn pick_from_a_game(
        self,
        explorer: &mut Explorer,
        size: usize,
        tolerance: f64,
        random: &mut Random,
    ) -> Option<Pegs> {
        const LAST_JUMPS: usize = 3;
        const WAYS_TRIED: usize = 40;
        let start = explorer.end_of_a_game(size + LAST_JUMPS, random)?;
        for _ in 0..WAYS_TRIED {
            let mut pegs = start;
            for _ in 0..LAST_JUMPS {
                let moves = explorer.winning_moves(pegs);
                pegs = *moves.get(random.below(moves.len()))?;
            }
            if self.suits(explorer, pegs, tolerance) {
                return Some(pegs);
            }
        }
        None
    }

    fn suits(self, explorer: &mut Explorer, pegs: Pegs, tolerance: f64) -> bool {
        const FEWEST_CHOICES: usize = 3;
        const LARGEST_SHARE_AT_PAR: f64 = 0.7;
        if distance(self.chance(explorer, pegs), self.wanted_chance()) > tolerance {
            return false;
        }
        let choices = explorer.leaps_from(pegs).count();
        match self.task {
            TaskKind::Clear => choices > 1,
            TaskKind::Key => choices >= FEWEST_CHOICES && explorer.winning_moves(pegs).len() == 1,
            // Par is a task only where there are longer ways to win.
            TaskKind::Par => explorer.chance_of_par(pegs) <= LARGEST_SHARE_AT_PAR * explorer.prospect(pegs).chance,
        }
    }
}
