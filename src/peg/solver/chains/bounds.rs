//! The lower bound on a position's chains: the best sum over a group of pattern databases.
//!
//! The databases of one group count chains that start in different holes, so their values add up to a lower bound.
//! Different groups may count the same chain, so only the largest of their sums can be used.

use rayon::prelude::*;

use super::pattern_database::Pattern;
use super::problem::{Problem, Way};
use super::{pattern_database, patterns};
use crate::Watch;
use crate::peg::solver::bitboard::{Bits, Projection, keep_where};

/// One solved pattern, ready for look-ups.
struct Database {
    /// The fewest charged chains still to make, for each state of the tracked holes.
    chains: Vec<u8>,
    tracked: Projection,
    /// The bits of the state that each jump flips.
    flips: Vec<u32>,
}

impl Database {
    fn new<const N: usize>(problem: &Problem<N>, way: Way, pattern: &Pattern, watch: &dyn Watch) -> Option<Self> {
        let bit = |hole| pattern.tracked.bit(hole) as u32;
        Some(Self {
            chains: pattern_database::solve(problem, way, pattern, watch)?,
            tracked: pattern.tracked.clone(),
            flips: problem.layout.lines.iter().map(|line| bit(line.from) | bit(line.over) | bit(line.to)).collect(),
        })
    }
}

/// The groups of databases for a search that goes one way. With no databases, every bound is 0.
#[derive(Default)]
pub struct Bounds {
    groups: Vec<Vec<Database>>,
}

impl Bounds {
    /// Builds the databases for patterns of `size` holes. Returns `None` if `watch` stops it.
    pub fn new<const N: usize>(problem: &Problem<N>, way: Way, size: usize, watch: &dyn Watch) -> Option<Self> {
        let group = |patterns: &Vec<Pattern>| {
            patterns.par_iter().map(|pattern| Database::new(problem, way, pattern, watch)).collect()
        };
        Some(Self { groups: patterns::groups(&problem.layout, size).par_iter().map(group).collect::<Option<_>>()? })
    }

    /// An upper bound on the bytes that the databases of both ways take, with patterns of `size` holes on a board of
    /// `holes`.
    pub fn most_bytes(holes: usize, size: usize) -> usize {
        Way::BOTH.len() * patterns::most_states(holes, size)
    }

    pub fn bytes(&self) -> usize {
        self.groups.iter().flatten().map(|database| database.chains.len()).sum()
    }

    /// The bound of one position. It does not allow for a peg in hand.
    pub fn of<const N: usize>(&self, pegs: Bits<N>) -> u32 {
        let chains = |database: &Database| u32::from(database.chains[database.tracked.state(pegs)]);
        self.groups.iter().map(|group| group.iter().map(chains).sum()).max().unwrap_or(0)
    }

    pub fn batch(&self) -> Batch<'_> {
        let databases = self.groups.iter().flatten().count();
        Batch { bounds: self, states: vec![[0; BATCH]; databases], sums: Vec::new() }
    }
}

/// The most positions that a [`Batch`] holds.
pub const BATCH: usize = u8::MAX as usize + 1;

/// A jump from one position of a batch.
#[derive(Clone, Copy)]
pub struct Candidate {
    /// The position's index in the batch.
    pub parent: u8,
    /// Whether the jump continues the chain in hand.
    pub goes_on: bool,
    /// Whether the peg that jumps can go on afterwards.
    pub has_hand: bool,
    pub jump: u16,
    /// The highest bound that the position after the jump may have.
    pub spare: u32,
}

/// The databases' states for some positions, from which those of their children follow in one step.
///
/// Each database is asked about all the positions in turn, and no branch depends on an answer. That lets the cache
/// misses overlap, which are most of a look-up's cost.
pub struct Batch<'a> {
    bounds: &'a Bounds,
    /// The state of each position, indexed by the database and then by the position.
    states: Vec<[u32; BATCH]>,
    sums: Vec<u32>,
}

impl Batch<'_> {
    /// Takes in up to [`BATCH`] positions and returns their bounds, which do not allow for a peg in hand.
    pub fn load<const N: usize>(&mut self, positions: impl Iterator<Item = Bits<N>> + Clone) -> [u32; BATCH] {
        let mut bounds = [0; BATCH];
        let mut states = self.states.iter_mut();
        for group in &self.bounds.groups {
            let mut sums = [0; BATCH];
            for (database, states) in group.iter().zip(&mut states) {
                for ((pegs, state), sum) in positions.clone().zip(states).zip(&mut sums) {
                    *state = database.tracked.state(pegs) as u32;
                    *sum += u32::from(database.chains[*state as usize]);
                }
            }
            bounds = std::array::from_fn(|index| bounds[index].max(sums[index]));
        }
        bounds
    }

    /// Drops the `candidates` that lead to a bound above their spare chains. The rest keep their order.
    pub fn sift(&mut self, candidates: &mut Vec<Candidate>) {
        let mut states = self.states.iter();
        for group in &self.bounds.groups {
            self.sums.clear();
            self.sums.resize(candidates.len(), 0);
            for (database, states) in group.iter().zip(&mut states) {
                for (candidate, sum) in candidates.iter().zip(&mut self.sums) {
                    let state = states[usize::from(candidate.parent)] ^ database.flips[usize::from(candidate.jump)];
                    *sum += u32::from(database.chains[state as usize]);
                }
            }
            let mut sums = self.sums.iter();
            keep_where(candidates, |candidate| sums.next().is_some_and(|&sum| sum <= candidate.spare));
        }
    }
}
