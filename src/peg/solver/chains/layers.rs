//! A search from both ends for a line of at most so many chains.
//!
//! Each layer is one jump deeper than the last, and not one chain, so that all ways to a position meet in one layer. Of
//! those ways, only the ones with the fewest chains matter: the best that a longer way can offer is another peg in
//! hand, and one more chain picks up any peg. So a node is a position, its fewest chains, and the holes that those ways
//! leave in hand.
//!
//! A node is dropped when its chains plus its lower bound pass the limit, or when a pagoda shows that it reaches no
//! end. Neither test can drop a node of a line within the limit, so a search that finds nothing is a proof. A beam also
//! cuts layers to a width, and then finding nothing proves nothing.
//!
//! One half of the search goes forward from the start, and the other backward from the ends, on complements. Once they
//! reach the same layer, each position that they share is the middle of a whole line. Nodes keep no link to their
//! parents, which saves memory, so the best line is traced afterwards by looking up each step in the stored layers.

use std::hint::select_unpredictable;

use rayon::prelude::*;

use super::bounds::{BATCH, Bounds, Candidate};
use super::problem::{Problem, Way};
use super::score::{Features, Weights};
use crate::peg::Jump;
use crate::peg::solver::bitboard::{Bins, Bits, Entry, LEAST_PARALLEL, Limits, PositionSet};
use crate::peg::solver::exact::pagoda::{PagodaFilter, SAMPLE_SIZE};
use crate::peg::solver::target::Halt;

/// A layer pays for one linear program with this many nodes, times the holes squared. The price is high because pagodas
/// add less here than to a search with no limit.
const PROGRAM_COST: usize = 20;

/// A position, with the fewest chains that reach it and the pegs that those lines leave in hand.
#[derive(Clone, Copy)]
#[repr(Rust, packed(4))]
pub struct Node<const N: usize> {
    pegs: Bits<N>,
    /// The holes from which a jump goes on at no cost.
    in_hand: Bits<N>,
    chains: u32,
}

impl<const N: usize> Entry<N> for Node<N> {
    const FREE: Self = Self { pegs: Bits::NONE, in_hand: Bits::NONE, chains: u32::MAX };

    #[inline]
    fn pegs(&self) -> Bits<N> {
        self.pegs
    }

    #[inline]
    fn merge(&mut self, other: Self) {
        // Which of the two has fewer chains cannot be predicted, so there is no branch on it.
        let chains = { self.chains }.min(other.chains);
        let hands = |node: Self| select_unpredictable({ node.chains } == chains, node.in_hand, Bits::NONE);
        *self = Self { pegs: other.pegs, in_hand: hands(*self) | hands(other), chains };
    }
}

/// What one way of the search has learnt about the problem. It holds for every limit of chains.
pub struct Guide<const N: usize> {
    pub bounds: Bounds,
    pub pagodas: PagodaFilter<N>,
}

/// Cuts one half's layers to their most promising nodes. The other half goes only as far as it can uncut.
pub struct Beam<'a, const N: usize> {
    pub way: Way,
    pub width: usize,
    pub features: &'a Features<N>,
    pub weights: Weights,
}

/// The result of a search that was not halted.
pub enum LayersResult {
    /// This line has the fewest chains of all that were searched.
    Line(Vec<Jump>),
    /// There is a line of so many chains, but the layers that lead to it did not fit the memory.
    Untraced(usize),
    /// No line that was searched is within the limit.
    Nothing,
}

/// The layers that one way of the search has built.
struct Half<const N: usize> {
    /// The layers, from this half's own end. Early ones are emptied when memory is short.
    layers: Vec<Vec<Node<N>>>,
    /// The factor by which the last layer grew, which sizes the next table.
    growth: f64,
}

impl<const N: usize> Half<N> {
    fn frontier(&self) -> &[Node<N>] {
        self.layers.last().map_or(&[], Vec::as_slice)
    }
}

