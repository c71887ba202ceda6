//! Pagoda functions, found by linear programming for the board and the finish at hand.
//!
//! A pagoda weighs each hole so that no jump raises the pegs' total. A position that weighs less
//! than every wanted end can therefore reach none of them.

use microlp::{ComparisonOp, OptimizationDirection, Problem, Variable};

use crate::peg::solver::bitboard::{BYTE_BITS, BYTE_VALUES, Bits, Layout, byte_table};

/// Pagodas that are summed side by side.
const LANES: usize = 16;
const MOST_PAGODAS: usize = 8 * LANES;
/// Weights stay within this, so that a total fits its lane.
const LARGEST_WEIGHT: i16 = 120;
/// Linear programs on larger boards cost more than the positions that they save.
const MOST_HOLES: usize = 256;
const SAMPLE_SIZE: usize = 400;
/// A pagoda earns its place by ruling out one in this many positions of the sample.
const RAREST_USE: usize = 100;
const FAILURES_IN_A_ROW: usize = 6;

type Lanes = [i16; LANES];

struct Pagoda {
    weights: Vec<i16>,
    /// The weight of the lightest end.
    floor: i16,
}

impl Pagoda {
    fn new<const N: usize>(weights: Vec<i16>, ends: &[Bits<N>]) -> Self {
        let mut pagoda = Self { weights, floor: 0 };
        pagoda.floor = ends.iter().map(|&end| pagoda.weigh(end)).min().unwrap_or(0);
        pagoda
    }

    fn weigh<const N: usize>(&self, pegs: Bits<N>) -> i16 {
        pegs.ones().map(|hole| self.weights[hole]).sum()
    }

    fn rules_out<const N: usize>(&self, pegs: Bits<N>) -> bool {
        self.weigh(pegs) < self.floor
    }

    /// A pagoda which proves that `pegs` reaches none of `ends`, if there is one.
    fn against<const N: usize>(layout: &Layout<N>, pegs: Bits<N>, ends: &[Bits<N>]) -> Option<Self> {
        const TOLERANCE: f64 = 1e-6;
        let mut problem = Problem::new(OptimizationDirection::Minimize);
        let holes = layout.holes.len();
        let weight: Vec<Variable> =
            (0..holes).map(|hole| problem.add_var(f64::from(pegs.has(hole)), (-1.0, 1.0))).collect();
        let floor = problem.add_var(-1.0, (-(holes as f64), holes as f64));
        for line in &layout.lines {
            let loss = [(weight[line.from], 1.0), (weight[line.over], 1.0), (weight[line.to], -1.0)];
            problem.add_constraint(loss, ComparisonOp::Ge, 0.0);
        }
        for end in ends {
            let margin: Vec<(Variable, f64)> =
                end.ones().map(|hole| (weight[hole], 1.0)).chain([(floor, -1.0)]).collect();
            problem.add_constraint(margin, ComparisonOp::Ge, 0.0);
        }
        let solution = problem.solve().ok()?.into_solution().ok()?;
        if solution.objective() > -TOLERANCE {
            return None;
        }
        // Only whole numbers that pass an exact check are trusted, so rounding cannot cost a solution.
        (1..=LARGEST_WEIGHT).find_map(|scale| {
            let scaled = || weight.iter().map(|&hole| solution.var_value(hole) * f64::from(scale));
            let whole = scaled().all(|value| (value - value.round()).abs() < TOLERANCE.sqrt());
            let weights: Vec<i16> = whole.then(|| scaled().map(|value| value.round() as i16).collect())?;
            let valid = layout.lines.iter().all(|line| weights[line.from] + weights[line.over] >= weights[line.to]);
            Some(Self::new(weights, ends)).filter(|pagoda| valid && pagoda.rules_out(pegs))
        })
    }
}

