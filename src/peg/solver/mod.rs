//! Finds the best finish of any position, proves it where it can, and counts solutions.
//!
//! ```
//! use parlour::Unwatched;
//! use parlour::peg::{BoardType, solver};
//!
//! let triangle = BoardType::Triangle.position();
//! let best = solver::solve(&triangle, None, &Unwatched);
//! assert_eq!((best.pegs_left, best.proven), (1, true));
//! assert_eq!(solver::count(&triangle, None, &Unwatched)?.solutions, 29_760);
//! # Ok::<(), solver::CountError>(())
//! ```

mod atlas;
mod beam;
mod bits;
mod class;
#[doc(hidden)]
pub mod coach;
mod greedy;
mod knowledge;
mod layout;
mod meet;
mod pagoda;
pub(super) mod playout;
mod scout;
mod search;
mod spiral;
mod spread;
mod sweep;
mod symmetry;
mod table;

#[doc(hidden)]
pub use atlas::{Atlas, Scope};
#[doc(hidden)]
pub use class::{lower_bound, start_may_be_won};
use search::Brief;

use super::{Hole, Jump, Position};
use crate::{Unwatched, Watch};

const MEGABYTE: usize = 1 << 20;
/// The memory that one call of [`solve`] or [`count`] may use, in bytes.
pub const MEMORY_LIMIT: usize = 480 * MEGABYTE;

/// The best line that a search found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// The jumps, up to a position that has none.
    pub moves: Vec<Jump>,
    /// The pegs that they leave.
    pub pegs_left: usize,
    /// No line leaves fewer pegs than this.
    pub at_least: usize,
    /// With a finish hole: whether the line ends on one peg there.
    pub reached: Option<bool>,
    /// That no line leaves fewer pegs or, with a finish hole, that `reached` is certain.
    pub proven: bool,
}

/// What counts as a win.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    /// This many pegs, anywhere.
    Pegs(usize),
    /// One peg, in this hole.
    Hole(Hole),
}

impl Target {
    /// The pegs that a win leaves.
    pub fn pegs(self) -> usize {
        match self {
            Self::Pegs(pegs) => pegs,
            Self::Hole(_) => 1,
        }
    }

    /// The hole that a win ends in, if that matters.
    pub fn hole(self) -> Option<Hole> {
        match self {
            Self::Pegs(_) => None,
            Self::Hole(hole) => Some(hole),
        }
    }
}

/// Why an exhaustive search ended early.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Halt {
    /// The watch stopped it.
    Stopped,
    /// It would not fit its memory.
    Memory,
}

/// Searches until its answer is proven, `watch` stops it, or its memory is used up.
///
/// With a `finish` that cannot be reached, the line is the best one found for any hole.
pub fn solve(position: &Position, finish: Option<Hole>, watch: &dyn Watch) -> Solution {
    solve_within(position, finish, None, MEMORY_LIMIT, watch)
}

/// [`solve`] in less memory. With a `question`, it ends once that many pegs is in or out of reach.
#[doc(hidden)]
pub fn solve_within(
    position: &Position,
    finish: Option<Hole>,
    question: Option<usize>,
    memory: usize,
    watch: &dyn Watch,
) -> Solution {
    // Enough for a good line to fall back on, and little beside the search for the finish.
    const FALLBACK_ROUNDS: [usize; 2] = [1, 7];
    let any_hole =
        |rounds| search::run(position, Brief { finish: None, question, rounds, memory, lines_only: false }, watch);
    let mut best = any_hole(if finish.is_some() { FALLBACK_ROUNDS[0] } else { usize::MAX });
    let mut proven = best.pegs_left <= best.at_least;
    if finish.is_some() {
        let aimed = search::run(
            position,
            Brief { finish, question: None, rounds: usize::MAX, memory, lines_only: false },
            watch,
        );
        let refuted = aimed.at_least > 1 || best.at_least > 1;
        if refuted && !proven {
            best = std::cmp::min_by_key(any_hole(FALLBACK_ROUNDS[1]), best, |found| found.pegs_left);
        }
        proven = aimed.reached || refuted;
        if aimed.reached || aimed.pegs_left < best.pegs_left {
            best = search::Findings { at_least: best.at_least, ..aimed };
        }
    }
    let reached = finish.map(|hole| best.pegs_left == 1 && ends_in(position, &best.line, hole));
    Solution {
        proven: proven || reached == Some(true),
        moves: best.line,
        pegs_left: best.pegs_left,
        at_least: best.at_least,
        reached,
    }
}

/// Whether the last peg of a line that leaves only one stands in `hole`.
fn ends_in(start: &Position, line: &[Jump], hole: Hole) -> bool {
    line.last().map_or(start.has_peg(hole), |jump| jump.to == hole)
}

/// The ways to end on one peg.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Count {
    /// The number of different lines.
    pub solutions: u128,
    /// The positions on them, both ends included, not reduced by symmetry.
    pub winning_positions: u64,
}

/// Why solutions were not counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CountError {
    /// The count would not fit [`MEMORY_LIMIT`].
    #[error("this position is too large to count within the memory limit of 512 MB")]
    TooLarge,
    /// The count does not fit 128 bits.
    #[error("this position has too many solutions to count: over 2^128")]
    TooMany,
    /// The watch stopped it.
    #[error("the count was stopped")]
    Stopped,
}

/// Counts the lines that end on one peg: in `finish`, or else anywhere.
pub fn count(position: &Position, finish: Option<Hole>, watch: &dyn Watch) -> Result<Count, CountError> {
    // The forecast is rough, so only a search that is far out of reach is refused on its word.
    const PATIENCE: f64 = 100.0;
    let target = finish.map_or(Target::Pegs(1), Target::Hole);
    let atlas =
        Atlas::build(Scope::Root, position, target, MEMORY_LIMIT, PATIENCE, watch).map_err(|halt| match halt {
            Halt::Stopped => CountError::Stopped,
            Halt::Memory => CountError::TooLarge,
        })?;
    match atlas.ways(position) {
        u128::MAX => Err(CountError::TooMany),
        solutions => Ok(Count { solutions, winning_positions: atlas.winning_positions }),
    }
}

/// The hole of a full `board`, nearest to `wish`, from which one peg can be reached; else `wish`.
pub(super) fn winnable_hole_near(board: &Position, wish: Hole) -> Hole {
    // On larger triangles and hexagons every start that parity allows has proved winnable.
    const MOST_HOLES_TO_SEARCH: usize = 21;
    const REACH: u16 = 3;
    let allowed = start_may_be_won(board);
    let distance = |hole: &Hole| hole.column.abs_diff(wish.column).max(hole.row.abs_diff(wish.row));
    let mut near: Vec<Hole> =
        board.cells().map(|cell| cell.hole).filter(|hole| distance(hole) <= REACH && allowed(*hole)).collect();
    near.sort_by_key(distance);
    let winnable = |&hole: &Hole| {
        board.holes() > MOST_HOLES_TO_SEARCH
            || board.full_but_for(hole).is_ok_and(|start| solve(&start, None, &Unwatched).pegs_left == 1)
    };
    near.into_iter().find(winnable).unwrap_or(wish)
}
