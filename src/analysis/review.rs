//! Where a lost game went wrong.

use super::{GamePoint, Verdict};
use crate::peg::{Jump, Position};

/// What is proven of the move that a review names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Certainty {
    /// It lost the game.
    Proven,
    /// It gave up this finish, which is the best one known. Par may be lower still, and so lost earlier.
    ParUnproven { pegs: usize },
    /// No win is known after it, but none is ruled out.
    Unproven,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    /// The most moves after which the target is known to be in reach.
    pub winnable: usize,
    /// The move that was played there.
    pub played: Jump,
    pub certainty: Certainty,
    /// A line to the target in its place.
    pub better: Vec<Jump>,
}

/// Bisects a lost game. `judge` is given a number of moves and the position after them, and `at_best` is what a
/// proof of its would be worth. There is no review where even the start is not known to be winnable.
pub fn find_losing_move(
    lost: &GamePoint,
    at_best: Certainty,
    mut judge: impl FnMut(usize, &Position) -> (Verdict, Vec<Jump>),
) -> Option<Review> {
    let (mut low, mut high) = (0, lost.moves.len());
    let (mut found, mut certainty) = (None, at_best);
    while low < high {
        let middle = low.midpoint(high);
        match judge(middle, &lost.position_after(middle)) {
            (Verdict::Winning(_), line) => (low, found) = (middle + 1, Some((middle, line))),
            (Verdict::Losing, _) => (high, certainty) = (middle, at_best),
            (Verdict::Unknown, _) => (high, certainty) = (middle, Certainty::Unproven),
        }
    }
    let (winnable, better) = found?;
    Some(Review { winnable, played: lost.moves[winnable], certainty, better })
}
