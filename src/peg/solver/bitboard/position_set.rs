//! A hash set of positions, which is where most of a search's memory goes.
//!
//! It is cut into shards that each fit the processor's cache. New entries wait in a bin for their shard, and then go in
//! together. That is several times quicker than a cache miss for each, and lets every core fill shards of its own.

use rayon::prelude::*;

use super::Bits;
use crate::Watch;
use crate::peg::solver::target::Halt;
use crate::random::scale;

/// Less work than this is not worth waking another thread for.
pub const LEAST_PARALLEL: usize = 1024;

/// A position, with whatever a search keeps about it.
pub trait Entry<const N: usize>: Copy + Send + Sync {
    /// The entry that marks a free slot. It has no pegs, which no real position does.
    const FREE: Self;

    fn pegs(&self) -> Bits<N>;

    /// Takes in another entry for the same position. `self` may be free.
    #[inline]
    fn merge(&mut self, other: Self) {
        *self = other;
    }
}

impl<const N: usize> Entry<N> for Bits<N> {
    const FREE: Self = Self::NONE;

    #[inline]
    fn pegs(&self) -> Self {
        *self
    }
}

/// Picks a position's shard by the top bits of its hash, which leaves the rest to pick its slot.
#[derive(Clone, Copy)]
struct Sharding {
    bits: u32,
}

impl Sharding {
    fn for_bytes(bytes: usize) -> Self {
        const SHARD_BYTES: usize = 192 << 10;
        const MOST_SHARDS: usize = 512;
        // A set that is worth sharing among the cores gets enough shards for them.
        let least = if bytes > 16 * LEAST_PARALLEL { 16 } else { 1 };
        Self { bits: (bytes / SHARD_BYTES).clamp(least, MOST_SHARDS).ilog2() }
    }

    fn count(self) -> usize {
        1 << self.bits
    }

    #[inline]
    fn shard(self, hash: u64) -> usize {
        (hash >> 1 >> (u64::BITS - 1 - self.bits)) as usize
    }
}

/// One shard of a set: a hash table with open addressing and linear probing.
struct Shard<T> {
    slots: Vec<T>,
    len: usize,
}

impl<T> Shard<T> {
    fn with_room<const N: usize>(entries: usize) -> Self
    where
        T: Entry<N>,
    {
        Self { slots: vec![T::FREE; slots_for(entries)], len: 0 }
    }

    /// The slot that holds `pegs`, or else the free one that would.
    #[inline]
    fn slot<const N: usize>(&self, pegs: Bits<N>, sharding: Sharding) -> usize
    where
        T: Entry<N>,
    {
        let mut slot = scale(pegs.hash() << sharding.bits, self.slots.len());
        // One branch tests for both a match and a free slot, because which comes first cannot be predicted.
        while (self.slots[slot].pegs() ^ pegs).min(self.slots[slot].pegs()) != Bits::NONE {
            slot = if slot + 1 == self.slots.len() { 0 } else { slot + 1 };
        }
        slot
    }

    fn insert_all<const N: usize>(&mut self, mut entries: &[T], sharding: Sharding)
    where
        T: Entry<N>,
    {
        while !entries.is_empty() {
            // The shard grows at four fifths full. Up to there, no entry needs a test for room.
            let room = (self.slots.len() * 4 / 5).saturating_sub(self.len);
            if room <= self.slots.len() / 16 {
                let old = std::mem::replace(self, Self::with_room(3 * self.len / 2 + 8));
                self.insert_all(&old.into_entries(), sharding);
                continue;
            }
            let (now, later) = entries.split_at(room.min(entries.len()));
            for &entry in now {
                let slot = self.slot(entry.pegs(), sharding);
                self.len += usize::from(self.slots[slot].pegs() == Bits::NONE);
                self.slots[slot].merge(entry);
            }
            entries = later;
        }
    }

    /// Reads the shard from end to end, to bring it into the cache.
    fn warm<const N: usize>(&self)
    where
        T: Entry<N>,
    {
        const CACHE_LINE: usize = 64;
        let lines = self.slots.iter().step_by((CACHE_LINE / size_of::<T>()).max(1));
        std::hint::black_box(lines.fold(Bits::NONE, |sum, entry| sum ^ entry.pegs()));
    }