/// A line that is being traced from the meeting point, in the terms of the way that it goes.
#[derive(Clone, Copy)]
struct Trace<const N: usize> {
    pegs: Bits<N>,
    in_hand: Option<usize>,
    chains: u32,
}

/// One search for a line of at most `limit` chains.
pub struct LayerSearch<'a, const N: usize> {
    problem: &'a Problem<N>,
    limit: u32,
    /// The forward half and the backward half, indexed by [`Way`].
    halves: [Half<N>; 2],
    /// The number of nodes that have been expanded.
    pub work: usize,
    /// Whether no node has been left out, so that the outcome is a proof.
    pub is_exhaustive: bool,
}

impl<'a, const N: usize> LayerSearch<'a, N> {
    pub fn new(problem: &'a Problem<N>, limit: usize) -> Self {
        let start = Node { pegs: problem.start, in_hand: Bits::of(problem.in_hand), chains: 0 };
        let mut ends: Vec<Bits<N>> =
            problem.ends.iter().flatten().map(|&end| problem.symmetry.canonical(end ^ problem.layout.full)).collect();
        ends.sort_unstable();
        ends.dedup();
        let ends = ends.into_iter().map(|pegs| Node { pegs, in_hand: Bits::NONE, chains: 0 }).collect();
        let halves = [vec![start], ends].map(|first| Half { layers: vec![first], growth: 4.0 });
        Self { problem, limit: limit as u32, halves, work: 0, is_exhaustive: true }
    }

    fn half(&self, way: Way) -> &Half<N> {
        &self.halves[way as usize]
    }

    /// Builds layers until the halves meet, and joins them. Without a `beam` the search is exhaustive.
    pub fn run(
        &mut self,
        guides: &mut [Guide<N>; 2],
        beam: Option<&Beam<N>>,
        limits: Limits,
    ) -> Result<LayersResult, Halt> {
        const MOST_GROWTH: usize = 8;
        for step in 0..self.problem.jumps {
            let size = |way| self.half(way).frontier().len();
            let way = match beam {
                // The first jump is made forward, where it is known whether its peg is in hand.
                _ if step == 0 || self.problem.ends.is_none() => Way::Forward,
                Some(beam) if size(beam.way.other()) * MOST_GROWTH < beam.width => beam.way.other(),
                Some(beam) => beam.way,
                None if size(Way::Backward) < size(Way::Forward) => Way::Backward,
                None => Way::Forward,
            };
            let guide = &mut guides[way as usize];
            let mut layer = self.expand(way, guide, limits)?;
            if let Some(beam) =
                beam.filter(|beam| layer.len() > beam.width && beam.way == way && step + 1 < self.problem.jumps)
            {
                self.is_exhaustive = false;
                layer = most_promising(&layer, beam);
            }
            if layer.is_empty() {
                return Ok(LayersResult::Nothing);
            }
            self.halves[way as usize].layers.push(layer);
        }
        self.join(limits)
    }

    /// The bytes of `memory` that the layers leave free. If the layers take too much, all but the two frontiers are
    /// dropped first.
    fn free_memory(&mut self, memory: usize) -> usize {
        let held = |halves: &[Half<N>; 2]| {
            halves.iter().flat_map(|half| &half.layers).map(|layer| size_of_val(layer.as_slice())).sum::<usize>()
        };
        if held(&self.halves) > memory / 4 {
            for half in &mut self.halves {
                let earlier = half.layers.len() - 1;
                half.layers[..earlier].fill(Vec::new());
            }
        }
        // The allocator keeps some of what earlier layers have freed.
        memory.saturating_sub(held(&self.halves)) / 4 * 3
    }

