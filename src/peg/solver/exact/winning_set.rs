//! Every winning position of a problem, with its number of ways to win and its fewest chains.
//!
//! Solutions are far too many to list, but they pass through few positions. The two-sided search finds exactly those,
//! layer by layer. They are then tallied from the end, each from its children, as `tally` tells. Symmetric positions
//! have the same tally, so only the canonical one is stored.
//!
//! A position that can be reached from the root and is not in the set is lost. So the set also tells at once whether
//! any later position of the game can still be won.
//!
//! If a game ends on the complement of its start, then playing a solution backward on complements gives another
//! solution. The ways *to* a position are then the ways *from* its complement, and the total follows from the later
//! half of the layers alone.

use rayon::prelude::*;

use super::bidirectional::{Bidirectional, Status};
use super::parity::{lower_bound, rules_out};
use super::reach::without_idle_holes;
use super::tally::{Remainder, Tally, Ways, WaysAndChains};
use crate::Watch;
use crate::peg::solver::bitboard::{
    Bits, Child, Directory, LEAST_PARALLEL, Layout, Limits, MAX_HOLES, Symmetry, with_words,
};
use crate::peg::solver::target::{Halt, Target};
use crate::peg::{Hole, Position};

/// The number of ways to win from a root position, and from any position that can be reached from it.
pub struct WinningSet {
    lookup: Box<dyn Lookup + Send + Sync>,
    /// How many positions lie on a way to the target, both ends included.
    pub winning_positions: u64,
    /// The memory that the set holds, in bytes.
    pub bytes: usize,
}

/// Gives the wins from a position, whatever the width of the bitboards behind it.
trait Lookup {
    fn ways(&self, position: &Position) -> u128;

    fn remainder(&self, position: &Position, in_hand: Option<Hole>) -> Option<Remainder>;
}

/// What a winning set is wanted for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scope {
    /// The ways to win and the fewest chains are wanted for every position that the root leads to.
    Whole {
        /// The hole in which the last peg should end if it can, even at the cost of more chains.
        preferred: Option<Hole>,
    },
    /// Only the ways from the root are wanted, which some problems give with half the counting.
    Root,
}

/// One answer for all questions: a hopeless problem's 0, or the count that [`Scope::Root`] asks for.
struct Total(u128);

impl Lookup for Total {
    fn ways(&self, _: &Position) -> u128 {
        self.0
    }

    fn remainder(&self, _: &Position, _: Option<Hole>) -> Option<Remainder> {
        None
    }
}

impl WinningSet {
    /// Finds and counts the winning positions from `root`. It gives up early once the largest layer is forecast at
    /// `patience` times the `memory`.
    pub fn build(
        scope: Scope,
        root: &Position,
        target: Target,
        memory: usize,
        patience: f64,
        watch: &dyn Watch,
    ) -> Result<Self, Halt> {
        let root = &without_idle_holes(root);
        if rules_out(root, target) || root.pegs() < target.pegs().max(1) || lower_bound(root) > target.pegs() {
            return Ok(Self::hopeless());
        }
        if root.holes() > MAX_HOLES {
            return Err(Halt::Memory);
        }
        with_words!(root.holes(), N => Self::search::<N>(scope, root, target, memory, patience, watch))
    }

    /// The set for a root that cannot be won.
    fn hopeless() -> Self {
        Self { lookup: Box::new(Total(0)), winning_positions: 0, bytes: 0 }
    }

    fn search<const N: usize>(
        scope: Scope,
        root: &Position,
        target: Target,
        memory: usize,
        patience: f64,
        watch: &dyn Watch,
    ) -> Result<Self, Halt> {
        let layout = Layout::<N>::new(root);
        let preferred = if let Scope::Whole { preferred } = scope { preferred } else { None };
        let kept = preferred.and_then(|hole| layout.number(hole));
        let mut search = Bidirectional::keeping(kept, &layout, root, target, memory);
        let winning = loop {
            watch.report(search.share_done());
            match search.step(watch)? {
                Status::Searching if search.forecast() > patience * memory as f64 => return Err(Halt::Memory),
                Status::Searching if search.is_sure_not_to_fit() => return Err(Halt::Memory),
                Status::Searching => {}
                Status::AtLeast(_) => return Ok(Self::hopeless()),
                Status::Winning(winning) => break winning,
            }
        };
        let symmetry = search.symmetry;
        let positions: usize = winning.iter().map(Vec::len).sum();
        let bytes = match scope {
            Scope::Whole { .. } => positions * size_of::<WaysAndChains<N>>(),
            Scope::Root => positions * size_of::<Ways<N>>(),
        };
        if bytes + positions * size_of::<Bits<N>>() > memory {
            return Err(Halt::Memory);
        }
        let orbits = |layer: &Vec<Bits<N>>| {
            layer.par_iter().with_min_len(LEAST_PARALLEL).map(|&pegs| symmetry.orbit(pegs) as u64).sum::<u64>()
        };
        let winning_positions = winning.iter().map(orbits).sum();
        let limits = Limits { memory, watch };
        let misses_goal = |pegs: Bits<N>| preferred.is_some() && !kept.is_some_and(|hole| pegs.has(hole));
        let lookup: Box<dyn Lookup + Send + Sync> = if scope == Scope::Root {
            let mut counted = Counted::<N, Ways<N>> { layout, symmetry, fewest: target.pegs(), layers: Vec::new() };
            let ends_on_its_complement = root.empty() == 1 && target.hole().is_some_and(|hole| !root.has_peg(hole));
            Box::new(Total(if ends_on_its_complement {
                counted.add_layers(winning, root.holes().div_ceil(2), misses_goal, limits)?;
                counted.through_the_middle()
            } else {
                counted.add_layers(winning, usize::MAX, misses_goal, limits)?;
                counted.ways_from(counted.layout.pegs(root))
            }))
        } else {
            let mut counted = Counted { layout, symmetry, fewest: target.pegs(), layers: Vec::new() };
            counted.add_layers(winning, usize::MAX, misses_goal, limits)?;
            Box::new(counted)
        };
        Ok(Self { lookup, winning_positions, bytes })
    }

