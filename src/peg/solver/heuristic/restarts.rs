//! Repeated beam searches, each with other weights, that learn where pegs get stranded.
//!
//! No one set of weights suits every board, so each attempt draws its own below these ceilings.
//! The unit is the reward for two neighbouring pegs.

use super::beam::{Beam, Costs};
use crate::peg::solver::bitboard::{Bits, Layout};
use crate::peg::solver::exact::parity::possible_finishes;
use crate::peg::{Hole, Jump, Position};
use crate::{Random, Watch};

const UNIT: f32 = 256.0;
/// For each step that a peg stands from the focus.
const MOST_PULL: f32 = 1.0;
/// For a peg that nothing can jump over.
const MOST_AWKWARD: f32 = 3.0;
/// The share of that which its helpers are worth keeping for, in one attempt out of three.
const HELPER_SHARE: f32 = 0.5;
const MOST_NOISE: f32 = 0.1;
/// For a hole in which the last attempt left a peg, and what stays of that an attempt later.
const BLAME: f32 = 1.2;
const BLAME_KEPT: f32 = 0.9;

pub struct Attempt {
    pub line: Vec<Jump>,
    /// No line is longer.
    pub exhaustive: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    Ordinary,
    /// No jump passes over this hole, so its peg must leave by itself.
    Awkward,
    /// An awkward peg can leave over this hole.
    Helper,
}

pub struct Restarts<'a, const N: usize> {
    layout: &'a Layout<N>,
    start: Bits<N>,
    finish: Option<usize>,
    /// Where the last peg may stand.
    finishes: Vec<usize>,
    roles: Vec<Role>,
    blame: Vec<f32>,
    random: Random,
}

impl<'a, const N: usize> Restarts<'a, N> {
    pub fn new(layout: &'a Layout<N>, position: &Position, finish: Option<Hole>) -> Self {
        let mut roles = vec![Role::Awkward; layout.holes.len()];
        for line in &layout.lines {
            roles[line.over] = Role::Ordinary;
        }
        for line in &layout.lines {
            if roles[line.from] == Role::Awkward {
                roles[line.over] = Role::Helper;
            }
        }
        Self {
            layout,
            start: layout.pegs(position),
            finish: finish.and_then(|hole| layout.number(hole)),
            finishes: possible_finishes(position).into_iter().filter_map(|hole| layout.number(hole)).collect(),
            roles,
            blame: vec![0.0; layout.holes.len()],
            random: Random::new(0),
        }
    }

    fn costs(&mut self) -> Costs {
        let point = |hole: usize| self.layout.lattice.point(self.layout.holes[hole]);
        let pegs = self.start.count() as f32;
        let centre =
            self.start.ones().map(point).fold([0.0; 2], |sum, at| [sum[0] + at[0] / pegs, sum[1] + at[1] / pegs]);
        // One attempt in three heads for a possible finish, and the others for the middle.
        let chosen = self.finishes.get(self.random.below(3 * self.finishes.len())).copied();
        let focus = self.finish.or(chosen).map_or(centre, point);
        let (pull, awkward) = (MOST_PULL * self.random.share(), MOST_AWKWARD * self.random.share());
        let helper = if self.random.below(3) == 0 { -awkward * HELPER_SHARE } else { 0.0 };
        let weights = (0..self.layout.holes.len()).map(|hole| {
            let [across, down] = [0, 1].map(|axis| point(hole)[axis] - focus[axis]);
            let by_role = match self.roles[hole] {
                Role::Ordinary => 0.0,
                Role::Awkward => awkward,
                Role::Helper => helper,
            };
            let by_place = pull * (across * across + down * down).sqrt();
            ((by_place + by_role + self.blame[hole] + MOST_NOISE * self.random.share()) * UNIT) as i32
        });
        Costs { weights: weights.collect(), bond: UNIT as i32 }
    }

    /// One beam search. With a finish, the line ends there if it can.
    pub fn attempt(&mut self, width: usize, watch: &dyn Watch) -> Attempt {
        let mut beam = Beam::new(self.layout, self.start, &self.costs());
        let mut stopped = false;
        while !stopped && beam.step(width) {
            stopped = watch.stopped();
        }
        let last = beam.nodes();
        for blame in &mut self.blame {
            *blame *= BLAME_KEPT;
        }
        for hole in last.iter().flat_map(|node| node.pegs.ones()) {
            self.blame[hole] += BLAME / last.len() as f32;
        }
        let on_target = last.iter().position(|node| node.pegs == Bits::of(self.finish));
        Attempt { line: beam.line(on_target.unwrap_or(0)), exhaustive: beam.exhaustive && !stopped }
    }
}
