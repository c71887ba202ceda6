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
/// For a peg that stands in the goal pattern.
const MOST_KEEP: f32 = 2.0;
const MOST_NOISE: f32 = 0.1;
/// For a hole in which the last attempt left a peg, and what stays of that an attempt later.
const BLAME: f32 = 1.2;
const BLAME_KEPT: f32 = 0.9;

pub struct Attempt {
    pub line: Vec<Jump>,
    /// It tried everything: no line reaches the end unless this one does, and with no pattern none is longer.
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
    /// The holes to end in, if that matters.
    end: Bits<N>,
    /// Whether it plays the complements, from the end to the start.
    is_backward: bool,
    /// Where the last peg may stand.
    finishes: Vec<usize>,
    roles: Vec<Role>,
    blame: Vec<f32>,
    random: Random,
}

impl<'a, const N: usize> Restarts<'a, N> {
    pub fn new(layout: &'a Layout<N>, position: &Position, finish: &[Hole]) -> Self {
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
            end: layout.bits(finish),
            is_backward: false,
            finishes: possible_finishes(position).into_iter().filter_map(|hole| layout.number(hole)).collect(),
            roles,
            blame: vec![0.0; layout.holes.len()],
            random: Random::new(0),
        }
    }

    /// The same problem from its other end. A jump that is taken back is an ordinary jump on the complement.
    pub fn backward(self) -> Self {
        let full = self.layout.full;
        Self { start: self.end ^ full, end: self.start ^ full, is_backward: true, ..self }
    }

    fn costs(&mut self) -> Costs {
        let point = |hole: usize| self.layout.lattice.point(self.layout.holes[hole]);
        let pegs = self.start.count() as f32;
        let centre =
            self.start.ones().map(point).fold([0.0; 2], |sum, at| [sum[0] + at[0] / pegs, sum[1] + at[1] / pegs]);
        // One attempt in three heads for a possible finish, and the others for the middle.
        let chosen = self.finishes.get(self.random.below(3 * self.finishes.len())).copied();
        let mut foci: Vec<[f32; 2]> = self.end.ones().map(point).collect();
        let is_pattern = foci.len() > 1;
        if foci.is_empty() {
            foci.push(chosen.map_or(centre, point));
        }
        let (pull, awkward) = (MOST_PULL * self.random.share(), MOST_AWKWARD * self.random.share());
        let helper = if self.random.below(3) == 0 { -awkward * HELPER_SHARE } else { 0.0 };
        let keep = if is_pattern { MOST_KEEP * self.random.share() } else { 0.0 };
        let bond = if is_pattern { self.random.share() } else { 1.0 };
        let weights = (0..self.layout.holes.len()).map(|hole| {
            let distance = |focus: &[f32; 2]| (point(hole)[0] - focus[0]).hypot(point(hole)[1] - focus[1]);
            let by_role = match self.roles[hole] {
                Role::Awkward if is_pattern && self.end.has(hole) => -keep - awkward,
                _ if is_pattern && self.end.has(hole) => -keep,
                Role::Ordinary => 0.0,
                Role::Awkward => awkward,
                Role::Helper => helper,
            };
            let by_place = pull * foci.iter().map(distance).fold(f32::MAX, f32::min);
            ((by_place + by_role + self.blame[hole] + MOST_NOISE * self.random.share()) * UNIT) as i32
        });
        Costs { weights: weights.collect(), bond: (bond * UNIT) as i32 }
    }

    /// One beam search. With an end, the line stops there if it can. A backward one gives a line only if it does.
    pub fn attempt(&mut self, width: usize, watch: &dyn Watch) -> Attempt {
        let mut beam = Beam::new(self.layout, self.start, &self.costs());
        let mut stopped = false;
        for _ in self.end.count()..self.start.count() {
            if stopped || !beam.step(width) {
                break;
            }
            stopped = watch.stopped();
        }
        let last = beam.nodes();
        for blame in &mut self.blame {
            *blame *= BLAME_KEPT;
        }
        let pattern = if self.end.count() > 1 { self.end } else { Bits::NONE };
        for hole in last.iter().flat_map(|node| (node.pegs ^ pattern).ones()) {
            self.blame[hole] += if pattern.has(hole) { -BLAME } else { BLAME } / last.len() as f32;
        }
        let on_target = last.iter().position(|node| node.pegs == self.end);
        let line = match on_target {
            _ if !self.is_backward => beam.line(on_target.unwrap_or(0)),
            Some(index) => beam.line(index).into_iter().rev().collect(),
            None => Vec::new(),
        };
        Attempt { line, exhaustive: beam.exhaustive && !stopped }
    }
}
