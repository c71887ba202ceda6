//! A flat hash set of positions: the search's memory is little else.

use super::bits::Bits;
use crate::random::scale;

/// Open addressing, where the position without pegs marks a free slot.
pub struct PositionSet<const N: usize> {
    slots: Vec<Bits<N>>,
    len: usize,
}

impl<const N: usize> PositionSet<N> {
    /// What a set with room for `positions` takes, with its bins at their most wasteful.
    pub fn bytes_for(positions: usize) -> usize {
        let slots = Self::slots_for(positions);
        (slots + 2 * slots / SLOTS_PER_WAITING) * size_of::<Bits<N>>()
    }

    pub fn slots_for(positions: usize) -> usize {
        2 * positions + 1
    }

    pub fn with_room(positions: usize) -> Self {
        Self { slots: vec![Bits::NONE; Self::slots_for(positions)], len: 0 }
    }

    pub fn of(positions: impl ExactSizeIterator<Item = Bits<N>>) -> Self {
        let mut set = Self::with_room(positions.len());
        let mut bins = Bins::new();
        for pegs in positions {
            bins.push(pegs);
            if bins.len() > set.batch_size() {
                set.absorb(&mut bins);
            }
        }
        set.absorb(&mut bins);
        set
    }

    pub fn len(&self) -> usize {
        self.len
    }

    pub fn slots(&self) -> &[Bits<N>] {
        &self.slots
    }

    pub fn bytes(&self) -> usize {
        size_of_val(self.slots())
    }

    pub fn has_room_for(&self, more: usize) -> bool {
        self.len + more < self.slots.len() - self.slots.len() / 5
    }

    pub fn grow(&mut self, room: usize) {
        let old = std::mem::replace(self, Self::with_room(room));
        for pegs in old.positions() {
            self.insert(pegs);
        }
    }

    pub fn positions(&self) -> impl Iterator<Item = Bits<N>> + '_ {
        self.slots.iter().copied().filter(|&pegs| pegs != Bits::NONE)
    }

    pub fn into_positions(self) -> Vec<Bits<N>> {
        let mut positions = self.slots;
        // Half the slots are free, at random, so a branch here would be mispredicted.
        let mut kept = 0;
        for slot in 0..positions.len() {
            let pegs = positions[slot];
            positions[kept] = pegs;
            kept += usize::from(pegs != Bits::NONE);
        }
        positions.truncate(kept);
        positions.shrink_to_fit();
        positions
    }

    /// The slot that holds `pegs`, or else the free one that would.
    #[inline]
    pub fn slot(&self, pegs: Bits<N>) -> usize {
        let mut slot = scale(pegs.hash(), self.slots.len());
        // One branch for both ways out: which of them it is cannot be predicted.
        while (self.slots[slot] ^ pegs).min(self.slots[slot]) != Bits::NONE {
            slot = if slot + 1 == self.slots.len() { 0 } else { slot + 1 };
        }
        slot
    }

    #[inline]
    pub fn contains(&self, pegs: Bits<N>) -> bool {
        self.slots[self.slot(pegs)] == pegs
    }

    /// The caller has made sure of room.
    #[inline]
    fn insert(&mut self, pegs: Bits<N>) {
        let slot = self.slot(pegs);
        self.len += usize::from(self.slots[slot] != pegs);
        self.slots[slot] = pegs;
    }

    /// Reads in order the part of the set that a bin falls in, to bring it into the cache.
    fn warm(&self, bin: usize) {
        const CACHE_LINE: usize = 64;
        let part = &self.slots[self.slots.len() * bin / BINS..self.slots.len() * (bin + 1) / BINS];
        let lines = part.iter().step_by(CACHE_LINE.div_ceil(size_of::<Bits<N>>()));
        std::hint::black_box(lines.fold(Bits::NONE, |sum, &pegs| sum ^ pegs));
    }

    /// Empties `bins` into the set. The caller has made sure of room.
    pub fn absorb(&mut self, bins: &mut Bins<N>) {
        for (index, bin) in bins.bins.iter_mut().enumerate() {
            self.warm(index);
            for pegs in bin.drain(..) {
                self.insert(pegs);
            }
        }
        bins.len = 0;
    }

    /// Drops from `bins` whatever the set lacks.
    pub fn filter(&self, bins: &mut Bins<N>) {
        for (index, bin) in bins.bins.iter_mut().enumerate() {
            self.warm(index);
            bin.retain(|&pegs| self.contains(pegs));
        }
        bins.len = bins.bins.iter().map(Vec::len).sum();
    }

    /// How many positions are worth gathering for one pass over the set.
    pub fn batch_size(&self) -> usize {
        self.slots.len() / SLOTS_PER_WAITING
    }
}

const BINS: usize = 128;
const SLOTS_PER_WAITING: usize = 6;

/// Positions that wait for a set, grouped by the part of it that they fall in. Visiting a large
/// set part by part is several times quicker than a cache miss for each position.
pub struct Bins<const N: usize> {
    bins: [Vec<Bits<N>>; BINS],
    len: usize,
}

impl<const N: usize> Bins<N> {
    pub fn new() -> Self {
        Self { bins: std::array::from_fn(|_| Vec::new()), len: 0 }
    }

    pub fn len(&self) -> usize {
        self.len
    }

    #[inline]
    pub fn push(&mut self, pegs: Bits<N>) {
        self.bins[scale(pegs.hash(), BINS) % BINS].push(pegs);
        self.len += 1;
    }
}
