//! Exhaustive search, a layer of positions at a time, from both ends toward the middle.
//!
//! A game played backwards is a game on the complement, so both sides use the same code.

use std::rc::Rc;

use super::bits::Bits;
use super::class::{Class, possible_finishes};
use super::layout::Layout;
use super::pagoda::{Sieve, separates};
use super::spread::{Layer, Spread};
use super::symmetry::Symmetry;
use super::table::Table;
use super::{Halt, Target};
use crate::Watch;
use crate::peg::Position;

/// A linear program costs about as much as expanding this many positions, times the holes squared.
const PROGRAM_COST: usize = 3;
/// On larger boards there are too many pairs of holes to search back from.
const MOST_HOLES_FOR_PAIRS: usize = 128;

struct Side<const N: usize> {
    layers: Vec<Layer<N>>,
    sieve: Sieve<N>,
    /// The last growth before sieving, which sizes the next table.
    raw_growth: f64,
}

impl<const N: usize> Side<N> {
    fn new(first: Vec<Bits<N>>, ends: Vec<Bits<N>>) -> Self {
        Self { layers: vec![Rc::new(first)], sieve: Sieve::new(ends), raw_growth: 1.0 }
    }

    fn frontier(&self) -> &[Bits<N>] {
        self.layers.last().map_or(&[], |layer| layer)
    }

    fn depth(&self) -> usize {
        self.layers.len() - 1
    }

    /// The frontier's size over that of the layer before.
    fn growth(&self) -> f64 {
        let before = self.layers.iter().nth_back(1).map_or(1, |layer| layer.len());
        self.frontier().len() as f64 / before.max(1) as f64
    }
}

/// What a search has come to.
pub(super) enum Progress<const N: usize> {
    Searching,
    /// No line leaves fewer pegs than this, which is more than the target.
    AtLeast(usize),
    /// Every position on a way to the target, by the number of jumps from the start.
    Winning(Vec<Vec<Bits<N>>>),
}

pub(super) struct Meet<'a, const N: usize> {
    layout: &'a Layout<N>,
    pub symmetry: Symmetry<N>,
    forward: Side<N>,
    /// On complements. Missing where the ends are too many to list.
    backward: Option<Side<N>>,
    /// After one jump both sides hold the same positions, so they can share all later layers.
    mirrored: bool,
    pegs: usize,
    jumps: usize,
    memory: usize,
}

impl<'a, const N: usize> Meet<'a, N> {
    /// `target` leaves at least one peg, and no more than `position` has.
    pub fn new(layout: &'a Layout<N>, position: &Position, target: Target, memory: usize) -> Self {
        let start = layout.pegs(position);
        let ends = ends(layout, position, target);
        let symmetry = Symmetry::new(layout, start, ends.as_deref().unwrap_or(&[]));
        let backward = ends.as_ref().map(|ends| {
            let first = ends.iter().map(|&end| symmetry.canonical(end ^ layout.full)).collect();
            Side::new(distinct(first), vec![start ^ layout.full])
        });
        let forward = Side::new(vec![start], ends.unwrap_or_default());
        let children = |side: &Side<N>| {
            let mut children = Vec::new();
            side.frontier()
                .iter()
                .for_each(|&pegs| symmetry.neighbours(layout, pegs, pegs, |child| children.push(child)));
            distinct(children)
        };
        let mirrored = backward.as_ref().is_some_and(|backward| children(backward) == children(&forward));
        let pegs = position.pegs();
        Self { layout, symmetry, forward, backward, mirrored, pegs, jumps: pegs - target.pegs(), memory }
    }

    fn gap(&self) -> usize {
        self.jumps - self.forward.depth() - self.backward.as_ref().map_or(0, Side::depth)
    }

    /// The side that the next step expands.
    fn smaller_side(&self) -> &Side<N> {
        let behind = |side: &&Side<N>| {
            if self.mirrored {
                side.depth() < self.forward.depth()
            } else {
                side.frontier().len() < self.forward.frontier().len()
            }
        };
        self.backward.as_ref().filter(behind).unwrap_or(&self.forward)
    }

    /// The positions that the next step expands.
    pub fn next_cost(&self) -> usize {
        self.smaller_side().frontier().len()
    }

    /// A rough forecast of the bytes in the largest layer to come. It is 0 while too early to tell.
    pub fn forecast(&self) -> f64 {
        const TELLING_SIZE: usize = 50_000;
        // Each side covers half the gap, and its growth fades to nothing on the way.
        const SHARE_AT_FULL_GROWTH: f64 = 0.25;
        let side = self.smaller_side();
        if side.frontier().len() < TELLING_SIZE {
            return 0.0;
        }
        size_of_val(side.frontier()) as f64 * side.growth().powf(self.gap() as f64 * SHARE_AT_FULL_GROWTH)
    }

    /// The share of the layers that is built.
    pub fn share_done(&self) -> f32 {
        1.0 - self.gap() as f32 / (self.jumps + 1) as f32
    }

    fn free_memory(&self) -> usize {
        let backward = self.backward.iter().filter(|_| !self.mirrored);
        let layers = backward.chain([&self.forward]).flat_map(|side| &side.layers);
        self.memory.saturating_sub(layers.map(|layer| size_of_val(layer.as_slice())).sum())
    }

