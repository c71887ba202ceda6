//! The number of ways to win.

use std::borrow::Cow;

use super::exact::winning_set::{Scope, WinningSet};
use super::target::{Halt, Target, without_pattern};
use crate::Watch;
use crate::peg::Position;

/// The result of [`count`]: how many lines win, and how many positions they pass through.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Count {
    /// The number of different winning lines.
    pub solutions: u128,
    /// The number of positions on winning lines, both ends included, not reduced by symmetry.
    pub winning_positions: u64,
}

/// Why solutions were not counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CountError {
    /// The count would not fit the memory that its watch allows.
    TooLarge,
    /// The count does not fit 128 bits.
    TooMany,
    /// The watch stopped the count.
    Stopped,
}

/// Counts the lines that end on one peg: in the `goal` hole, or else anywhere. If there is no such hole and the position has a
/// goal pattern, the lines that end on the pattern are counted instead.
pub fn count(position: &Position, goal: Option<Target>, watch: &dyn Watch) -> Result<Count, CountError> {
    // Early forecasts are rough, so only a search that is far out of reach is refused because of one.
    const PATIENCE: f64 = 100.0;
    let target = Target::to_end_in(position, goal).unwrap_or(Target::Pegs(1));
    let position = &if target.hole().is_some() { without_pattern(position) } else { Cow::Borrowed(position) };
    let winning = WinningSet::build(Scope::Root, position, target, watch.memory(), PATIENCE, watch).map_err(
        |halt| match halt {
            Halt::Stopped => CountError::Stopped,
            Halt::Memory => CountError::TooLarge,
        },
    )?;
    match winning.ways(position) {
        u128::MAX => Err(CountError::TooMany),
        solutions => Ok(Count { solutions, winning_positions: winning.winning_positions }),
    }
}
