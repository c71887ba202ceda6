//! Sets of holes, one bit each.

use std::ops::{BitAnd, BitOr, BitXor};

use crate::random::SPREAD;

const WORD_BITS: usize = u64::BITS as usize;
pub const BYTE_BITS: usize = u8::BITS as usize;
pub const BYTE_VALUES: usize = 1 << BYTE_BITS;
const WORD_BYTES: usize = WORD_BITS / BYTE_BITS;
/// The bytes of a set that [`Bits::least_of_eight`] can compare.
pub const FLOAT_BYTES: usize = 7;

/// The most holes that fit the widest bitboard.
pub const MAX_HOLES: usize = 16 * WORD_BITS;

/// Evaluates `$work` with `$n` as the fewest words that hold `$holes`, which is at most [`MAX_HOLES`].
macro_rules! with_words {
    ($holes:expr, $n:ident => $work:expr) => {
        with_words!(@ $holes, $n, $work, 0..=64 => 1, 65..=128 => 2, 129..=256 => 4, _ => 16)
    };
    (@ $holes:expr, $n:ident, $work:expr, $($range:pat => $words:literal),*) => {
        match $holes {
            $($range => {
                const $n: usize = $words;
                $work
            })*
        }
    };
}
pub(crate) use with_words;

/// A set of holes in `N` words. Bit `n` stands for the hole that a `Layout` numbers `n`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Bits<const N: usize>([u64; N]);

impl<const N: usize> Bits<N> {
    pub const NONE: Self = Self([0; N]);

    pub fn of(holes: impl IntoIterator<Item = usize>) -> Self {
        let mut bits = Self::NONE;
        for hole in holes {
            bits.0[hole / WORD_BITS] |= 1 << (hole % WORD_BITS);
        }
        bits
    }

    /// The set whose first 64 holes are the bits of `word`.
    #[inline]
    pub fn of_word(word: u64) -> Self {
        Self(std::array::from_fn(|index| if index == 0 { word } else { 0 }))
    }

    #[inline]
    pub fn first_word(self) -> u64 {
        self.0[0]
    }

    #[inline]
    pub fn has(&self, hole: usize) -> bool {
        self.0[hole / WORD_BITS % N] >> (hole % WORD_BITS) & 1 == 1
    }

    /// The eight holes from number `8 * index`, as an index into a table of [`BYTE_VALUES`] entries.
    #[inline]
    pub fn byte(&self, index: usize) -> usize {
        usize::from((self.0[index / WORD_BYTES % N] >> (index % WORD_BYTES * BYTE_BITS)) as u8)
    }

    pub fn count(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// The numbers of the holes in the set, in rising order.
    pub fn ones(self) -> impl Iterator<Item = usize> {
        (0..N).flat_map(move |index| ones(self.0[index]).map(move |bit| index * WORD_BITS + bit))
    }

    /// The least of eight sets, none of which has a hole past the first [`FLOAT_BYTES`].
    ///
    /// Positive floats are ordered as their bits are, and every 64-bit processor can compare two pairs of floats in one
    /// step, which not all can do with whole numbers. A fixed exponent bit keeps each float a normal one.
    #[inline]
    pub fn least_of_eight(sets: [Self; 8]) -> Self {
        const EXPONENT: u64 = 1 << 61;
        let floats = sets.map(|set| f64::from_bits(set.0[0] | EXPONENT));
        let min = |a: f64, b: f64| if a < b { a } else { b };
        let four: [f64; 4] = std::array::from_fn(|index| min(floats[index], floats[index + 4]));
        let two: [f64; 2] = std::array::from_fn(|index| min(four[index], four[index + 2]));
        Self::of_word(min(two[0], two[1]).to_bits() ^ EXPONENT)
    }

    /// A hash of the set, whose high bits are the best mixed.
    #[inline]
    pub fn hash(self) -> u64 {
        // A single product is linear: a layer's children would arrive in slot order and pile up.
        let stir = |hash: u64| (hash ^ hash >> u32::BITS).wrapping_mul(SPREAD);
        stir(self.0.iter().fold(0, |hash, word| stir(hash ^ word)))
    }
}

/// The indices of the set bits of `word`, in rising order.
#[inline]
pub fn ones(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        (word != 0).then(|| {
            let bit = word.trailing_zeros() as usize;
            word &= word - 1;
            bit
        })
    })
}

/// For each value of a byte, the sum under `add` of what `of_bit` gives for its set bits.
pub fn byte_table<T: Copy>(zero: T, of_bit: impl Fn(usize) -> T, add: impl Fn(T, T) -> T) -> [T; BYTE_VALUES] {
    let mut table = [zero; BYTE_VALUES];
    for bit in 0..BYTE_BITS {
        let value = of_bit(bit);
        let known = 1 << bit;
        for lower in 0..known {
            table[known + lower] = add(table[lower], value);
        }
    }
    table
}

impl<const N: usize> BitXor for Bits<N> {
    type Output = Self;

    #[inline]
    fn bitxor(self, other: Self) -> Self {
        Self(std::array::from_fn(|index| self.0[index] ^ other.0[index]))
    }
}

impl<const N: usize> BitAnd for Bits<N> {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(std::array::from_fn(|index| self.0[index] & other.0[index]))
    }
}

impl<const N: usize> BitOr for Bits<N> {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(std::array::from_fn(|index| self.0[index] | other.0[index]))
    }
}
