//! Takes a whole layer of positions one jump forward or back, on every core and within a memory limit.

use std::rc::Rc;

use rayon::prelude::*;

use crate::peg::solver::bitboard::{
    Bins, Bits, BloomFilter, LEAST_PARALLEL, Layout, Limits, PositionSet, RankedSet, Symmetry,
};
use crate::peg::solver::target::Halt;

/// Different canonical positions with the same number of pegs.
pub type Layer<const N: usize> = Rc<Vec<Bits<N>>>;

/// The positions one jump from a layer: in a bitmap where that fits, and otherwise in a hash set.
pub enum Neighbours<const N: usize> {
    Ranked(RankedSet),
    Hashed(PositionSet<N>),
}

impl<const N: usize> Neighbours<N> {
    pub fn len(&self) -> usize {
        match self {
            Self::Ranked(set) => set.len(),
            Self::Hashed(set) => set.len(),
        }
    }

    pub fn sample(&self, count: usize) -> Vec<Bits<N>> {
        match self {
            Self::Ranked(set) => set.sample(count),
            Self::Hashed(set) => set.sample(count),
        }
    }

    /// The positions that pass `keep`.
    pub fn into_positions(self, keep: impl Fn(&Bits<N>) -> bool + Sync) -> Vec<Bits<N>> {
        match self {
            Self::Ranked(set) => set.into_positions(keep),
            Self::Hashed(set) => set.into_entries(keep),
        }
    }

    /// The `positions` that are among these, in the same order.
    fn those_of(&self, positions: &[Bits<N>]) -> Vec<Bits<N>> {
        let positions = positions.par_iter().with_min_len(LEAST_PARALLEL).copied();
        match self {
            Self::Ranked(set) => positions.filter(|&pegs| set.has(set.rank(pegs))).collect(),
            Self::Hashed(set) => positions.filter(|&pegs| set.contains(pegs)).collect(),
        }
    }
}

/// The board, symmetries and limits with which layers are expanded.
#[derive(Clone, Copy)]
pub struct Expander<'a, const N: usize> {
    pub layout: &'a Layout<N>,
    pub symmetry: &'a Symmetry<N>,
    pub limits: Limits<'a>,
}

impl<const N: usize> Expander<'_, N> {
    /// The canonical positions one jump after `layer`. `expected` is an estimate of their number.
    pub fn children(&self, layer: &[Bits<N>], expected: usize) -> Result<Neighbours<N>, Halt> {
        let children = self.neighbours(layer, Bits::NONE, expected, |_| true)?;
        match &children {
            // The positions will be copied out, in parts and then as one list.
            Neighbours::Ranked(set) if set.bytes() + 2 * set.len() * size_of::<Bits<N>>() > self.limits.memory => {
                Err(Halt::Memory)
            }
            Neighbours::Ranked(_) | Neighbours::Hashed(_) => Ok(children),
        }
    }

    /// The positions of `among` that are children of `layer`.
    pub fn children_among(&self, layer: &[Bits<N>], among: &[Bits<N>]) -> Result<Vec<Bits<N>>, Halt> {
        let bloom = BloomFilter::of(among.iter().copied());
        let likely = self.neighbours(layer, Bits::NONE, among.len() / 4, |child| bloom.may_contain(child))?;
        Ok(likely.those_of(among))
    }

    /// Thins each of `layers` to the positions that lead to `last`. The result begins with `last` and goes on from the
    /// deepest layer to the first.
    pub fn trace_back(&self, last: Vec<Bits<N>>, layers: Vec<Layer<N>>) -> Result<Vec<Vec<Bits<N>>>, Halt> {
        const PARENTS_EACH: usize = 4;
        let mut winning = vec![last];
        for layer in layers.into_iter().rev() {
            let later = winning.last().map_or(&[][..], Vec::as_slice);
            let parents = self.neighbours(later, self.layout.full, later.len() * PARENTS_EACH, |_| true)?;
            winning.push(parents.those_of(&layer));
        }
        Ok(winning)
    }

    /// The positions one jump from `layer`, or at least the wanted ones. `inverse` is the empty set to go forward, and the set of all holes
    /// to go back.
    fn neighbours(
        &self,
        layer: &[Bits<N>],
        inverse: Bits<N>,
        expected: usize,
        is_wanted: impl Fn(Bits<N>) -> bool + Sync,
    ) -> Result<Neighbours<N>, Halt> {
        let first = layer.first().copied().unwrap_or(Bits::NONE);
        let pegs = if inverse == Bits::NONE { first.count().saturating_sub(1) } else { first.count() + 1 };
        if let Some(set) = RankedSet::new(self.layout, first, pegs, layer.len(), self.limits.memory) {
            self.fill(&set, layer, inverse)?;
            return Ok(Neighbours::Ranked(set));
        }
        let generate = |parents: &[Bits<N>], bins: &mut Bins<N>| {
            for &pegs in parents {
                self.symmetry.neighbours(self.layout, pegs, pegs ^ inverse, |next| {
                    if is_wanted(next) {
                        bins.push(next);
                    }
                });
            }
        };
        PositionSet::gather(layer, expected, generate, self.limits).map(Neighbours::Hashed)
    }

    /// Adds the positions one jump from `layer` to `set`.
    fn fill(&self, set: &RankedSet, layer: &[Bits<N>], inverse: Bits<N>) -> Result<(), Halt> {
        const BETWEEN_CHECKS: usize = 1 << 17;
        const BATCH: usize = 256;
        for part in layer.chunks(BETWEEN_CHECKS) {
            if self.limits.watch.stopped() {
                return Err(Halt::Stopped);
            }
            part.par_chunks(BATCH).for_each_init(Vec::new, |ranks, batch| {
                for &pegs in batch {
                    self.symmetry.neighbours(self.layout, pegs, pegs ^ inverse, |next| ranks.push(set.rank(next)));
                }
                set.insert_all(ranks);
            });
        }
        Ok(())
    }
}
