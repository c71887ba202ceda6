//! Seeded random numbers that stay the same on every system and in every release.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

/// A stream of random numbers, fixed by its seed.
#[derive(Clone, Debug)]
pub struct Random(Xoshiro256PlusPlus);

impl Random {
    /// Starts the stream that belongs to `seed`.
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// A seed that differs on each call, short enough to read out and type.
    pub fn fresh_seed() -> u64 {
        const NINE_DIGITS: u64 = 1_000_000_000;
        rand::random_range(0..NINE_DIGITS)
    }

    #[inline]
    pub fn bits(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A random number in `0..count`.
    #[inline]
    pub fn below(&mut self, count: usize) -> usize {
        scale(self.bits(), count)
    }

    /// A random number that is at least 0 and less than 1.
    pub fn share(&mut self) -> f32 {
        const STEPS: usize = 1 << 16;
        self.below(STEPS) as f32 / STEPS as f32
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

/// Maps random bits onto `0..count`. `rand`'s own sampling may change between its versions.
#[inline]
pub fn scale(bits: u64, count: usize) -> usize {
    ((u128::from(bits) * count as u128) >> u64::BITS) as usize
}

/// 2^64 divided by the golden ratio: multiplying by it spreads neighbouring keys far apart.
pub const SPREAD: u64 = 0x9E37_79B9_7F4A_7C15;

/// Random bits as a fixed function of a seed and a key: SplitMix64's `key`-th output.
#[inline]
pub fn keyed(seed: u64, key: u64) -> u64 {
    const ROUNDS: [(u32, u64); 2] = [(30, 0xBF58_476D_1CE4_E5B9), (27, 0x94D0_49BB_1331_11EB)];
    const LAST_SHIFT: u32 = 31;
    let mut bits = seed.wrapping_add(key.wrapping_add(1).wrapping_mul(SPREAD));
    for (shift, factor) in ROUNDS {
        bits = (bits ^ (bits >> shift)).wrapping_mul(factor);
    }
    bits ^ (bits >> LAST_SHIFT)
}