    fn into_entries<const N: usize>(self) -> Vec<T>
    where
        T: Entry<N>,
    {
        let mut entries = self.slots;
        keep_where(&mut entries, |entry| entry.pegs() != Bits::NONE);
        entries
    }
}

/// Does what [`Vec::retain`] does, but with no branch, which would be mispredicted where `keep` holds at random.
#[inline]
pub fn keep_where<T: Copy>(items: &mut Vec<T>, mut keep: impl FnMut(&T) -> bool) {
    let mut kept = 0;
    for index in 0..items.len() {
        let item = items[index];
        items[kept] = item;
        kept += usize::from(keep(&item));
    }
    items.truncate(kept);
}

/// The number of slots that holds this many entries with room to spare.
fn slots_for(entries: usize) -> usize {
    entries * 7 / 4 + 2
}

/// One thread's new entries, sorted into a bin for each shard.
pub struct Bins<const N: usize, T = Bits<N>> {
    bins: Vec<Vec<T>>,
    sharding: Sharding,
}

impl<const N: usize, T: Entry<N>> Bins<N, T> {
    #[inline]
    pub fn push(&mut self, entry: T) {
        self.bins[self.sharding.shard(entry.pegs().hash())].push(entry);
    }
}

/// A set with at most one entry for each position.
pub struct PositionSet<const N: usize, T = Bits<N>> {
    shards: Vec<Shard<T>>,
    sharding: Sharding,
}

/// The memory, in bytes, that [`PositionSet::gather`] may use, and the watch that can stop it.
#[derive(Clone, Copy)]
pub struct Limits<'a> {
    pub memory: usize,
    pub watch: &'a dyn Watch,
}

impl<const N: usize, T: Entry<N>> PositionSet<N, T> {
    /// The bytes that a set of this many entries takes.
    pub fn bytes_for(entries: usize) -> usize {
        slots_for(entries) * size_of::<T>()
    }

    /// An empty set with room for the `expected` entries, or for as many as leave some of `memory` to work in.
    pub fn with_room_within(expected: usize, memory: usize) -> Self {
        const SAMPLE: usize = 1 << 10;
        let entries = expected.min(memory / Self::bytes_for(SAMPLE) * SAMPLE * 3 / 5);
        let sharding = Sharding::for_bytes(Self::bytes_for(entries));
        let shards = (0..sharding.count()).into_par_iter().map(|_| Shard::with_room(entries / sharding.count()));
        Self { shards: shards.collect(), sharding }
    }

    /// The set of one entry for each of `sources`.
    pub fn of<S: Sync>(sources: &[S], entry: impl Fn(&S) -> T + Sync, limits: Limits) -> Result<Self, Halt> {
        let generate = |sources: &[S], bins: &mut Bins<N, T>| {
            for source in sources {
                bins.push(entry(source));
            }
        };
        Self::gather(sources, sources.len(), generate, limits)
    }

    /// The set of all the entries that `generate` makes from `sources`. `expected` is an estimate of its size. The
    /// number of threads changes nothing in the set, not even its order.
    pub fn gather<S: Sync>(
        sources: &[S],
        expected: usize,
        generate: impl Fn(&[S], &mut Bins<N, T>) + Sync,
        limits: Limits,
    ) -> Result<Self, Halt> {
        let mut set = Self::with_room_within(expected, limits.memory);
        set.extend(sources, generate, limits)?;
        Ok(set)
    }

