//! Shares the time between finding shorter lines, sharpening the bounds, and proving that there is no shorter line.
//!
//! The search holds a line and a lower bound on chains, and ends when they meet. Beams work from above: each looks for
//! a line with fewer chains than the best, a little wider than the last and with new random weights. Proofs work from
//! below: each searches exhaustively within the bound, and either finds a shortest line or raises the bound.
//!
//! A proof costs several times more for each chain that it allows, so the last one outweighs all the others. A shorter
//! line from a cheap beam can spare that proof altogether. So proofs get most of the work only when the next one would
//! end the search. Before each proof, the pattern databases are rebuilt as large as its expected cost justifies.
//!
//! Work is counted in nodes expanded, not in time, so that the same question always gets the same line.

use std::ops::RangeInclusive;

use super::bounds::Bounds;
use super::layers::{Beam, Guide, LayerSearch, LayersResult, Node};
use super::problem::{Problem, Way};
use super::score::{Features, Weights};
use crate::peg::solver::bitboard::{Limits, MAX_HOLES, with_words};
use crate::peg::solver::exact::pagoda::PagodaFilter;
use crate::peg::solver::exact::reach::without_idle_holes;
use crate::peg::solver::target::{Halt, Target};
use crate::peg::{Hole, Jump, Position, count_chains};
use crate::{Random, Watch};

/// The width of the first beam.
const FIRST_WIDTH: f32 = 64.0;
/// The factor by which each beam is wider than the last.
const WIDENING: f32 = 1.3;
/// The numbers of holes that a pattern database may track.
const PATTERN_SIZES: RangeInclusive<usize> = 10..=24;
/// On a board with more holes than this, the databases are too many to build, and too weak to prove anything.
const MOST_HOLES_FOR_PATTERNS: usize = 128;

/// A proof takes about this many times the work for each chain more.
const USUAL_GROWTH: usize = 4;

/// What a search may use.
#[derive(Clone, Copy)]
pub struct Effort<'a> {
    /// The search ends after expanding about this many nodes.
    pub work: usize,
    pub memory: usize,
    pub watch: &'a dyn Watch,
}

/// A callback that is given the best line and the lower bound whenever either improves.
pub type Report<'a> = &'a mut dyn FnMut(&[Jump], usize);

/// Looks for lines to `target` with fewer chains than `line`, which must reach it, and for a proof that there are none.
pub fn improve(
    position: &Position,
    in_hand: Option<Hole>,
    target: Target,
    line: &[Jump],
    effort: Effort,
    report: Report,
) {
    let position = without_idle_holes(position);
    if position.holes() <= MAX_HOLES && !line.is_empty() {
        with_words!(position.holes(), N => {
            let problem = Problem::<N>::new(&position, in_hand, target);
            ChainSearch::new(&problem, in_hand, line, effort, report).run();
        });
    }
}

/// The work that has gone into one kind of search, and what its next run is expected to take.
#[derive(Clone, Copy, Default)]
struct Workload {
    spent: usize,
    next: usize,
    /// Whether a run has been halted, by the watch or for want of memory.
    has_failed: bool,
    /// Whether this kind of search can do no more.
    is_exhausted: bool,
}

struct ChainSearch<'a, const N: usize> {
    problem: &'a Problem<N>,
    in_hand: Option<Hole>,
    effort: Effort<'a>,
    report: Report<'a>,
    guides: [Guide<N>; 2],
    features: Features<N>,
    random: Random,
    line: Vec<Jump>,
    at_least: usize,
    pattern_size: usize,
    /// How many beams have run.
    round: usize,
    beams: Workload,
    proofs: Workload,
}

impl<'a, const N: usize> ChainSearch<'a, N> {
    fn new(
        problem: &'a Problem<N>,
        in_hand: Option<Hole>,
        line: &[Jump],
        effort: Effort<'a>,
        report: Report<'a>,
    ) -> Self {
        let guide = |way| Guide { bounds: Bounds::default(), pagodas: PagodaFilter::new(problem.destinations(way)) };
        Self {
            problem,
            in_hand,
            effort,
            report,
            guides: Way::BOTH.map(guide),
            features: Features::new(problem),
            random: Random::new(0),
            line: line.to_vec(),
            at_least: 0,
            pattern_size: 0,
            round: 0,
            beams: Workload::default(),
            proofs: Workload::default(),
        }
    }

    fn chains(&self) -> usize {
        count_chains(self.in_hand, &self.line)
    }

    fn run(&mut self) {
        while self.at_least < self.chains()
            && !self.effort.watch.stopped()
            && self.beams.spent + self.proofs.spent < self.effort.work
        {
            if self.is_time_to_prove() {
                self.prove();
            } else if self.beams.is_exhausted {
                return;
            } else {
                self.beam();
            }
        }
    }

    /// Whether a proof runs next, and not a beam. Proofs get most of the work if they may end the search, and little if
    /// they can only raise the bound.
    fn is_time_to_prove(&self) -> bool {
        const LARGEST_PROOF: f32 = 3e8;
        let gap = self.chains() - self.at_least;
        let last_proof = self.proofs.next as f32 * (USUAL_GROWTH as f32).powi(gap as i32 - 1);
        let budget = match gap {
            _ if last_proof > LARGEST_PROOF => self.beams.spent / 8,
            1 => self.beams.spent * 16,
            // A shorter line would still spare the largest proof.
            _ => self.beams.spent * 3,
        };
        !self.proofs.is_exhausted && (self.beams.is_exhausted || self.proofs.spent + self.proofs.next <= budget)
    }