    /// The number of lines from `position` to the target. The count saturates at `u128::MAX`.
    pub fn ways(&self, position: &Position) -> u128 {
        self.lookup.ways(position)
    }

    /// The best win from `position`, whose last jump landed in `in_hand`. Only [`Scope::Whole`] knows any.
    pub fn remainder(&self, position: &Position, in_hand: Option<Hole>) -> Option<Remainder> {
        self.lookup.remainder(position, in_hand)
    }
}

/// The winning positions that have been counted so far.
struct Counted<const N: usize, T> {
    layout: Layout<N>,
    symmetry: Symmetry<N>,
    /// The number of pegs that a win leaves.
    fewest: usize,
    /// One sorted layer for each number of pegs, from `fewest` upward.
    layers: Vec<Vec<T>>,
}

impl<const N: usize, T: Tally<N>> Counted<N, T> {
    /// Tallies up to `count` of the `winning` layers, from the last one back.
    fn add_layers(
        &mut self,
        winning: Vec<Vec<Bits<N>>>,
        count: usize,
        misses_goal: impl Fn(Bits<N>) -> bool,
        limits: Limits,
    ) -> Result<(), Halt> {
        for mut layer in winning.into_iter().rev().take(count) {
            layer.par_sort_unstable();
            let tallied = match self.layers.last() {
                None => layer.into_iter().map(|pegs| T::won(pegs, misses_goal(pegs))).collect(),
                Some(later) => self.tally(layer.into_iter().map(T::unsolved).collect(), later, limits)?,
            };
            self.layers.push(tallied);
        }
        Ok(())
    }

    /// Tallies each position of `layer` from the `later` layer, which has one peg fewer. Both are sorted, so the
    /// children of neighbouring positions lie close together.
    fn tally(&self, mut layer: Vec<T>, later: &[T], limits: Limits) -> Result<Vec<T>, Halt> {
        const BETWEEN_CHECKS: usize = 1 << 16;
        const BATCH: usize = 256;
        let Self { layout, symmetry, .. } = self;
        let directory = Directory::of(layout, later, limits)?;
        let tally_batch = |children: &mut Vec<Child<N>>, batch: &mut [T]| {
            for (tally, parent) in batch.iter().zip(0..) {
                symmetry.neighbours_by_jump(layout, tally.pegs(), tally.pegs(), |jump, pegs| {
                    children.push(Child { pegs, parent, jump: jump as u16, index: 0 });
                });
            }
            directory.find_all(children);
            for child in children.drain(..) {
                let tally = &mut batch[usize::from(child.parent)];
                let holes = layout.lines[usize::from(child.jump)];
                let after = tally.pegs() ^ layout.masks[usize::from(child.jump)];
                tally.add(later[child.index as usize], holes.from, || symmetry.canonical_with(after, Some(holes.to)).1);
            }
        };
        for part in layer.chunks_mut(BETWEEN_CHECKS) {
            if limits.watch.stopped() {
                return Err(Halt::Stopped);
            }
            part.par_chunks_mut(BATCH).for_each_init(Vec::new, tally_batch);
        }
        Ok(layer)
    }

    /// The number of solutions of a game that ends on its start's complement. Each passes through one position of the
    /// middle layer, which must be the last that was tallied, and the ways to that position are those from its complement.
    fn through_the_middle(&self) -> u128 {
        let middle = self.layers.last().map_or(&[][..], Vec::as_slice);
        let through = |tally: &T| {
            let pegs = tally.pegs();
            let from_here = tally.ways();
            let to_here = self.ways_from(pegs ^ self.layout.full);
            from_here.saturating_mul(to_here).saturating_mul(self.symmetry.orbit(pegs) as u128)
        };
        middle.par_iter().with_min_len(LEAST_PARALLEL).map(through).reduce(|| 0, u128::saturating_add)
    }

    /// The tally of a canonical position, which is a free entry if that position is lost.
    fn get(&self, canonical: Bits<N>) -> T {
        let layer = canonical.count().checked_sub(self.fewest).and_then(|index| self.layers.get(index));
        let find = |layer: &Vec<T>| Some(layer[layer.binary_search_by_key(&canonical, T::pegs).ok()?]);
        layer.and_then(find).unwrap_or(T::FREE)
    }

    fn ways_from(&self, pegs: Bits<N>) -> u128 {
        self.get(self.symmetry.canonical(pegs)).ways()
    }
}

impl<const N: usize> Lookup for Counted<N, WaysAndChains<N>> {
    fn ways(&self, position: &Position) -> u128 {
        self.ways_from(self.layout.pegs(position))
    }

    fn remainder(&self, position: &Position, in_hand: Option<Hole>) -> Option<Remainder> {
        let in_hand = in_hand.and_then(|hole| self.layout.number(hole));
        let (canonical, in_hand) = self.symmetry.canonical_with(self.layout.pegs(position), in_hand);
        self.get(canonical).remainder(in_hand)
    }
}
