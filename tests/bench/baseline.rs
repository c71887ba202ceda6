//! The plain way to solve a board: depth-first search with a set of visited positions.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use parlour::peg::{Hole, Jump, Position, State};

pub const CAP: Duration = Duration::from_millis(500);

struct Search {
    /// The two pegs that a jump needs, and the hole that it lands in.
    jumps: Vec<(u128, u128)>,
    seen: HashSet<u128>,
    enough: u32,
    finish: u128,
    until: Instant,
}

/// Whether it reaches `enough` pegs, or has tried everything, within the cap. Boards over 128 holes are not tried.
pub fn finishes(position: &Position, enough: usize, finish: Option<Hole>) -> Option<bool> {
    let holes: Vec<Hole> = (position.holes() <= 128).then(|| position.cells().map(|cell| cell.hole).collect())?;
    let bit = |hole| 1_u128 << holes.binary_search(&hole).unwrap();
    let into = |&to: &Hole| {
        let full = position.full_but_for(to).unwrap();
        holes.iter().flat_map(|&from| full.jumps_from(from)).collect::<Vec<Jump>>()
    };
    let jumps = holes.iter().flat_map(into).map(|jump| (bit(jump.from) | bit(jump.over()), bit(jump.to))).collect();
    let mut search = Search {
        jumps,
        seen: HashSet::new(),
        enough: enough as u32,
        finish: finish.map_or(u128::MAX, bit),
        until: Instant::now() + CAP,
    };
    Some(
        search
            .visit(position.cells().filter(|cell| cell.state == State::Peg).map(|cell| bit(cell.hole)).sum())
            .is_some(),
    )
}

impl Search {
    fn visit(&mut self, pegs: u128) -> Option<bool> {
        if pegs.count_ones() <= self.enough && pegs & self.finish != 0 {
            return Some(true);
        }
        if !self.seen.insert(pegs) {
            return Some(false);
        }
        if self.seen.len().is_multiple_of(4096) && Instant::now() > self.until {
            return None;
        }
        for index in 0..self.jumps.len() {
            let (needed, landing) = self.jumps[index];
            if pegs & (needed | landing) == needed && self.visit(pegs ^ needed ^ landing)? {
                return Some(true);
            }
        }
        Some(false)
    }
}