    /// Builds one more layer, or joins the two sides. After any end the search is spent.
    pub fn step(&mut self, watch: &dyn Watch) -> Result<Progress<N>, Halt> {
        if self.forward.frontier().is_empty() && self.backward.is_none() {
            return Ok(Progress::AtLeast(self.pegs + 1 - self.forward.depth()));
        }
        if self.next_cost() == 0 || self.forward.frontier().is_empty() {
            return Ok(self.unreachable());
        }
        if self.gap() <= usize::from(self.backward.is_some()) {
            return self.join(watch);
        }
        let free = self.free_memory();
        let go_forward = std::ptr::eq(self.smaller_side(), &self.forward);
        let side = match &mut self.backward {
            Some(backward) if !go_forward && self.mirrored => {
                backward.layers.push(Rc::clone(&self.forward.layers[backward.layers.len()]));
                return Ok(Progress::Searching);
            }
            Some(backward) if !go_forward => backward,
            _ => &mut self.forward,
        };
        let spread = Spread { layout: self.layout, symmetry: &self.symmetry, memory: free, watch };
        let expected = (side.frontier().len() as f64 * side.raw_growth) as usize;
        let mut layer = spread.children(side.frontier(), expected)?;
        side.raw_growth = layer.len() as f64 / side.frontier().len() as f64;
        side.sieve.learn(
            self.layout,
            &self.symmetry.maps,
            &layer,
            layer.len() / (PROGRAM_COST * self.layout.holes.len().pow(2)),
        );
        layer.retain(|&pegs| side.sieve.passes(pegs));
        layer.shrink_to_fit();
        side.layers.push(Rc::new(layer));
        Ok(Progress::Searching)
    }

    fn unreachable(&self) -> Progress<N> {
        Progress::AtLeast(self.pegs - self.jumps + 1)
    }

    fn join(&mut self, watch: &dyn Watch) -> Result<Progress<N>, Halt> {
        let (layout, symmetry, full) = (self.layout, &self.symmetry, self.layout.full);
        let spread = Spread { layout, symmetry, memory: self.free_memory(), watch };
        let flip = |pegs: &Bits<N>| symmetry.canonical(*pegs ^ full);
        let meeting = match &self.backward {
            Some(backward) if self.gap() == 1 => {
                let needed = Table::<N>::bytes_for(backward.frontier().len());
                let memory = spread.memory.checked_sub(needed).ok_or(Halt::Memory)?;
                let far_side = Table::of(backward.frontier().iter().map(flip));
                Spread { memory, ..spread }.children_among(self.forward.frontier(), &far_side)?
            }
            Some(backward) => {
                backward.frontier().iter().map(flip).filter(|pegs| self.forward.frontier().contains(pegs)).collect()
            }
            None => self.forward.frontier().to_vec(),
        };
        if meeting.is_empty() {
            return Ok(self.unreachable());
        }
        self.forward.layers.truncate(self.forward.depth() + self.gap());
        let mut winning = spread.trace_back(meeting, std::mem::take(&mut self.forward.layers))?;
        if let Some(Side { mut layers, .. }) = self.backward.take() {
            // The shared layers have the same winning positions on both sides.
            let depth = layers.len() - 1;
            let shared =
                if self.mirrored && depth > 1 { &winning[winning.len() - 1 - depth..winning.len() - 1] } else { &[] };
            layers.truncate(if shared.is_empty() { depth } else { 1 });
            let (deepest, known) = match shared.split_last() {
                Some((after_one_jump, known)) => (after_one_jump.clone(), known),
                None => (winning[0].iter().map(flip).collect(), shared),
            };
            let traced = spread.trace_back(deepest, layers)?;
            let later: Vec<Vec<Bits<N>>> =
                known.iter().chain(&traced).skip(1).map(|layer| layer.iter().map(flip).collect()).collect();
            winning.reverse();
            winning.extend(later);
        } else {
            winning.reverse();
        }
        Ok(Progress::Winning(winning))
    }
}

fn distinct<const N: usize>(mut positions: Vec<Bits<N>>) -> Vec<Bits<N>> {
    positions.sort_unstable();
    positions.dedup();
    positions
}

/// The final positions that parity allows, where they are few enough to list.
pub(super) fn ends<const N: usize>(layout: &Layout<N>, position: &Position, target: Target) -> Option<Vec<Bits<N>>> {
    // A linear program for each end pays only ahead of a long search on a board of modest size.
    const PEGS_WORTH_A_PROGRAM: std::ops::RangeInclusive<usize> = 24..=64;
    let holes = layout.holes.len();
    match target.pegs() {
        1 => {
            let wanted =
                possible_finishes(position).into_iter().filter(|&hole| target.hole().is_none_or(|only| only == hole));
            let mut ends: Vec<Bits<N>> = wanted.map(|hole| Bits::of(layout.number(hole))).collect();
            if PEGS_WORTH_A_PROGRAM.contains(&position.pegs()) && holes <= MOST_HOLES_FOR_PAIRS {
                ends.retain(|&end| !separates(layout, layout.pegs(position), end));
            }
            Some(ends)
        }
        2 if holes <= MOST_HOLES_FOR_PAIRS => {
            let class = Class::of(position);
            let pairs = (0..holes).flat_map(|a| (0..a).map(move |b| [a, b]));
            let of_pair = |pair: &[usize; 2]| Class::sum(layout.lattice, pair.iter().map(|&hole| layout.holes[hole]));
            Some(pairs.filter(|pair| of_pair(pair) == class).map(Bits::of).collect())
        }
        _ => None,
    }
}