    /// The next layer of the half that goes this `way`.
    fn expand(&mut self, way: Way, guide: &mut Guide<N>, limits: Limits) -> Result<Vec<Node<N>>, Halt> {
        let limits = Limits { memory: self.free_memory(limits.memory), ..limits };
        let problem = self.problem;
        let limit = self.limit;
        let half = &mut self.halves[way as usize];
        let layout = &problem.layout;
        let generate = |parents: &[Node<N>], bins: &mut Bins<N, Node<N>>| {
            children_within(limit, parents, problem, way, &guide.bounds, bins);
        };
        let parents = half.frontier().len();
        let children = PositionSet::gather(half.frontier(), (parents as f64 * half.growth) as usize, generate, limits)?;
        half.growth = children.len() as f64 / parents as f64;
        self.work += parents;
        let tries = children.len() / (PROGRAM_COST * problem.holes().pow(2));
        guide.pagodas.learn(
            layout,
            &problem.symmetry.maps,
            children.sample(if tries > 0 { SAMPLE_SIZE } else { 0 }),
            tries,
        );
        Ok(children.into_entries(|node| guide.pagodas.passes(node.pegs)))
    }

    /// Finds the best line once the halves have reached the same layer. Where they share a position, their chains add
    /// up, less one if the same hole is in hand on both sides.
    fn join(&mut self, limits: Limits) -> Result<LayersResult, Halt> {
        let limits = Limits { memory: self.free_memory(limits.memory), ..limits };
        let best = if self.problem.ends.is_none() {
            self.half(Way::Forward).frontier().iter().map(|node| (node.chains, node.pegs)).min()
        } else {
            let smaller = std::cmp::min_by_key(Way::Forward, Way::Backward, |&way| self.half(way).frontier().len());
            let set = PositionSet::of(self.half(smaller).frontier(), |&node| node, limits)?;
            let met =
                self.half(smaller.other()).frontier().par_iter().with_min_len(LEAST_PARALLEL).filter_map(|node| {
                    let hands = { node.in_hand }.ones().map(Some).chain([None]);
                    let traces = hands.map(|in_hand| Trace { pegs: node.pegs, in_hand, chains: node.chains });
                    let chains = traces.filter_map(|trace| self.chains_through(trace, |pegs| set.get(pegs))).min()?;
                    Some((
                        chains,
                        if smaller == Way::Forward { node.pegs ^ self.problem.layout.full } else { node.pegs },
                    ))
                });
            met.min()
        };
        let Some((chains, meeting)) = best.filter(|&(chains, _)| chains <= self.limit) else {
            return Ok(LayersResult::Nothing);
        };
        Ok(self.line_through(meeting, chains).map_or(LayersResult::Untraced(chains as usize), LayersResult::Line))
    }

    /// The chains of the best whole line that joins `trace` to the other half's node for the same position, if `find`
    /// has one.
    fn chains_through(&self, trace: Trace<N>, find: impl Fn(Bits<N>) -> Node<N>) -> Option<u32> {
        let (pegs, in_hand) =
            self.problem.symmetry.canonical_with(trace.pegs ^ self.problem.layout.full, trace.in_hand);
        let other = find(pegs);
        if other.pegs() != pegs {
            return None;
        }
        Some(trace.chains + other.chains - u32::from(other.in_hand & in_hand != Bits::NONE))
    }

    /// A line of `chains` chains through `meeting`. The symmetries keep the start, so any image of it will do.
    fn line_through(&self, meeting: Bits<N>, chains: u32) -> Option<Vec<Jump>> {
        let full = self.problem.layout.full;
        // The jumps after the meeting point depend on the peg in hand there, so those are found first, for each hand.
        let canonical = self.problem.symmetry.canonical(meeting);
        let forward = self.half(Way::Forward).frontier();
        let node = *forward.iter().find(|node| node.pegs() == canonical)?;
        let mut hands = { node.in_hand }.ones().map(Some).chain([None]);
        let after = hands.find_map(|in_hand| {
            self.trace(Way::Forward, Trace { pegs: canonical, in_hand, chains: node.chains }, chains)
        })?;
        let links = self.problem.links(Way::Backward);
        let in_hand = after.first().map(|&jump| links[jump].last);
        let later_chains = after.chunk_by(|&earlier, &later| links[earlier].first == links[later].last).count() as u32;
        let before =
            self.trace(Way::Backward, Trace { pegs: canonical ^ full, in_hand, chains: later_chains }, chains)?;
        Some(before.iter().rev().chain(&after).map(|&jump| self.problem.layout.jump(jump)).collect())
    }

