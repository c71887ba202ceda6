//! What a search has found.

use super::target::{Target, Verdict};
use crate::peg::{Hole, Jump, Position, count_chains};

/// The best line that a search found, and what it proved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    /// The jumps, up to the end of the game.
    pub moves: Vec<Jump>,
    /// The number of pegs that the jumps leave.
    pub pegs_left: usize,
    /// No line leaves fewer pegs than this.
    pub at_least: usize,
    /// Whether it is proven that no line leaves fewer pegs.
    pub proven: bool,
    /// What was sought, unless that was just the best finish.
    pub target: Option<Target>,
    /// Whether the line reaches what was sought, or no line does, or neither is known.
    pub verdict: Verdict,
    /// The number of chains that the line adds to the game. The peg that has just landed goes on at no cost.
    pub chains: usize,
    /// No line to so good a finish adds fewer chains than this. Only the search for the fewest chains raises it above 0.
    pub chains_at_least: usize,
}

/// What a search is to find.
#[derive(Clone, Copy)]
pub(super) struct Question<'a> {
    pub position: &'a Position,
    /// Where the last jump before `position` landed.
    pub in_hand: Option<Hole>,
    pub target: Option<Target>,
}

impl Question<'_> {
    /// The solution that a line and a bound make. `is_refuted` says that the target is out of reach, where the bound
    /// alone does not.
    pub fn answer(self, moves: Vec<Jump>, at_least: usize, is_refuted: bool) -> Solution {
        let pegs_left = self.position.pegs() - moves.len();
        let proven = pegs_left <= at_least;
        let verdict = match self.target {
            Some(target) => {
                Verdict::of(target.is_reached(self.position, &moves), is_refuted || at_least > target.pegs())
            }
            None => Verdict::of(proven, false),
        };
        let chains = count_chains(self.in_hand, &moves);
        Solution { moves, pegs_left, at_least, proven, target: self.target, verdict, chains, chains_at_least: 0 }
    }
}

impl Solution {
    /// Whether a target was sought, and the line does not end on it.
    pub fn misses_target(&self) -> bool {
        self.target.is_some() && !matches!(self.verdict, Verdict::Winning(_))
    }

    /// Whether it is proven that the line reaches what was sought, and that none does so in fewer chains.
    pub fn is_shortest(&self) -> bool {
        matches!(self.verdict, Verdict::Winning(_)) && self.chains <= self.chains_at_least
    }
}
