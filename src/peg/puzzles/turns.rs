//! A puzzle turned and mirrored, which is still the same puzzle.

use crate::peg::solver::symmetries;
use crate::peg::{Hole, Position};
use crate::random::keyed;

/// The puzzle under each turn and flip that keeps its board, itself first. The goal goes with the pegs.
pub fn images(puzzle: &Position) -> Vec<Position> {
    let holes: Vec<Hole> = puzzle.cells().map(|cell| cell.hole).collect();
    let image = |map: Vec<usize>| {
        let mut image = puzzle.clone();
        for (&hole, &to) in holes.iter().zip(&map) {
            image.set(holes[to], puzzle.state(hole));
        }
        let goal = holes.iter().zip(&map).filter(|(hole, _)| puzzle.goal_holes().contains(hole));
        image.set_goal(goal.map(|(_, &to)| holes[to]));
        image
    };
    symmetries(puzzle).into_iter().map(image).collect()
}

/// A hash of a board and its pegs that is the same however they are turned or mirrored. Records keep it, so it must not
/// change. The goal is left out, since the same pegs with another goal would not feel new.
pub fn fingerprint(puzzle: &Position) -> u64 {
    let of_image = |image: &Position| {
        image.cells().fold(image.lattice() as u64, |bits, cell| {
            let place = (u64::from(cell.hole.row) << u16::BITS) + u64::from(cell.hole.column);
            keyed(bits, 2 * place + u64::from(image.has_peg(cell.hole)))
        })
    };
    images(puzzle).iter().map(of_image).min().unwrap_or(0)
}
