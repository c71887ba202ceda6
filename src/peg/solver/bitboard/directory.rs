//! Finds the places of positions in a sorted layer, many at a time, so that their cache misses overlap.

use super::bits::Bits;
use super::bloom::BloomFilter;
use super::layout::Layout;
use super::position_set::{Entry, Limits, PositionSet, keep_where};
use super::ranked::RankedSet;
use crate::peg::solver::target::Halt;

/// A position, and its index in the layer.
#[derive(Clone, Copy)]
#[repr(Rust, packed(4))]
pub struct Placed<const N: usize> {
    pegs: Bits<N>,
    index: u32,
}

impl<const N: usize> Entry<N> for Placed<N> {
    const FREE: Self = Self { pegs: Bits::NONE, index: 0 };

    #[inline]
    fn pegs(&self) -> Bits<N> {
        self.pegs
    }
}

/// The position that a jump leads to.
#[derive(Clone, Copy)]
pub struct Child<const N: usize> {
    pub pegs: Bits<N>,
    /// The parent's index in its batch.
    pub parent: u16,
    pub jump: u16,
    /// The child's index in its layer, once that has been found.
    pub index: u32,
}

/// The index of each position of one layer.
pub enum Directory<const N: usize> {
    Ranked { set: RankedSet, counts: Vec<u32> },
    Hashed { set: PositionSet<N, Placed<N>>, bloom: BloomFilter },
}

impl<const N: usize> Directory<N> {
    /// The directory of a `layer` that is in rising order.
    pub fn of<T: Entry<N>>(layout: &Layout<N>, layer: &[T], limits: Limits) -> Result<Self, Halt> {
        let positions = || layer.iter().map(Entry::pegs);
        let first = positions().next().unwrap_or(Bits::NONE);
        if let Some(set) = RankedSet::new(layout, first, first.count(), layer.len(), limits.memory) {
            set.insert_all(&mut positions().map(|pegs| set.rank(pegs)).collect());
            return Ok(Self::Ranked { counts: set.counts(), set });
        }
        let placed: Vec<Placed<N>> = positions().zip(0..).map(|(pegs, index)| Placed { pegs, index }).collect();
        Ok(Self::Hashed { set: PositionSet::of(&placed, |&entry| entry, limits)?, bloom: BloomFilter::of(positions()) })
    }

    /// Keeps the `children` that the layer has, and gives each its index.
    #[inline]
    pub fn find_all(&self, children: &mut Vec<Child<N>>) {
        match self {
            Self::Ranked { set, counts } => {
                for child in children.iter_mut() {
                    child.index = set.rank(child.pegs);
                }
                keep_where(children, |child| set.has(child.index));
                for child in children {
                    child.index = set.count_below(child.index, counts);
                }
            }
            Self::Hashed { set, bloom } => {
                keep_where(children, |child| bloom.may_contain(child.pegs));
                set.warm_slots(children.iter().map(|child| child.pegs));
                children.retain_mut(|child| {
                    let found = set.get(child.pegs);
                    child.index = found.index;
                    found.pegs() == child.pegs
                });
            }
        }
    }
}
