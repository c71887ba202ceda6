//! Finds simple reasons for which a game is lost, in terms that a player can check on the board.
//!
//! The solver proves a loss by search, which explains nothing. Two cheap arguments often do. Each is sound but not
//! complete: a cause that is found is true, and many lost games have none.
//!
//! The first is about parity. A jump changes a peg's column and row by 0 or 2, so a peg stays among the holes whose
//! column and row are odd or even as its own are. A hole of the goal can never be filled once no such peg is left.
//!
//! The second is about stranded pegs, which can never jump or be jumped. Where few positions can be reached, all are
//! tried. Otherwise a peg is stranded if no other peg can ever come next to it. Stranded pegs lose the game if they lie
//! outside a goal pattern or, for any other target, if they alone are as many as may be left.

use std::collections::HashSet;

use crate::peg::solver::{Target, without_idle_holes};
use crate::peg::{Hole, Position, State};

/// The most holes of a board on which a cause is sought.
const MOST_HOLES: usize = 400;

/// A reason for which a game can no longer reach its target. Prints as a sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    /// These pegs can never move or be taken.
    Stranded(Vec<Hole>),
    /// No peg that is left can ever stand in this hole of the goal.
    NoPegFor(Hole),
}

impl Cause {
    /// Finds a reason for which `position` cannot reach `target`. A game that is over is given none.
    pub fn find(position: &Position, target: Target) -> Option<Self> {
        if position.holes() > MOST_HOLES || position.jumps().next().is_none() {
            return None;
        }
        let goal = target.holes(position);
        // A peg moves two steps at a time, so its column and its row each keep their parity.
        let could_reach = |peg: Hole, hole: Hole| (peg.column % 2, peg.row % 2) == (hole.column % 2, hole.row % 2);
        if let Some(&hole) = goal.iter().find(|&&hole| !position.peg_holes().any(|peg| could_reach(peg, hole))) {
            return Some(Self::NoPegFor(hole));
        }
        let mut stranded = never_touched(position)
            .unwrap_or_else(|| position.peg_holes().filter(|&peg| is_out_of_reach(position, peg)).collect());
        // The pegs that can move leave at least one peg more, beside the stranded ones.
        let are_too_many = stranded.len() >= target.pegs();
        if matches!(target, Target::Pattern(_)) {
            stranded.retain(|peg| !goal.contains(peg));
        } else if !are_too_many {
            stranded.clear();
        }
        (!stranded.is_empty()).then_some(Self::Stranded(stranded))
    }

    /// The holes to mark on the board when the cause is shown.
    pub fn holes(&self) -> &[Hole] {
        match self {
            Self::Stranded(holes) => holes,
            Self::NoPegFor(hole) => std::slice::from_ref(hole),
        }
    }
}

/// The pegs that no line of play touches, if the lines are few enough to try.
fn never_touched(position: &Position) -> Option<Vec<Hole>> {
    const MOST_POSITIONS: usize = 300;
    let mut untouched: Vec<Hole> = position.peg_holes().collect();
    let mut open = vec![position.clone()];
    let mut seen = HashSet::new();
    while !untouched.is_empty()
        && let Some(position) = open.pop()
    {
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