/// Whether a pagoda proves that `start` cannot reach `end`.
pub fn separates<const N: usize>(layout: &Layout<N>, start: Bits<N>, end: Bits<N>) -> bool {
    layout.holes.len() <= MOST_HOLES && Pagoda::against(layout, start, &[end]).is_some()
}

/// Weeds out positions that cannot reach any of a set of ends.
pub struct PagodaFilter<const N: usize> {
    ends: Vec<Bits<N>>,
    pagodas: Vec<Pagoda>,
    /// For each group of pagodas: minus their floors, and their weights by byte of a position.
    groups: Vec<(Lanes, Vec<[Lanes; BYTE_VALUES]>)>,
}

impl<const N: usize> PagodaFilter<N> {
    pub fn new(ends: Vec<Bits<N>>) -> Self {
        Self { ends, pagodas: Vec::new(), groups: Vec::new() }
    }

    #[cfg(test)]
    pub fn len(&self) -> usize {
        self.pagodas.len()
    }

    #[inline]
    pub fn passes(&self, pegs: Bits<N>) -> bool {
        self.groups.iter().all(|(floors, tables)| {
            let margins =
                tables.iter().enumerate().fold(*floors, |sum, (byte, table)| add(sum, table[pegs.byte(byte)]));
            margins.iter().fold(0, |signs, margin| signs | margin) >= 0
        })
    }

    /// Looks, at most `tries` times, for pagodas that rule out many of `positions`.
    /// `maps` are symmetries of the ends, under which each find is worth keeping again.
    pub fn learn(&mut self, layout: &Layout<N>, maps: &[Vec<usize>], positions: &[Bits<N>], tries: usize) {
        if tries == 0 || self.ends.is_empty() || layout.holes.len() > MOST_HOLES {
            return;
        }
        let spaced = positions.iter().step_by(positions.len().div_ceil(SAMPLE_SIZE).max(1));
        let mut sample: Vec<Bits<N>> = spaced.copied().filter(|&pegs| self.passes(pegs)).collect();
        let (known, worthwhile) = (self.pagodas.len(), sample.len() / RAREST_USE);
        let mut failures = 0;
        for _ in 0..tries {
            let Some(pegs) = sample.pop() else { break };
            if failures == FAILURES_IN_A_ROW || self.pagodas.len() >= MOST_PAGODAS {
                break;
            }
            failures += 1;
            let Some(found) = Pagoda::against(layout, pegs, &self.ends) else { continue };
            let moved = maps.iter().skip(1).map(|map| map.iter().map(|&hole| found.weights[hole]).collect());
            for weights in moved.chain([found.weights.clone()]) {
                let pagoda = Pagoda::new(weights, &self.ends);
                if sample.iter().filter(|&&other| pagoda.rules_out(other)).count() >= worthwhile.max(1) {
                    sample.retain(|&other| !pagoda.rules_out(other));
                    self.pagodas.push(pagoda);
                    failures = 0;
                }
            }
        }
        if self.pagodas.len() > known {
            self.tabulate(layout.bytes());
        }
    }

    fn tabulate(&mut self, bytes: usize) {
        let group = |pagodas: &[Pagoda]| {
            let lanes = |value: &dyn Fn(&Pagoda) -> i16| std::array::from_fn(|lane| pagodas.get(lane).map_or(0, value));
            let weights = |hole: usize| lanes(&|pagoda| pagoda.weights.get(hole).copied().unwrap_or(0));
            let tables = (0..bytes).map(|byte| byte_table([0; LANES], |bit| weights(byte * BYTE_BITS + bit), add));
            (lanes(&|pagoda| -pagoda.floor), tables.collect())
        };
        self.groups = self.pagodas.chunks(LANES).map(group).collect();
    }
}

/// A total and a floor never count the same hole with the same sign, so the final margin fits.
#[inline]
fn add(a: Lanes, b: Lanes) -> Lanes {
    std::array::from_fn(|lane| a[lane].wrapping_add(b[lane]))
}
