//! Plays on without search, where there is no time for one.

use std::collections::BinaryHeap;

use crate::peg::{Hole, Jump, Position};

/// Extends `line` until no jump is left, always by the jump that keeps the pegs closest together.
pub(super) fn finish(start: &Position, line: &mut Vec<Jump>) {
    let mut position = start.clone();
    line.iter().for_each(|&jump| position.toggle(jump));
    let rated = |position: &Position, jump: Jump| {
        let company = |hole: Hole| {
            let around = position.lattice().directions().iter().filter_map(|&way| hole.step(way, 1));
            around.filter(|&other| position.has_peg(other)).count() as i8
        };
        (company(jump.to) - company(jump.from) - company(jump.over()), jump)
    };
    let legal = position.cells().flat_map(|cell| position.jumps_from(cell.hole));
    let mut queue: BinaryHeap<(i8, Jump)> = legal.map(|jump| rated(&position, jump)).collect();
    while let Some((_, jump)) = queue.pop() {
        if !position.allows(jump) {
            continue;
        }
        position.toggle(jump);
        line.push(jump);
        // A new jump lands in a vacated hole, or involves the peg that has just landed.
        for &way in position.lattice().directions() {
            for (hole, back) in [(jump.from, 2), (jump.over(), 2), (jump.to, 1), (jump.to, 0)] {
                let new = hole.step(way, -back).and_then(|from| Jump::toward(from, way));
                queue.extend(new.filter(|&new| position.allows(new)).map(|new| rated(&position, new)));
            }
        }
    }
}
