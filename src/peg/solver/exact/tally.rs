//! What a winning set keeps about each position, and how that follows from the position's children.
//!
//! The ways to win are the sum of the children's. The fewest chains need more than a number, since a jump starts no new
//! chain if its peg has just landed. So each position also keeps the holes from which a shortest line can start. A jump
//! then costs one chain more than its child does, or none if it lands in one of the child's starting holes. A peg in
//! hand saves a chain in the same way, and any longer line that it could start saves nothing.

use crate::peg::solver::bitboard::{Bits, Entry};

/// What is left of a game that is won as well as it can be. The lesser of two is the better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Remainder {
    /// Whether the last peg has to end outside the goal hole that the search preferred.
    pub misses_goal: bool,
    pub chains: usize,
}

/// A canonical position, with what is known of its wins.
pub(super) trait Tally<const N: usize>: Entry<N> {
    /// A position before any of its children has been added.
    fn unsolved(pegs: Bits<N>) -> Self;

    /// A position in which the game is won.
    fn won(pegs: Bits<N>, misses_goal: bool) -> Self;

    /// Takes in the `child` that a jump from the hole `from` leads to.
    /// `landing` gives the jump's landing as the child's canonical position has it.
    fn add(&mut self, child: Self, from: usize, landing: impl FnOnce() -> Bits<N>);

    fn ways(self) -> u128;
}

/// A position and its number of ways to win.
#[derive(Clone, Copy)]
#[repr(Rust, packed(8))]
pub(super) struct Ways<const N: usize> {
    pegs: Bits<N>,
    ways: u128,
}

impl<const N: usize> Entry<N> for Ways<N> {
    const FREE: Self = Self { pegs: Bits::NONE, ways: 0 };

    #[inline]
    fn pegs(&self) -> Bits<N> {
        self.pegs
    }
}

impl<const N: usize> Tally<N> for Ways<N> {
    fn unsolved(pegs: Bits<N>) -> Self {
        Self { pegs, ways: 0 }
    }

    fn won(pegs: Bits<N>, _: bool) -> Self {
        Self { pegs, ways: 1 }
    }

    #[inline]
    fn add(&mut self, child: Self, _: usize, _: impl FnOnce() -> Bits<N>) {
        self.ways = self.ways.saturating_add(child.ways);
    }

    fn ways(self) -> u128 {
        self.ways
    }
}

/// This is added to the cost of a win outside the goal hole. No game on a bitboard has as many chains.
const MISSED_GOAL: u16 = 1 << 14;

/// A position with its ways to win, and its fewest chains.
#[derive(Clone, Copy)]
#[repr(Rust, packed(2))]
pub(super) struct WaysAndChains<const N: usize> {
    pegs: Bits<N>,
    ways: u128,
    /// The holes from which a line of the least cost can start.
    starts: Bits<N>,
    /// The fewest chains with no peg in hand, plus [`MISSED_GOAL`] if no line ends in the goal hole.
    cost: u16,
}

impl<const N: usize> Entry<N> for WaysAndChains<N> {
    const FREE: Self = Self { pegs: Bits::NONE, ways: 0, starts: Bits::NONE, cost: u16::MAX };

    #[inline]
    fn pegs(&self) -> Bits<N> {
        self.pegs
    }
}

impl<const N: usize> Tally<N> for WaysAndChains<N> {
    fn unsolved(pegs: Bits<N>) -> Self {
        Self { pegs, ..Self::FREE }
    }

    fn won(pegs: Bits<N>, misses_goal: bool) -> Self {
        Self { pegs, ways: 1, starts: Bits::NONE, cost: if misses_goal { MISSED_GOAL } else { 0 } }
    }

    #[inline]
    fn add(&mut self, child: Self, from: usize, landing: impl FnOnce() -> Bits<N>) {
        // A jump never costs less than its child, so the landing of most jumps need not be worked out.
        if child.cost <= self.cost {
            let cost = child.cost + u16::from(child.starts & landing() == Bits::NONE);
            if cost < self.cost {
                self.cost = cost;
                self.starts = Bits::NONE;
            }
            if cost == self.cost {
                self.starts = self.starts | Bits::of([from]);
            }
        }
        self.ways = self.ways.saturating_add(child.ways);
    }

    fn ways(self) -> u128 {
        self.ways
    }
}

impl<const N: usize> WaysAndChains<N> {
    /// The best win with a peg in hand in one of the holes `in_hand`, unless this is the free entry of a lost position.
    pub fn remainder(self, in_hand: Bits<N>) -> Option<Remainder> {
        let saved = usize::from(self.starts & in_hand != Bits::NONE);
        let chains = || usize::from(self.cost % MISSED_GOAL) - saved;
        (self.ways != 0).then(|| Remainder { misses_goal: self.cost >= MISSED_GOAL, chains: chains() })
    }
}
