//! Which holes a peg can ever stand in. A few pegs on a large board use only a few of them.

use std::collections::HashMap;

use crate::peg::solver::bitboard::MAX_HOLES;
use crate::peg::{Hole, Jump, Position};

/// The position without the holes that no line of play can put a peg in. It has exactly the same lines, and keeps
/// its pattern.
///
/// A peg that lands has used up the peg that it jumped over, and all that either of them used up before. So the
/// fewest pegs that it takes to fill a hole is at least the least sum over the jumps into it, and a hole that takes
/// more pegs than the board has stays empty for good.
pub fn without_idle_holes(position: &Position) -> Position {
    // So many pegs fit no bitboard, whatever is left out.
    if position.pegs() > MAX_HOLES {
        return position.clone();
    }
    let mut changed: Vec<Hole> = position.peg_holes().collect();
    let mut cost: HashMap<Hole, usize> = changed.iter().map(|&hole| (hole, 1)).collect();
    while !changed.is_empty() {
        for hole in std::mem::take(&mut changed) {
            for jump in jumps_using(position, hole) {
                let Some((from, over)) = cost.get(&jump.from).zip(cost.get(&jump.over())) else { continue };
                let sum = from + over;
                if sum <= position.pegs() && cost.get(&jump.to).is_none_or(|&known| sum < known) {
                    cost.insert(jump.to, sum);
                    changed.push(jump.to);
                }
            }
        }
    }
    let mut reduced = position.reframed(position.width(), position.height(), |_| None);
    let pattern = position.goal().pattern().unwrap_or_default();
    for &hole in cost.keys().chain(pattern) {
        reduced.set(hole, position.state(hole));
    }
    reduced.set_goal(pattern.iter().copied());
    reduced
}

/// The board's jumps that start from `hole` or pass over it.
fn jumps_using(position: &Position, hole: Hole) -> impl Iterator<Item = Jump> + '_ {
    let starts = position.steps().iter().filter_map(move |&way| hole.step(way, 1));
    let over = starts.flat_map(|from| position.lines_from(from)).filter(move |jump| jump.over() == hole);
    position.lines_from(hole).chain(over)
}
