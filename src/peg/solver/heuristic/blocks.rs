//! Clears a large board a block at a time, each by a beam search of the window around it.
//!
//! One beam over a whole large board does badly, since its positions differ in only a few places while mistakes pile up
//! everywhere. But jumps are local, so the board can be cleared the way people do it, in small blocks. Each block is
//! searched within a window a little larger than itself, for the jumps that empty it and least disturb the pegs that
//! are due later.
//!
//! `block_order` leads the blocks inward to a small core, which the full solver finishes. The work grows only in
//! proportion to the board. On a regular board the same few windows come up again and again, so their solutions are
//! remembered.
//!
//! Nothing guarantees that a block can be emptied. So there are several *plans*, which start from different corners and
//! use ever wider beams, and the caller keeps the best line.

use std::collections::HashMap;

use super::beam::{Beam, Costs};
use super::block_order;
use super::block_order::{Area, coordinates};
use crate::Watch;
use crate::peg::solver::bitboard::{Bits, Layout};
use crate::peg::{Hole, Jump, Position, State};

/// How many different plans there are: four corners to start from, at ever wider beams.
pub const PLANS: usize = 16;
const CORNERS: usize = 4;
const FIRST_WIDTH: usize = 32;
/// How far a window reaches beyond its block. The largest has 99 holes.
const MARGIN: i32 = 3;
const WINDOW_WORDS: usize = 2;

/// When a hole of the window is due to be empty.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Due {
    /// The hole is in this block or an earlier one.
    Now,
    /// The hole is in the next block.
    Next,
    /// The hole is in a block after the next.
    Later,
}

/// All that a window's solution depends on: its width, and the state of each place and when it is due.
type WindowKey = (i32, Vec<Option<(State, Due)>>);

/// A board that is being cleared, and the jumps so far.
struct Clearing {
    position: Position,
    line: Vec<Jump>,
    /// For each place, the number of its block in the order of clearing.
    turns: Vec<u32>,
    /// The jumps for each window solved so far. A full board shows the same few windows again and again.
    solved: HashMap<WindowKey, Vec<Jump>>,
    width: usize,
}

/// How much wider than the first plan's this plan's beams are, in doublings.
pub fn doublings(plan: usize) -> usize {
    plan / CORNERS
}

/// Clears `start` by one `plan`, and returns the line, which may stop where jumps are left. `solve_core` is given the
/// last few holes as a board of their own, whose goal is the finish if that lies among them.
pub fn run(
    start: &Position,
    finish: &[Hole],
    plan: usize,
    solve_core: impl Fn(&Position) -> Vec<Jump>,
    watch: &dyn Watch,
) -> Vec<Jump> {
    const ROOM_AROUND_CORE: i32 = 1;
    let pegs = start.peg_holes();
    let Some(area) = Area::around(pegs.chain(finish.iter().copied())) else { return Vec::new() };
    let centre = match Area::around(finish.iter().copied()) {
        Some(end) => [0, 1].map(|axis| end.low[axis].midpoint(end.high[axis] - 1)),
        None => [0, 1].map(|axis| area.low[axis].midpoint(area.high[axis])),
    };
    let (blocks, core) = block_order::plan(start, area, centre, [plan & 1 != 0, plan & 2 != 0]);
    let mut turns = vec![0; start.area()];
    for (turn, block) in blocks.iter().chain([&core]).enumerate() {
        for place in block.places().filter_map(|hole| start.index(hole)) {
            turns[place] = turn as u32;
        }
    }
    let width = FIRST_WIDTH << doublings(plan);
    let mut clearing = Clearing { position: start.clone(), line: Vec::new(), turns, solved: HashMap::new(), width };
    for (turn, &block) in blocks.iter().enumerate() {
        if watch.stopped() {
            return clearing.line;
        }
        clearing.clear(block, turn as u32);
    }
    let window = core.widened(ROOM_AROUND_CORE, start);
    let mut core = window.crop(&clearing.position);
    core.set_goal(finish.iter().filter_map(|hole| hole.shifted(-window.low[0], -window.low[1])));
    if core.goal_holes().len() < finish.len() {
        core.set_goal([]);
    }
    clearing.play(window, &solve_core(&core));
    clearing.line
}

impl Clearing {
    /// Plays `jumps`, which are in the coordinates of `window`.
    fn play(&mut self, window: Area, jumps: &[Jump]) {
        for jump in jumps {
            self.play_one(Jump { from: window.absolute(jump.from), to: window.absolute(jump.to) });
        }
    }