    /// The limits for one layer search, which gets the memory that the databases leave.
    fn limits(&self) -> Limits<'a> {
        let held: usize = self.guides.iter().map(|guide| guide.bounds.bytes()).sum();
        Limits { memory: self.effort.memory.saturating_sub(held), watch: self.effort.watch }
    }

    fn raise_bound(&mut self, at_least: usize) {
        if at_least > self.at_least {
            self.at_least = at_least;
            (self.report)(&self.line, self.at_least);
        }
    }

    /// The largest patterns whose databases take less time to build than a search of this much `work`.
    fn pattern_size_for(&self, work: usize) -> usize {
        // A database takes about a step for each state and pair of holes.
        const STEPS_PER_NODE: usize = 1200;
        let holes = self.problem.holes();
        let fits = |&size: &usize| {
            ((holes * holes) << size) / STEPS_PER_NODE <= work
                && Bounds::most_bytes(holes, size) <= self.effort.memory / 8
        };
        PATTERN_SIZES.take_while(fits).last().unwrap_or(*PATTERN_SIZES.start())
    }

    /// Rebuilds the pattern databases with `size` holes, if that is more than they have, and raises the bound by them.
    fn sharpen(&mut self, size: usize) {
        if size <= self.pattern_size
            || self.pattern_size >= self.problem.holes()
            || self.problem.holes() > MOST_HOLES_FOR_PATTERNS
        {
            return;
        }
        self.pattern_size = size;
        let ways = if self.problem.ends.is_some() { &Way::BOTH[..] } else { &[Way::Forward] };
        for &way in ways {
            let Some(bounds) = Bounds::new(self.problem, way, size, self.effort.watch) else { return };
            self.guides[way as usize].bounds = bounds;
        }
        let bound = self.guides[Way::Forward as usize].bounds.of(self.problem.start) as usize;
        self.raise_bound(bound.saturating_sub(self.problem.in_hand.is_some().into()));
    }

    /// Runs one search within `limit`, and takes in what it shows. Returns its work.
    fn search(&mut self, limit: usize, beam: Option<(Way, usize, Weights)>) -> Result<usize, Halt> {
        let mut search = LayerSearch::new(self.problem, limit);
        let limits = self.limits();
        let beam = beam.map(|(way, width, weights)| Beam { way, width, features: &self.features, weights });
        let bound = match search.run(&mut self.guides, beam.as_ref(), limits)? {
            LayersResult::Line(line) => {
                self.line = line;
                (self.report)(&self.line, self.at_least);
                self.chains()
            }
            LayersResult::Untraced(chains) => chains,
            LayersResult::Nothing => limit + 1,
        };
        if search.is_exhaustive {
            self.raise_bound(bound);
        }
        Ok(search.work)
    }

    /// Rules out a line with as few chains as the bound, or finds it.
    fn prove(&mut self) {
        // With two steps left the proof takes both at once, which finds a line of either length.
        let steps = if self.chains() - self.at_least == 2 && !self.proofs.has_failed { 2 } else { 1 };
        self.sharpen(self.pattern_size_for(self.proofs.next * steps));
        if self.at_least >= self.chains() {
            return;
        }
        let before = self.at_least;
        let limit = (self.at_least + steps).min(self.chains()) - 1;
        let work = self.search(limit, None);
        // A proof that leaves the bound as it was has run out of memory, or has met a line that it cannot trace.
        // Only the beams can go on from there.
        self.proofs.is_exhausted = self.at_least == before && steps == 1;
        self.proofs.has_failed |= work.is_err();
        let Ok(work) = work else { return };
        // Proofs grow faster while they are small.
        const SMALL: usize = 100_000;
        let growth = if work < SMALL { USUAL_GROWTH.pow(2) } else { USUAL_GROWTH };
        self.proofs = Workload { spent: self.proofs.spent + work, next: work * growth, ..self.proofs };
    }

    /// Looks for a shorter line, a little wider each time. Two beams in three go backward, which usually does better.
    fn beam(&mut self) {
        // A beam keeps its layers, and for a moment the children of one, which take as much as this many layers.
        const LAYERS_FOR_CHILDREN: usize = 15;
        const ROUNDS_AT_WIDEST: i32 = 8;
        let widest = self.limits().memory / 4 / size_of::<Node<N>>() / (self.problem.jumps + LAYERS_FOR_CHILDREN);
        let width = (FIRST_WIDTH * WIDENING.powi(self.round as i32)) as usize;
        let way = if self.round % 3 != 1 && self.problem.ends.is_some() { Way::Backward } else { Way::Forward };
        let weights = Weights::draw(&mut self.random);
        self.round += 1;
        let work = self.search(self.chains() - 1, Some((way, width.min(widest).max(1), weights)));
        self.beams.spent += work.unwrap_or(0);
        self.beams.is_exhausted = work.is_err() || width as f32 > widest as f32 * WIDENING.powi(ROUNDS_AT_WIDEST);
    }
}