    /// Goes on from `at` through the other half's layers, by jumps that keep the whole line within `total` chains.
    fn trace(&self, way: Way, mut at: Trace<N>, total: u32) -> Option<Vec<usize>> {
        let layout = &self.problem.layout;
        let links = self.problem.links(way);
        let mut jumps = Vec::new();
        for layer in self.half(way.other()).layers.iter().rev().skip(1) {
            let mut steps = Vec::new();
            layout.for_each_jump(at.pegs, |jump| {
                let chains = at.chains + u32::from(at.in_hand != Some(links[jump].first));
                steps.push((
                    jump,
                    Trace { pegs: at.pegs ^ layout.masks[jump], in_hand: Some(links[jump].last), chains },
                ));
            });
            let find = |pegs| layer.iter().copied().find(|node| node.pegs() == pegs).unwrap_or(Node::FREE);
            let (jump, next) = steps
                .into_iter()
                .find(|&(_, next)| self.chains_through(next, find).is_some_and(|chains| chains <= total))?;
            jumps.push(jump);
            at = next;
        }
        Some(jumps)
    }
}

/// Puts into `bins` each child of `parents` whose chains and bound are within `limit`.
fn children_within<const N: usize>(
    limit: u32,
    parents: &[Node<N>],
    problem: &Problem<N>,
    way: Way,
    bounds: &Bounds,
    bins: &mut Bins<N, Node<N>>,
) {
    let layout = &problem.layout;
    let links = problem.links(way);
    let mut batch = bounds.batch();
    let mut candidates = Vec::new();
    for parents in parents.chunks(BATCH) {
        let bounds = batch.load(parents.iter().map(Node::pegs));
        candidates.clear();
        for ((&Node { pegs, in_hand, chains }, bound), parent) in parents.iter().zip(bounds).zip(0..=u8::MAX) {
            let may_start_a_chain = chains + bound.max(1) <= limit;
            if !may_start_a_chain && in_hand == Bits::NONE {
                continue;
            }
            layout.for_each_jump(pegs, |jump| {
                let goes_on = in_hand.has(links[jump].first);
                if !may_start_a_chain && !goes_on {
                    return;
                }
                // The chain in hand may be one of those that the bound counts.
                let has_hand = problem.can_go_on(way, jump, pegs ^ layout.masks[jump]);
                let spare = limit - chains - u32::from(!goes_on) + u32::from(has_hand);
                candidates.push(Candidate { parent, goes_on, has_hand, jump: jump as u16, spare });
            });
        }
        batch.sift(&mut candidates);
        for &Candidate { parent, goes_on, has_hand, jump, .. } in &candidates {
            let parent = parents[usize::from(parent)];
            let jump = usize::from(jump);
            let child = parent.pegs ^ layout.masks[jump];
            let (pegs, hands) = problem.symmetry.canonical_with(child, Some(links[jump].last));
            let in_hand = if has_hand { hands } else { Bits::NONE };
            bins.push(Node { pegs, in_hand, chains: parent.chains + u32::from(!goes_on) });
        }
    }
}

/// The nodes of `layer` with the lowest scores, as many as the beam is wide.
fn most_promising<const N: usize>(layer: &[Node<N>], beam: &Beam<N>) -> Vec<Node<N>> {
    let nodes = layer.par_iter().with_min_len(LEAST_PARALLEL).enumerate();
    let rated = nodes.map(|(index, &Node { pegs, in_hand, chains })| {
        (beam.features.score(&beam.weights, pegs, chains, in_hand != Bits::NONE), index as u32)
    });
    let mut rated: Vec<(i32, u32)> = rated.collect();
    rated.select_nth_unstable(beam.width);
    rated[..beam.width].iter().map(|&(_, index)| layer[index as usize]).collect()
}