    fn play_one(&mut self, jump: Jump) {
        self.position.toggle(jump);
        self.line.push(jump);
    }

    /// Empties `block`, which is number `turn` in the order, as far as a search of its window can.
    fn clear(&mut self, block: Area, turn: u32) {
        // Irregular boards repeat no window, and must not fill the memory.
        const MOST_REMEMBERED: usize = 20_000;
        let window = block.widened(MARGIN, &self.position);
        if window.places().all(|hole| self.position.state(hole) != Some(State::Empty)) {
            self.bring_gap_to(block);
        }
        let describe = |hole: Hole| {
            let due = match self.turns[self.position.index(hole)?].saturating_sub(turn) {
                0 => Due::Now,
                1 => Due::Next,
                _ => Due::Later,
            };
            Some((self.position.state(hole)?, due))
        };
        let key = (window.extent(0), window.places().map(describe).collect::<Vec<_>>());
        let jumps = self.solved.get(&key).cloned().unwrap_or_else(|| {
            let due: Vec<Due> = key.1.iter().flatten().map(|&(_, due)| due).collect();
            let jumps = clear_window(&window.crop(&self.position), &due, self.width);
            if self.solved.len() < MOST_REMEMBERED {
                self.solved.insert(key, jumps.clone());
            }
            jumps
        });
        self.play(window, &jumps);
    }

    /// Brings an empty hole to a block that has none near it, by a run of jumps away from the block.
    fn bring_gap_to(&mut self, block: Area) {
        let holes = block.places().filter(|&hole| self.position.state(hole).is_some());
        let Some(target) = holes.last().map(coordinates) else { return };
        // Straight runs leave trails that repeat, and are easy to clear.
        let distance = |hole: Hole| {
            let [columns, rows] = [0, 1].map(|axis| (coordinates(hole)[axis] - target[axis]).abs());
            (columns + rows, rows)
        };
        let empty = self.position.cells().filter(|cell| cell.state == State::Empty).map(|cell| cell.hole);
        let into = |position: &Position, to: Hole| {
            let jumps = position.steps().iter().filter_map(|&way| Some(Jump { from: to.step(way, 2)?, to }));
            jumps
                .filter(|&jump| position.allows(jump) && distance(jump.from) < distance(to))
                .min_by_key(|jump| distance(jump.from))
        };
        let mut next = empty.filter_map(|hole| into(&self.position, hole)).min_by_key(|jump| distance(jump.from));
        while let Some(jump) = next {
            self.play_one(jump);
            let (steps_away, _) = distance(jump.from);
            next = if steps_away > 2 { into(&self.position, jump.from) } else { None };
        }
    }
}

/// The jumps that best empty the holes that are due now, and least spoil the rest.
fn clear_window(window: &Position, due: &[Due], width: usize) -> Vec<Jump> {
    // Clearing a block may cost this many pegs from outside it.
    const SPARE_JUMPS: usize = 5;
    const WIDENINGS: [usize; 3] = [1, 4, 16];
    let layout = Layout::<WINDOW_WORDS>::new(window);
    let start = layout.pegs(window);
    let to_clear = Bits::of((0..due.len()).filter(|&hole| due[hole] == Due::Now));
    let weight = |due: &Due| match due {
        Due::Now => 1,
        Due::Next => 0,
        Due::Later => -1,
    };
    let costs = Costs { weights: due.iter().map(weight).collect(), pair_reward: 1 };
    // Lines rank by the pegs that they leave to clear, and then by their cost.
    let mut best_rank = ((start & to_clear).count(), 0);
    let mut best_line = Vec::new();
    for widening in WIDENINGS {
        if best_rank.0 == 0 {
            break;
        }
        let mut beam = Beam::new(&layout, start, &costs);
        for _ in 0..(start & to_clear).count() + SPARE_JUMPS {
            if !beam.step(width * widening) {
                break;
            }
            let ranks = beam.nodes().iter().map(|node| ((node.pegs & to_clear).count(), node.cost));
            if let Some((rank, index)) = ranks.zip(0..).min().filter(|&(rank, _)| rank < best_rank) {
                best_rank = rank;
                best_line = beam.line(index);
            }
        }
        if beam.exhaustive {
            break;
        }
    }
    best_line
}
