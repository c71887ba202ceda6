//! What a search looks for, and why it may end without it.

use std::borrow::Cow;

use crate::peg::rules::goal::Goal;
use crate::peg::{Hole, Jump, Position};

/// What counts as a win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    /// A win leaves this many pegs, anywhere.
    Pegs(usize),
    /// A win leaves one peg, in this hole.
    Hole(Hole),
    /// A win leaves the position's goal pattern, which has this many pegs.
    Pattern(usize),
}

impl Target {
    /// The position's goal hole or pattern.
    pub fn goal_of(position: &Position) -> Option<Self> {
        position.goal().hole().map(Self::Hole).or(Self::pattern_of(position))
    }

    /// The position's goal pattern.
    pub fn pattern_of(position: &Position) -> Option<Self> {
        match position.goal() {
            Goal::Pattern(holes) => Some(Self::Pattern(holes.len())),
            Goal::BestFinish | Goal::Hole(_) => None,
        }
    }

    /// What a search that is given `goal` must end in: that hole, or else the position's pattern, if it has one.
    pub fn to_end_in(position: &Position, goal: Option<Self>) -> Option<Self> {
        goal.filter(|goal| goal.hole().is_some()).or(Self::pattern_of(position))
    }

    /// The pegs that a win leaves.
    pub fn pegs(self) -> usize {
        match self {
            Self::Pegs(pegs) | Self::Pattern(pegs) => pegs,
            Self::Hole(_) => 1,
        }
    }

    /// The hole that a win ends in, if that matters.
    pub fn hole(self) -> Option<Hole> {
        match self {
            Self::Pegs(_) | Self::Pattern(_) => None,
            Self::Hole(hole) => Some(hole),
        }
    }

    /// The holes that a win from `position` ends in. There are none where that does not matter.
    pub fn holes(self, position: &Position) -> Vec<Hole> {
        match self {
            Self::Pegs(_) => Vec::new(),
            Self::Hole(hole) => vec![hole],
            Self::Pattern(_) => position.goal_holes().to_vec(),
        }
    }

    /// Whether `line`, played from `start`, ends on this target.
    pub fn is_reached(self, start: &Position, line: &[Jump]) -> bool {
        let pegs_left = start.pegs() - line.len();
        match self {
            Self::Pegs(pegs) => pegs_left <= pegs,
            Self::Hole(hole) => pegs_left == 1 && line.last().map_or(start.has_peg(hole), |jump| jump.to == hole),
            Self::Pattern(pegs) => pegs_left == pegs && start.after_line(line).goal_stands(),
        }
    }
}

/// Whether a position can still reach its target.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The target can be reached, in this many ways if they have been counted.
    Winning(Option<u128>),
    /// The target is proven to be out of reach.
    Losing,
    /// No line to the target has been found, and none is ruled out.
    Unknown,
}

impl Verdict {
    /// The verdict that a line and a proof give.
    pub fn of(is_reached: bool, is_ruled_out: bool) -> Self {
        match (is_reached, is_ruled_out) {
            (true, _) => Self::Winning(None),
            (false, true) => Self::Losing,
            (false, false) => Self::Unknown,
        }
    }
}

/// Why an exhaustive search ended early.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Halt {
    /// The watch stopped the search.
    Stopped,
    /// The search would not fit its memory limit.
    Memory,
}

/// Cuts off the jumps that would run past the goal pattern.
pub(super) fn stop_at_pattern(start: &Position, line: &mut Vec<Jump>) {
    if let Some(pattern) = Target::pattern_of(start)
        && let Some(jumps) = start.pegs().checked_sub(pattern.pegs())
        && line.get(..jumps).is_some_and(|line| pattern.is_reached(start, line))
    {
        line.truncate(jumps);
    }
}

/// The position for a search that does not aim at its pattern, and so must not be stopped by it.
pub(super) fn without_pattern(position: &Position) -> Cow<'_, Position> {
    let mut plain = Cow::Borrowed(position);
    if let Goal::Pattern(_) = position.goal() {
        plain.to_mut().set_goal([]);
    }
    plain
}