    /// Adds all the entries that `generate` makes from `sources`.
    pub fn extend<S: Sync>(
        &mut self,
        sources: &[S],
        generate: impl Fn(&[S], &mut Bins<N, T>) + Sync,
        Limits { memory, watch }: Limits,
    ) -> Result<(), Halt> {
        const LEAST_WAITING: usize = 1 << 16;
        const MOST_WAITING: usize = 1 << 21;
        let threads = if sources.len() < 2 * LEAST_PARALLEL { 1 } else { rayon::current_num_threads() };
        let new_bins = |_| Bins { bins: vec![Vec::new(); self.sharding.count()], sharding: self.sharding };
        let mut all_bins: Vec<Bins<N, T>> = (0..threads).map(new_bins).collect();
        let mut rest = sources;
        let mut batch = 2 * LEAST_PARALLEL;
        while !rest.is_empty() {
            if watch.stopped() {
                return Err(Halt::Stopped);
            }
            let now = rest.split_off(..batch.min(rest.len())).unwrap_or_default();
            all_bins
                .par_iter_mut()
                .zip(now.par_chunks(now.len().div_ceil(threads)))
                .for_each(|(bins, sources)| generate(sources, bins));
            let waiting: usize = all_bins.iter().flat_map(|bins| &bins.bins).map(Vec::len).sum();
            self.absorb(&all_bins, waiting);
            // The entries will be copied out, and a bin's vector may be twice as large as its contents.
            if self.bytes() + (self.len() + 2 * waiting) * size_of::<T>() > memory {
                return Err(Halt::Memory);
            }
            for bin in all_bins.iter_mut().flat_map(|bins| &mut bins.bins) {
                bin.clear();
            }
            // Each batch costs a pass over the whole set, so a larger set has larger batches.
            let wanted = (self.bytes() / size_of::<T>() / 6).clamp(LEAST_WAITING, MOST_WAITING);
            // The product would overflow a 32-bit `usize`.
            let sources = now.len() as u64 * wanted as u64 / waiting.max(1) as u64;
            batch = sources.clamp(LEAST_PARALLEL as u64, MOST_WAITING as u64 / 8) as usize;
        }
        Ok(())
    }

    /// Inserts the `waiting` entries of all the bins, each shard on one thread.
    fn absorb(&mut self, all_bins: &[Bins<N, T>], waiting: usize) {
        let sharding = self.sharding;
        let is_worth_warming = waiting * size_of::<T>() > self.bytes() / 32;
        self.shards.par_iter_mut().enumerate().for_each(|(index, shard)| {
            if is_worth_warming {
                shard.warm();
            }
            for bins in all_bins {
                shard.insert_all(&bins.bins[index], sharding);
            }
        });
    }

    pub fn len(&self) -> usize {
        self.shards.iter().map(|shard| shard.len).sum()
    }

    pub fn bytes(&self) -> usize {
        self.shards.iter().map(|shard| size_of_val(shard.slots.as_slice())).sum()
    }

    /// The entry for `pegs`, or a free entry if the set has none.
    #[inline]
    pub fn get(&self, pegs: Bits<N>) -> T {
        let shard = &self.shards[self.sharding.shard(pegs.hash())];
        shard.slots[shard.slot(pegs, self.sharding)]
    }

    /// Brings the slots of some positions into the cache, all at once, ahead of looking them up one by one.
    pub fn warm_slots(&self, positions: impl Iterator<Item = Bits<N>>) {
        let first_slot = |pegs: Bits<N>| {
            let slots = &self.shards[self.sharding.shard(pegs.hash())].slots;
            slots[scale(pegs.hash() << self.sharding.bits, slots.len())].pegs()
        };
        std::hint::black_box(positions.fold(Bits::NONE, |sum, pegs| sum ^ first_slot(pegs)));
    }

    #[inline]
    pub fn contains(&self, pegs: Bits<N>) -> bool {
        self.get(pegs).pegs() == pegs
    }

    /// The entries that pass `keep`.
    pub fn into_entries(self, keep: impl Fn(&T) -> bool + Sync) -> Vec<T> {
        let kept = self.shards.into_par_iter().map(|shard| {
            let mut entries = shard.into_entries();
            keep_where(&mut entries, &keep);
            entries.shrink_to_fit();
            entries
        });
        let kept: Vec<Vec<T>> = kept.collect();
        let mut all = Vec::with_capacity(kept.iter().map(Vec::len).sum());
        for entries in kept {
            all.extend(entries);
        }
        all
    }

    /// Up to `count` of the set's positions. They come in the order of their hashes, which is as good as random.
    pub fn sample(&self, count: usize) -> Vec<Bits<N>> {
        let positions = self.shards.iter().flat_map(|shard| &shard.slots).map(Entry::pegs);
        positions.filter(|&pegs| pegs != Bits::NONE).take(count).collect()
    }
}
