//! Takes a whole layer of positions one jump forward or back, within a memory limit.

use std::rc::Rc;

use crate::Watch;
use crate::peg::solver::bitboard::{Bins, Bits, BloomFilter, Layout, PositionSet, Symmetry};
use crate::peg::solver::target::Halt;

/// Different canonical positions with the same number of pegs.
pub type Layer<const N: usize> = Rc<Vec<Bits<N>>>;

#[derive(Clone, Copy)]
pub struct Expander<'a, const N: usize> {
    pub layout: &'a Layout<N>,
    pub symmetry: &'a Symmetry<N>,
    pub memory: usize,
    pub watch: &'a dyn Watch,
}

impl<const N: usize> Expander<'_, N> {
    pub fn children(&self, layer: &[Bits<N>], expected: usize) -> Result<Vec<Bits<N>>, Halt> {
        self.run(layer, Bits::NONE, expected, None).map(PositionSet::into_positions)
    }

    pub fn children_among(&self, layer: &[Bits<N>], among: &PositionSet<N>) -> Result<Vec<Bits<N>>, Halt> {
        self.run(layer, Bits::NONE, 0, Some(among)).map(PositionSet::into_positions)
    }

    /// `last`, then for each of `layers` from the deepest, its positions that lead to `last`.
    pub fn trace_back(&self, last: Vec<Bits<N>>, layers: Vec<Layer<N>>) -> Result<Vec<Vec<Bits<N>>>, Halt> {
        const PARENTS_EACH: usize = 4;
        let mut winning = vec![last];
        for layer in layers.into_iter().rev() {
            let later = winning.last().map_or(&[][..], Vec::as_slice);
            let parents = self.run(later, self.layout.full, later.len() * PARENTS_EACH, None)?;
            winning.push(layer.iter().copied().filter(|&pegs| parents.contains(pegs)).collect());
        }
        Ok(winning)
    }

    /// `inverse` is no hole to go forward, and every hole to go back.
    fn run(
        &self,
        layer: &[Bits<N>],
        inverse: Bits<N>,
        expected: usize,
        among: Option<&PositionSet<N>>,
    ) -> Result<PositionSet<N>, Halt> {
        const SMALLEST_BATCH: usize = 2048;
        const SAMPLE: usize = 1024;
        let most = self.memory / PositionSet::<N>::bytes_for(SAMPLE) * SAMPLE;
        let mut set = PositionSet::with_room(expected.min(most));
        let mut bins = Bins::new();
        let bloom = among.map(BloomFilter::of);
        let mut parents = layer.iter();
        while parents.len() > 0 {
            if self.watch.stopped() {
                return Err(Halt::Stopped);
            }
            let batch = among.unwrap_or(&set).batch_size().max(SMALLEST_BATCH);
            while bins.len() < batch
                && let Some(&pegs) = parents.next()
            {
                self.symmetry.neighbours(self.layout, pegs, pegs ^ inverse, |next| {
                    if bloom.as_ref().is_none_or(|bloom| bloom.may_contain(next)) {
                        bins.push(next);
                    }
                });
            }
            if let Some(among) = among {
                among.filter(&mut bins);
            }
            if !set.has_room_for(bins.len()) {
                let room = (set.len() + bins.len()) * 3 / 2;
                if set.bytes() + PositionSet::<N>::bytes_for(room) > self.memory {
                    return Err(Halt::Memory);
                }
                set.grow(room);
            }
            set.absorb(&mut bins);
        }
        Ok(set)
    }
}
