//! Every winning position of a problem, with its number of ways to win.

use super::bidirectional::{Bidirectional, Status};
use super::parity::{lower_bound, possible_finishes};
use super::reach::without_idle_holes;
use crate::Watch;
use crate::peg::Position;
use crate::peg::solver::bitboard::{Bits, BloomFilter, Layout, MAX_HOLES, PositionSet, Symmetry, with_words};
use crate::peg::solver::target::{Halt, Target};

/// Answers at once for its root and for any position that can be reached from it.
pub struct WinningSet {
    lookup: Box<dyn Lookup + Send + Sync>,
    /// How many positions lie on a way to the target, both ends included.
    pub winning_positions: u64,
    /// The memory that it holds.
    pub bytes: usize,
}

trait Lookup {
    fn ways(&self, position: &Position) -> u128;
}

/// What a winning set is wanted for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scope {
    /// Every position that the root leads to.
    Whole,
    /// Only the number of ways from the root, which some problems give with half the counting.
    Root,
}

/// One answer for all questions: a hopeless problem's 0, or the count that [`Scope::Root`] asks for.
struct Total(u128);

impl Lookup for Total {
    fn ways(&self, _: &Position) -> u128 {
        self.0
    }
}

impl WinningSet {
    /// Gives up early once the largest layer is forecast at `patience` times the `memory`.
    pub fn build(
        scope: Scope,
        root: &Position,
        target: Target,
        memory: usize,
        patience: f64,
        watch: &dyn Watch,
    ) -> Result<Self, Halt> {
        let root = &without_idle_holes(root);
        let ruled_out = target.hole().is_some_and(|hole| !possible_finishes(root).contains(&hole));
        if ruled_out || root.pegs() < target.pegs().max(1) || lower_bound(root) > target.pegs() {
            return Ok(Self::hopeless());
        }
        if root.holes() > MAX_HOLES {
            return Err(Halt::Memory);
        }
        with_words!(root.holes(), N => Self::search::<N>(scope, root, target, memory, patience, watch))
    }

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
        let mut search = Bidirectional::new(&layout, root, target, memory);
        let winning = loop {
            watch.report(search.share_done());
            match search.step(watch)? {
                Status::Searching if search.forecast() > patience * memory as f64 => return Err(Halt::Memory),
                Status::Searching => {}
                Status::AtLeast(_) => return Ok(Self::hopeless()),
                Status::Winning(winning) => break winning,
            }
        };
        let symmetry = search.symmetry;
        let positions: usize = winning.iter().map(Vec::len).sum();
        let bytes = PositionSet::<N>::slots_for(positions) * (size_of::<Bits<N>>() + size_of::<u32>())
            + positions * size_of::<u128>();
        if bytes + positions * size_of::<Bits<N>>() > memory {
            return Err(Halt::Memory);
        }
        let winning_positions = winning.iter().flatten().map(|&pegs| symmetry.orbit(pegs) as u64).sum();
        let mut counted = Counted { layout, symmetry, fewest: target.pegs(), layers: Vec::new() };
        let ends_on_its_complement = root.empty() == 1 && target.hole().is_some_and(|hole| !root.has_peg(hole));
        let by_halves = scope == Scope::Root && ends_on_its_complement;
        for layer in winning.into_iter().rev().take(if by_halves { root.holes().div_ceil(2) } else { usize::MAX }) {
            if watch.stopped() {
                return Err(Halt::Stopped);
            }
            counted.add_layer(PositionSet::of(layer.into_iter()));
        }
        let lookup: Box<dyn Lookup + Send + Sync> =
            if by_halves { Box::new(Total(counted.through_the_middle())) } else { Box::new(counted) };
        Ok(Self { lookup, winning_positions, bytes })
    }

    /// The number of lines from `position` to the target. It stops at `u128::MAX`.
    pub fn ways(&self, position: &Position) -> u128 {
        self.lookup.ways(position)
    }
}

struct Counted<const N: usize> {
    layout: Layout<N>,
    symmetry: Symmetry<N>,
    fewest: usize,
    /// By the number of pegs, from `fewest`.
    layers: Vec<CountedLayer<N>>,
}

struct CountedLayer<const N: usize> {
    set: PositionSet<N>,
    /// For each slot, its place in `ways`. A free slot points at a zero.
    entries: Vec<u32>,
    ways: Vec<u128>,
}

impl<const N: usize> Counted<N> {
    fn add_layer(&mut self, set: PositionSet<N>) {
        let mut count = 0;
        let entry = |&pegs: &Bits<N>| {
            let taken = u32::from(pegs != Bits::NONE);
            count += taken;
            count * taken
        };
        let entries = set.slots().iter().map(entry).collect();
        let mut ways = vec![0; set.len() + 1];
        match self.layers.last() {
            Some(later) => self.sum_children(&set, later, &mut ways[1..]),
            None => ways[1..].fill(1),
        }
        self.layers.push(CountedLayer { set, entries, ways });
    }

    /// Each kind of look-up is done for a whole batch in turn, so that its cache misses overlap.
    fn sum_children(&self, set: &PositionSet<N>, later: &CountedLayer<N>, ways: &mut [u128]) {
        const BATCH: usize = 256;
        let bloom = BloomFilter::of(&later.set);
        let mut positions = set.positions();
        let mut children = vec![(0, Bits::NONE); BATCH * self.layout.lines.len()];
        let mut places: Vec<usize> = Vec::new();
        for sums in ways.chunks_mut(BATCH) {
            let mut kept = 0;
            for (parent, pegs) in positions.by_ref().take(BATCH).enumerate() {
                self.symmetry.neighbours(&self.layout, pegs, pegs, |child| {
                    children[kept] = (parent, child);
                    kept += usize::from(bloom.may_contain(child));
                });
            }
            places.clear();
            places.extend(children[..kept].iter().map(|&(_, child)| later.set.slot(child)));
            for place in places.iter_mut() {
                *place = later.entries[*place] as usize;
            }
            for (&(parent, _), &place) in children.iter().zip(&places) {
                sums[parent] = sums[parent].saturating_add(later.ways[place]);
            }
        }
    }

    /// Where a game ends on its start's complement, the ways to a position are those from its complement.
    fn through_the_middle(&self) -> u128 {
        let middle = self.layers.last().into_iter().flat_map(|layer| layer.set.positions());
        middle.fold(0, |total: u128, pegs| {
            let [from_here, to_here] = [pegs, pegs ^ self.layout.full].map(|pegs| self.ways_from(pegs).unwrap_or(0));
            total.saturating_add(from_here.saturating_mul(to_here).saturating_mul(self.symmetry.orbit(pegs) as u128))
        })
    }

    fn ways_from(&self, pegs: Bits<N>) -> Option<u128> {
        let layer = self.layers.get(pegs.count().checked_sub(self.fewest)?)?;
        let entry = layer.entries[layer.set.slot(self.symmetry.canonical(pegs))];
        Some(layer.ways[entry as usize]).filter(|&ways| ways > 0)
    }
}

impl<const N: usize> Lookup for Counted<N> {
    fn ways(&self, position: &Position) -> u128 {
        self.ways_from(self.layout.pegs(position)).unwrap_or(0)
    }
}
