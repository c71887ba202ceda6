//! The legal jumps of a game, kept up to date so that no move costs a scan of the board.

use crate::peg::{Hole, Jump, Position};

/// How many jumps start in each place, summed in a Fenwick tree so that the n-th is quick to find.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OpenJumps {
    /// The number of legal jumps from each place, in reading order.
    from_place: Vec<u8>,
    /// The Fenwick tree. It sums blocks of places, which keeps the tree of a huge board in the processor's cache.
    tree: Vec<u32>,
    total: usize,
}

/// The number of places in each block that the tree sums.
const BLOCK: usize = 32;

impl OpenJumps {
    pub fn new(position: &Position) -> Self {
        let blocks = position.area().div_ceil(BLOCK).next_power_of_two();
        let mut open = Self { from_place: vec![0; position.area()], tree: vec![0; blocks + 1], total: 0 };
        for cell in position.cells() {
            open.recount(position, cell.hole);
        }
        open
    }

    pub fn count(&self) -> usize {
        self.total
    }

    /// Updates the counts after `jump` was played or taken back.
    pub fn refresh(&mut self, position: &Position, jump: Jump) {
        for changed in jump.holes() {
            self.recount(position, changed);
            for &direction in position.steps() {
                // A peg further along is affected only if it stands next to the changed hole or to a peg.
                let Some(near) = changed.step(direction, 1).filter(|&near| position.has_peg(near)) else { continue };
                self.recount(position, near);
                if let Some(far) = near.step(direction, 1) {
                    self.recount(position, far);
                }
            }
        }
    }

    /// Counts the jumps from one hole again, and carries any change into the tree and the total.
    fn recount(&mut self, position: &Position, from: Hole) {
        let Some(place) = position.index(from) else { return };
        let count = if position.has_peg(from) { position.open_jumps_from(from).count() as u8 } else { 0 };
        let change = i32::from(count) - i32::from(std::mem::replace(&mut self.from_place[place], count));
        if change == 0 {
            return;
        }
        self.total = self.total.wrapping_add_signed(change as isize);
        let mut node = place / BLOCK + 1;
        while let Some(sum) = self.tree.get_mut(node) {
            *sum = sum.wrapping_add_signed(change);
            node += node & node.wrapping_neg();
        }
    }

    /// The legal jump at `rank` in reading order. The tree finds its block, and a scan of that block finds its place.
    pub fn nth(&self, position: &Position, mut rank: usize) -> Option<Jump> {
        let mut block = 0;
        let mut stride = (self.tree.len() - 1) / 2;
        while stride > 0 {
            if let Some(rest) = rank.checked_sub(self.tree[block + stride] as usize) {
                rank = rest;
                block += stride;
            }
            stride /= 2;
        }
        for (place, &count) in self.from_place.iter().enumerate().skip(block * BLOCK).take(BLOCK) {
            match rank.checked_sub(count.into()) {
                Some(rest) => rank = rest,
                None => return position.open_jumps_from(position.hole_at(place)).nth(rank),
            }
        }
        None
    }
}
