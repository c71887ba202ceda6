//! How good a finish is: its score, the par that it is measured by, and its stars.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::goal::Goal;
use crate::peg::solver::Target;
use crate::peg::{PegSolitaire, Position};

/// How a game ended. A lesser score is better: the goal counts first, then the pegs, then the chains.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    pub pegs: usize,
    pub chains: usize,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub in_goal: bool,
}

impl Score {
    pub fn of(game: &PegSolitaire) -> Self {
        Self { pegs: game.pegs(), chains: game.chains(), in_goal: game.is_perfect() }
    }

    /// Whether this is a result at all. A game that misses its pattern has none, however few pegs it leaves.
    pub fn counts_toward(self, goal: &Goal) -> bool {
        self.in_goal || goal.counts_pegs()
    }

    /// The finish of a game from `start` with this score, as a target to search for.
    pub fn target(self, start: &Position) -> Target {
        if self.in_goal { Target::goal_of(start) } else { None }.unwrap_or(Target::Pegs(self.pegs))
    }

    /// The part of the score that is compared before the chains. A lesser finish is better.
    pub fn finish(self) -> (bool, usize) {
        (!self.in_goal, self.pegs)
    }
}

impl Ord for Score {
    fn cmp(&self, other: &Self) -> Ordering {
        (self.finish(), self.chains).cmp(&(other.finish(), other.chains))
    }
}

impl PartialOrd for Score {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// How hard a better score than a par's has been looked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Searched {
    No,
    Briefly,
    Thoroughly,
    /// It is proven that no better score exists.
    Proven,
}

/// The best score that is known from a start. Prints as `Par: 18` where that is proven, and else as `Record: 22`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Par {
    pub score: Score,
    pub searched: Searched,
}

impl Par {
    pub fn is_proven(self) -> bool {
        self.searched == Searched::Proven
    }

    /// Whether a shorter line could make par, in a `game` whose best line so far has par's finish but a longer `score`.
    pub fn may_be_made(self, game: &PegSolitaire, score: Score) -> bool {
        score.finish() == self.score.finish() && score.chains > self.score.chains && game.chains() <= self.score.chains
    }

    /// What two findings on one start add up to.
    pub fn merged(self, other: Self) -> Self {
        Self { score: self.score.min(other.score), searched: self.searched.max(other.searched) }
    }
}

/// What a star is given for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Star {
    /// The game left no more pegs than par does.
    BestFinish,
    /// The game ended in the goal hole or the goal pattern.
    Goal,
    /// The game made par in chains as well.
    Chains,
}

/// The stars that a start offers, each with whether `score` earns it. There is none for a goal hole that cannot be
/// reached, and none for the pegs of a pattern.
pub fn stars(score: Score, start: &Position, par: Option<Par>) -> Vec<(Star, bool)> {
    let for_pegs = (Star::BestFinish, score.in_goal || score.pegs <= par.map_or(1, |par| par.score.pegs));
    let for_goal = (Star::Goal, score.in_goal);
    let makes_par = par.is_some_and(|par| score <= par.score);
    let goal_is_out_of_reach = par.is_some_and(|par| par.is_proven() && !par.score.in_goal);
    match start.goal() {
        Goal::Pattern(_) => vec![for_goal, (Star::Chains, score.in_goal && makes_par)],
        Goal::Hole(_) if !goal_is_out_of_reach => vec![for_pegs, for_goal, (Star::Chains, makes_par)],
        Goal::Hole(_) | Goal::BestFinish => vec![for_pegs, (Star::Chains, makes_par)],
    }
}
