//! A layer of positions as a plain bitmap, with one bit for each position that could be in it.
//!
//! All the positions of a layer have the same number of pegs and the same position class, which together are their
//! *kind*. A position's *rank* is the number of lesser positions of its kind. On the English board no kind has more
//! than 73 million, which is a bitmap of 9 MB.
//!
//! The rank takes two look-ups. The high half of a position fixes the kind that its low half must have, so the rank is
//! the first one with that high half, plus the rank of the low half among those of its own kind.

use std::ops::Range;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use rayon::prelude::*;

use super::bits::{Bits, ones};
use super::layout::Layout;
use super::position_set::keep_where;
use crate::peg::solver::exact::parity::{Colourings, PositionClass};

const WORD_BITS: usize = u64::BITS as usize;
/// With more holes, the tables of the two halves would not stay in the processor's cache.
const MOST_HOLES: usize = 37;
/// Making the tables costs as much as hashing the neighbours of about this many positions.
const LEAST_WORK: usize = 20_000;
/// A bitmap with more bits than this for each position is slower to clear and to scan than a hash set is to fill.
const MOST_BITS_EACH: usize = 1024;

/// A number of pegs and a position class.
#[derive(Clone, Copy, Default)]
struct Kind {
    pegs: u8,
    class: PositionClass,
}

impl Kind {
    const COUNT: usize = (MOST_HOLES + 1) * PositionClass::COUNT;

    fn index(self) -> usize {
        usize::from(self.pegs) * PositionClass::COUNT + self.class.index()
    }

    /// The kind of each set of some holes, by the set's bits.
    fn of_all_sets(holes: &[PositionClass]) -> Vec<Self> {
        let mut kinds = vec![Self::default()];
        for &hole in holes {
            let with_hole: Vec<Self> =
                kinds.iter().map(|kind| Self { pegs: kind.pegs + 1, class: kind.class ^ hole }).collect();
            kinds.extend(with_hole);
        }
        kinds
    }

    /// The kind that makes this one together with `part`.
    fn without(self, part: Self) -> Option<Self> {
        Some(Self { pegs: self.pegs.checked_sub(part.pegs)?, class: self.class ^ part.class })
    }
}

/// A set of positions of one kind, which several threads can fill at once.
pub struct RankedSet {
    low_bits: usize,
    /// The rank of each low half among those of its kind.
    low_ranks: Vec<u32>,
    /// The low halves of each kind, in rising order.
    lows: Vec<Vec<u32>>,
    /// The index of the kind that the low half must have, for each high half.
    low_kinds: Vec<Option<u16>>,
    /// The first rank with each high half.
    first_ranks: Vec<u32>,
    words: Vec<AtomicU64>,
}

impl RankedSet {
    /// An empty set for the positions with `pegs` pegs and the class of `like`, if its bitmap fits `memory` and pays
    /// for work on `count` positions.
    pub fn new<const N: usize>(
        layout: &Layout<N>,
        like: Bits<N>,
        pegs: usize,
        count: usize,
        memory: usize,
    ) -> Option<Self> {
        if layout.holes.len() > MOST_HOLES || count < LEAST_WORK {
            return None;
        }
        let colourings = Colourings::of_steps(layout.steps);
        let kind = Kind { pegs: pegs as u8, class: colourings.class_of(like.ones().map(|hole| layout.holes[hole])) };
        let classes: Vec<PositionClass> = layout.holes.iter().map(|&hole| colourings.class_of_hole(hole)).collect();
        let low_bits = classes.len() / 2;

        let mut lows = vec![Vec::new(); Kind::COUNT];
        let mut low_ranks = Vec::new();
        for (low_kind, low) in Kind::of_all_sets(&classes[..low_bits]).into_iter().zip(0..) {
            low_ranks.push(lows[low_kind.index()].len() as u32);
            lows[low_kind.index()].push(low);
        }
        let low_kind = |high_kind| Some(kind.without(high_kind)?.index() as u16);
        let low_kinds: Vec<Option<u16>> = Kind::of_all_sets(&classes[low_bits..]).into_iter().map(low_kind).collect();
        let mut first_ranks = Vec::with_capacity(low_kinds.len());
        let mut ranks: u32 = 0;
        for low_kind in &low_kinds {
            first_ranks.push(ranks);
            ranks = ranks.checked_add(low_kind.map_or(0, |index| lows[usize::from(index)].len() as u32))?;
        }
        let words = (ranks as usize).div_ceil(WORD_BITS);
        if ranks as usize / MOST_BITS_EACH > count || words * size_of::<u64>() > memory / 4 {
            return None;
        }
        let words = std::iter::repeat_with(AtomicU64::default).take(words).collect();
        Some(Self { low_bits, low_ranks, lows, low_kinds, first_ranks, words })
    }

