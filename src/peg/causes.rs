//! Simple reasons for which a game is lost.

use std::collections::HashSet;
use std::fmt;

use super::solver::{Target, without_idle_holes};
use super::{Hole, Position, State, write_holes};

/// A larger board is not looked at.
const MOST_HOLES: usize = 400;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    /// These pegs can never move or be taken.
    Stranded(Vec<Hole>),
    /// No peg that is left can ever stand in this hole of the goal.
    NoPegFor(Hole),
}

impl Cause {
    /// One that keeps a game that is not over from `target`.
    pub fn find(position: &Position, target: Target) -> Option<Self> {
        if position.holes() > MOST_HOLES || position.jumps().next().is_none() {
            return None;
        }
        let goal = target.holes(position);
        // A peg moves two steps at a time.
        let could_reach = |peg: Hole, hole: Hole| (peg.column % 2, peg.row % 2) == (hole.column % 2, hole.row % 2);
        if let Some(&hole) = goal.iter().find(|&&hole| !position.peg_holes().any(|peg| could_reach(peg, hole))) {
            return Some(Self::NoPegFor(hole));
        }
        let mut stranded = never_touched(position)
            .unwrap_or_else(|| position.peg_holes().filter(|&peg| is_out_of_reach(position, peg)).collect());
        // The pegs that can move leave at least one of their own.
        let are_too_many = stranded.len() >= target.pegs();
        if matches!(target, Target::Pattern(_)) {
            stranded.retain(|peg| !goal.contains(peg));
        } else if !are_too_many {
            stranded.clear();
        }
        (!stranded.is_empty()).then_some(Self::Stranded(stranded))
    }

    pub fn holes(&self) -> &[Hole] {
        match self {
            Self::Stranded(holes) => holes,
            Self::NoPegFor(hole) => std::slice::from_ref(hole),
        }
    }
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const MOST_NAMED: usize = 4;
        match self {
            Self::Stranded(pegs) if pegs.len() == 1 => write!(f, "The peg at {} can never be taken.", pegs[0]),
            Self::Stranded(pegs) if pegs.len() <= MOST_NAMED => {
                write!(f, "The pegs at {} can never be taken.", write_holes(pegs))
            }
            Self::Stranded(_) => write!(f, "The ringed pegs can never be taken."),
            Self::NoPegFor(hole) => write!(f, "No peg that is left can land in {hole}."),
        }
    }
}

/// The pegs that no line of play touches, if the lines are few enough to try.
fn never_touched(position: &Position) -> Option<Vec<Hole>> {
    const MOST_POSITIONS: usize = 300;
    let mut untouched: Vec<Hole> = position.peg_holes().collect();
    let (mut open, mut seen) = (vec![position.clone()], HashSet::new());
    while let Some(position) = open.pop().filter(|_| !untouched.is_empty()) {
        for jump in position.jumps() {
            untouched.retain(|&peg| peg != jump.from && peg != jump.over());
            let next = position.after(jump);
            if seen.insert(next.clone()) {
                open.push(next);
            }
        }
        if seen.len() > MOST_POSITIONS {
            return None;
        }
    }
    Some(untouched)
}

/// Whether no other peg can ever come next to `peg`, which until then can neither jump nor be jumped.
fn is_out_of_reach(position: &Position, peg: Hole) -> bool {
    let neighbours = || position.steps().iter().filter_map(|&step| peg.step(step, 1));
    if neighbours().any(|hole| position.has_peg(hole)) {
        return false;
    }
    let mut others = position.clone();
    others.set(peg, Some(State::Empty));
    others.set_goal([]);
    let in_reach = without_idle_holes(&others);
    neighbours().all(|hole| in_reach.state(hole).is_none())
}
