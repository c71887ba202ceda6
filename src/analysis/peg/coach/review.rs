//! Where a lost game went wrong.

use crate::analysis::peg::GamePoint;
use crate::peg::solver::Verdict;
use crate::peg::{Jump, Position};

/// What is proven of the move that a review names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Certainty {
    /// The move lost the game.
    Proven,
    /// The move gave up this finish, which is the best one known. Par may be lower still, and so lost earlier.
    FinishUnproven { pegs: usize },
    /// No win is known after the move, but none is ruled out.
    Unproven,
}

/// The move that lost a game, and what could have been played instead.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    /// The most moves after which the target is known to be in reach.
    pub winnable: usize,
    /// The move that was played in the last winnable position.
    pub played: Jump,
    pub certainty: Certainty,
    /// A line to the target from the last winnable position.
    pub better: Vec<Jump>,
}

/// Finds the move that lost a game, by bisection.
///
/// Every position before a winnable one is winnable too, so a lost game is a run of winnable positions and then a run
/// of lost ones, and the losing move joins the two. `judge` is given a number of moves and the position after them, and
/// returns a verdict with its line.
///
/// An unknown verdict is treated as a loss, so that the review always ends on a position with a winning line to show.
/// The certainty comes from the position just after that one: it is `at_best` if that position is proven lost, and
/// unproven otherwise. There is no review if no position that was tried is known to be winnable.
pub fn find_losing_move(
    lost: &GamePoint,
    at_best: Certainty,
    mut judge: impl FnMut(usize, &Position) -> (Verdict, Vec<Jump>),
) -> Option<Review> {
    // The positions before `low` are winnable, and the one at `high` is lost or unknown.
    let mut low = 0;
    let mut high = lost.moves.len();
    let mut found = None;
    let mut certainty = at_best;
    while low < high {
        let middle = low.midpoint(high);
        match judge(middle, &lost.position_after(middle)) {
            (Verdict::Winning(_), line) => {
                low = middle + 1;
                found = Some((middle, line));
            }
            (Verdict::Losing, _) => {
                high = middle;
                certainty = at_best;
            }
            (Verdict::Unknown, _) => {
                high = middle;
                certainty = Certainty::Unproven;
            }
        }
    }
    let (winnable, better) = found?;
    Some(Review { winnable, played: lost.moves[winnable], certainty, better })
}