    pub fn bytes(&self) -> usize {
        size_of_val(self.words.as_slice())
    }

    /// The rank of a position, which must be of the set's kind.
    #[inline]
    pub fn rank<const N: usize>(&self, pegs: Bits<N>) -> u32 {
        let pegs = pegs.first_word();
        self.first_ranks[(pegs >> self.low_bits) as usize] + self.low_ranks[pegs as usize & (self.low_ranks.len() - 1)]
    }

    #[inline]
    pub fn has(&self, rank: u32) -> bool {
        self.word(rank as usize / WORD_BITS) >> (rank as usize % WORD_BITS) & 1 == 1
    }

    #[inline]
    fn word(&self, index: usize) -> u64 {
        self.words[index].load(Relaxed)
    }

    /// Adds the positions of these ranks, and empties the list.
    pub fn insert_all(&self, ranks: &mut Vec<u32>) {
        // Most are there already, and reading costs far less than a write that other threads must see.
        keep_where(ranks, |&rank| !self.has(rank));
        for rank in ranks.drain(..) {
            self.words[rank as usize / WORD_BITS].fetch_or(1 << (rank as usize % WORD_BITS), Relaxed);
        }
    }

    /// For each word of the bitmap, how many of the set's positions come before it.
    pub fn counts(&self) -> Vec<u32> {
        let mut sum = 0;
        let before = |index: usize| {
            let earlier = sum;
            sum += self.word(index).count_ones();
            earlier
        };
        (0..self.words.len()).map(before).collect()
    }

    /// How many of the set's positions have a lower rank than this. `counts` is what [`Self::counts`] gave.
    #[inline]
    pub fn count_below(&self, rank: u32, counts: &[u32]) -> u32 {
        let index = rank as usize / WORD_BITS;
        counts[index] + (self.word(index) & ((1 << (rank as usize % WORD_BITS)) - 1)).count_ones()
    }

    pub fn len(&self) -> usize {
        (0..self.words.len()).map(|index| self.word(index).count_ones() as usize).sum()
    }

    fn ranks_in(&self, words: Range<usize>) -> impl Iterator<Item = u32> + '_ {
        words.flat_map(|index| ones(self.word(index)).map(move |bit| (index * WORD_BITS + bit) as u32))
    }

    /// The positions of some rising ranks.
    fn positions_of<const N: usize>(&self, ranks: impl Iterator<Item = u32>) -> Vec<Bits<N>> {
        let mut high = 0;
        let mut lows: &[u32] = &[];
        let position = |rank: u32| {
            if (rank - self.first_ranks[high]) as usize >= lows.len() {
                high = self.first_ranks.partition_point(|&first| first <= rank) - 1;
                lows = self.low_kinds[high].map_or(&[], |index| &self.lows[usize::from(index)]);
            }
            Bits::of_word((high as u64) << self.low_bits | u64::from(lows[(rank - self.first_ranks[high]) as usize]))
        };
        ranks.map(position).collect()
    }

    /// Up to `count` of the set's positions, evenly spread.
    pub fn sample<const N: usize>(&self, count: usize) -> Vec<Bits<N>> {
        self.positions_of(self.ranks_in(0..self.words.len()).step_by(self.len() / count + 1))
    }

    /// The positions that pass `keep`, in rising order.
    pub fn into_positions<const N: usize>(self, keep: impl Fn(&Bits<N>) -> bool + Sync) -> Vec<Bits<N>> {
        const WORDS_AT_ONCE: usize = 1 << 13;
        let part = |first: usize| {
            let mut positions = self.positions_of(self.ranks_in(first..self.words.len().min(first + WORDS_AT_ONCE)));
            keep_where(&mut positions, &keep);
            positions.shrink_to_fit();
            positions
        };
        let parts: Vec<Vec<Bits<N>>> = (0..self.words.len()).into_par_iter().step_by(WORDS_AT_ONCE).map(part).collect();
        drop(self);
        let mut all = Vec::with_capacity(parts.iter().map(Vec::len).sum());
        all.extend(parts.into_iter().flatten());
        all
    }
}
