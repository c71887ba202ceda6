//! Exhaustive search, a layer of positions at a time, from both ends toward the middle.
//!
//! Every jump takes one peg, so the positions of a game fall into *layers*, one for each number of jumps, and every
//! solution has exactly one position in each. The layers are largest in the middle of a game. One half of the search
//! builds them forward from the start, the other backward from the wanted ends, and neither goes past the middle.
//! A solution exists exactly if the two halves then share a position.
//!
//! Three facts save work:
//!
//! - Taking a jump back fills two holes and empties one. On the *complement*, where pegs and empty holes have changed
//!   places, that is an ordinary jump. So the backward half is a forward search on complements, with the same code.
//! - Positions that differ by a symmetry of the problem have the same fate, so a layer holds only the *canonical* one.
//! - A pagoda function can prove that a position reaches no end. Such a position is dropped from its layer.

use std::rc::Rc;

use rayon::prelude::*;

use super::expand::{Expander, Layer};
use super::pagoda::{PagodaFilter, SAMPLE_SIZE, separates};
use super::parity::{Colourings, PositionClass, possible_finishes, rules_out};
use crate::Watch;
use crate::peg::Position;
use crate::peg::solver::bitboard::{Bits, LEAST_PARALLEL, Layout, Limits, Symmetry};
use crate::peg::solver::target::{Halt, Target};

/// A linear program costs about as much as expanding this many positions, times the holes squared.
const PROGRAM_COST: usize = 2;
/// On larger boards there are too many pairs of holes to search back from.
const MOST_HOLES_FOR_PAIRS: usize = 128;

/// The layers that one half of the search has built, and the pagodas that prune them.
struct Half<const N: usize> {
    layers: Vec<Layer<N>>,
    filter: PagodaFilter<N>,
    /// The last growth before filtering, which sizes the next table.
    raw_growth: f64,
}

impl<const N: usize> Half<N> {
    fn new(first: Vec<Bits<N>>, ends: Vec<Bits<N>>) -> Self {
        Self { layers: vec![Rc::new(first)], filter: PagodaFilter::new(ends), raw_growth: 1.0 }
    }

    fn frontier(&self) -> &[Bits<N>] {
        self.layers.last().map_or(&[], |layer| layer)
    }

    fn depth(&self) -> usize {
        self.layers.len() - 1
    }

    /// The frontier's size over that of the layer before.
    fn growth(&self) -> f64 {
        let before = self.layers.iter().nth_back(1).map_or(self.frontier().len(), |layer| layer.len());
        self.frontier().len() as f64 / before.max(1) as f64
    }

    fn outlook(&self) -> f64 {
        outlook(self.frontier().len(), self.growth())
    }
}

/// An estimate of a layer's size a few jumps on. Pagodas often hold a search back far better one way than the other.
pub fn outlook(size: usize, growth: f64) -> f64 {
    const LAYERS_AHEAD: i32 = 3;
    size as f64 * growth.max(1.0).powi(LAYERS_AHEAD)
}

/// The state of a search after a step.
pub enum Status<const N: usize> {
    /// The search needs more steps.
    Searching,
    /// No line leaves fewer pegs than this, which is more than the target.
    AtLeast(usize),
    /// Every position on a way to the target, by the number of jumps from the start.
    Winning(Vec<Vec<Bits<N>>>),
}

/// An exhaustive search that its caller advances a layer at a time, and so can pause or give up.
pub struct Bidirectional<'a, const N: usize> {
    layout: &'a Layout<N>,
    pub symmetry: Symmetry<N>,
    forward: Half<N>,
    /// The backward half, which works on complements. It is missing where the ends are too many to list.
    backward: Option<Half<N>>,
    /// Whether both halves hold the same positions after one jump, so that they can share all later layers.
    mirrored: bool,
    pegs: usize,
    jumps: usize,
    memory: usize,
    /// A layer pays for one linear program with every so many positions.
    pub(super) positions_per_program: usize,
}

impl<'a, const N: usize> Bidirectional<'a, N> {
    /// Sets up the search. `target` must leave at least one peg, and no more than `position` has.
    pub fn new(layout: &'a Layout<N>, position: &Position, target: Target, memory: usize) -> Self {
        Self::keeping(None, layout, position, target, memory)
    }

    /// Sets up a search that uses only those symmetries which keep the hole numbered `hole` in its place.
    pub fn keeping(
        hole: Option<usize>,
        layout: &'a Layout<N>,
        position: &Position,
        target: Target,
        memory: usize,
    ) -> Self {
        let start = layout.pegs(position);
        let ends = ends(layout, position, target);
        let symmetry = Symmetry::new(layout, start, hole, ends.as_deref().unwrap_or(&[]));
        let backward = ends.as_ref().map(|ends| {
            let first = ends.iter().map(|&end| symmetry.canonical(end ^ layout.full)).collect();
            Half::new(distinct(first), vec![start ^ layout.full])
        });
        let forward = Half::new(vec![start], ends.unwrap_or_default());
        let children = |half: &Half<N>| {
            let mut children = Vec::new();
            for &pegs in half.frontier().iter() {
                symmetry.neighbours(layout, pegs, pegs, |child| children.push(child));
            }
            distinct(children)
        };
        let mirrored = backward.as_ref().is_some_and(|backward| children(backward) == children(&forward));
        let pegs = position.pegs();
        let positions_per_program = PROGRAM_COST * layout.holes.len().pow(2);
        Self {
            layout,
            symmetry,
            forward,
            backward,
            mirrored,
            pegs,
            jumps: pegs - target.pegs(),
            memory,
            positions_per_program,
        }
    }

    /// What the search has used so far: its pagodas, its backward layers, and whether the halves are mirrored.
    #[cfg(test)]
    pub(super) fn methods_used(&self) -> (usize, usize, bool) {
        let halves = self.backward.iter().chain([&self.forward]);
        (halves.map(|half| half.filter.len()).sum(), self.backward.as_ref().map_or(0, Half::depth), self.mirrored)
    }

    /// The number of jumps that neither half has covered.
    fn gap(&self) -> usize {
        self.jumps - self.forward.depth() - self.backward.as_ref().map_or(0, Half::depth)
    }

    /// The half that the next step expands.
    fn smaller_half(&self) -> &Half<N> {
        let behind = |half: &&Half<N>| {
            if self.mirrored { half.depth() < self.forward.depth() } else { half.outlook() < self.forward.outlook() }
        };
        self.backward.as_ref().filter(behind).unwrap_or(&self.forward)
    }

    /// The number of positions that the next step expands.
    pub fn next_cost(&self) -> usize {
        self.smaller_half().frontier().len()
    }

    /// A rough forecast of the bytes in the largest layer to come. It is 0 while too early to tell.
    pub fn forecast(&self) -> f64 {
        const TELLING_SIZE: usize = 50_000;
        // Each half covers half the gap, and its growth fades to nothing on the way.
        const SHARE_AT_FULL_GROWTH: f64 = 0.25;
        let half = self.smaller_half();
        if half.frontier().len() < TELLING_SIZE {
            return 0.0;
        }
        size_of_val(half.frontier()) as f64 * half.growth().powf(self.gap() as f64 * SHARE_AT_FULL_GROWTH)
    }

    /// Whether the search is certain to run out of memory. With large layers the forecast is good to about a factor of
    /// two, and a search holds four times its largest layer.
    pub fn is_sure_not_to_fit(&self) -> bool {
        const LARGE: usize = 1_000_000;
        self.next_cost() > LARGE && self.forecast() > self.memory as f64 / 2.0
    }

    /// The share of the layers that is built.
    pub fn share_done(&self) -> f32 {
        1.0 - self.gap() as f32 / (self.jumps + 1) as f32
    }

    fn free_memory(&self) -> usize {
        // Mirrored halves share their layers, which must be counted only once.
        let backward = if self.mirrored { None } else { self.backward.as_ref() };
        let layers = backward.into_iter().chain([&self.forward]).flat_map(|half| &half.layers);
        self.memory.saturating_sub(layers.map(|layer| size_of_val(layer.as_slice())).sum())
    }

    /// Builds one more layer, or joins the two halves. After any result but [`Status::Searching`], the search must not
    /// be stepped again.
    pub fn step(&mut self, watch: &dyn Watch) -> Result<Status<N>, Halt> {
        if self.forward.frontier().is_empty() && self.backward.is_none() {
            return Ok(Status::AtLeast(self.pegs + 1 - self.forward.depth()));
        }
        if self.next_cost() == 0 || self.forward.frontier().is_empty() {
            return Ok(self.unreachable());
        }
        if self.gap() <= usize::from(self.backward.is_some()) {
            return self.join(watch);
        }
        let free = self.free_memory();
        let go_forward = std::ptr::eq(self.smaller_half(), &self.forward);
        let half = match &mut self.backward {
            Some(backward) if !go_forward && self.mirrored => {
                backward.layers.push(Rc::clone(&self.forward.layers[backward.layers.len()]));
                return Ok(Status::Searching);
            }
            Some(backward) if !go_forward => backward,
            _ => &mut self.forward,
        };
        let expander =
            Expander { layout: self.layout, symmetry: &self.symmetry, limits: Limits { memory: free, watch } };
        let expected = (half.frontier().len() as f64 * half.raw_growth) as usize;
        let children = expander.children(half.frontier(), expected)?;
        let count = children.len();
        half.raw_growth = count as f64 / half.frontier().len() as f64;
        half.filter.learn(
            self.layout,
            &self.symmetry.maps,
            children.sample(SAMPLE_SIZE),
            count / self.positions_per_program,
        );
        let layer = children.into_positions(|&pegs| half.filter.passes(pegs));
        half.layers.push(Rc::new(layer));
        Ok(Status::Searching)
    }

    /// The status that says that the target cannot be reached.
    fn unreachable(&self) -> Status<N> {
        Status::AtLeast(self.pegs - self.jumps + 1)
    }

    /// Ends the search, once the halves are at most one jump apart. It takes three steps.
    ///
    /// 1. Find the *meeting layer*: the positions that both halves reach. Each can be reached from the start and can
    ///    reach an end, so each lies on a solution. If there is none, that is the proof that there is no solution.
    /// 2. Go back toward the start. A forward position lies on a solution exactly if it has a child that does, so
    ///    each layer is thinned to the parents of the layer after it.
    /// 3. Do the same in the backward half, which leads on to the ends.
    fn join(&mut self, watch: &dyn Watch) -> Result<Status<N>, Halt> {
        let limits = Limits { memory: self.free_memory(), watch };
        let expander = Expander { layout: self.layout, symmetry: &self.symmetry, limits };
        let meeting = self.meeting_layer(expander)?;
        if meeting.is_empty() {
            return Ok(self.unreachable());
        }
        // Without a gap, the meeting layer takes the place of the forward frontier.
        let layers_before = self.forward.depth() + self.gap();
        let depth = self.forward.depth();
        let meets_its_mirror = self.mirrored && depth > 0 && self.backward.as_ref().map(Half::depth) == Some(depth);
        let mut before = std::mem::take(&mut self.forward.layers);
        before.truncate(layers_before);
        let mut winning = if meets_its_mirror {
            // The largest layer needs no tracing: its winning positions are the complements of the meeting layer.
            before.pop();
            let mut winning = expander.trace_back(self.complements(&meeting), before)?;
            winning.insert(0, meeting);
            winning
        } else {
            expander.trace_back(meeting, before)?
        };
        winning.reverse();
        if let Some(backward) = self.backward.take() {
            let after = self.winning_after(&winning, backward.layers, expander)?;
            winning.extend(after);
        }
        Ok(Status::Winning(winning))
    }

    /// Turns positions of one half into the form in which the other half holds them.
    fn complements(&self, layer: &[Bits<N>]) -> Vec<Bits<N>> {
        let symmetry = &self.symmetry;
        let full = self.layout.full;
        layer.par_iter().with_min_len(LEAST_PARALLEL).map(|&pegs| symmetry.canonical(pegs ^ full)).collect()
    }

    /// The positions of the backward frontier that the forward half reaches too.
    fn meeting_layer(&self, expander: Expander<'_, N>) -> Result<Vec<Bits<N>>, Halt> {
        // With no backward half, the forward one has gone all the way, and any position of its last layer wins.
        let Some(backward) = &self.backward else { return Ok(self.forward.frontier().to_vec()) };
        let far_side = self.complements(backward.frontier());
        if self.gap() == 0 {
            return Ok(far_side.into_iter().filter(|pegs| self.forward.frontier().contains(pegs)).collect());
        }
        // The last forward layer would be the largest of all, so only its children on the far side are kept.
        let memory = expander.limits.memory.checked_sub(size_of_val(far_side.as_slice())).ok_or(Halt::Memory)?;
        Expander { limits: Limits { memory, ..expander.limits }, ..expander }
            .children_among(self.forward.frontier(), &far_side)
    }

    /// The winning layers after the meeting layer, in the order of play. `up_to_meeting` has those from the start to
    /// the meeting layer, and `backward` has the backward half's layers from the ends to it.
    fn winning_after(
        &self,
        up_to_meeting: &[Vec<Bits<N>>],
        mut backward: Vec<Layer<N>>,
        expander: Expander<'_, N>,
    ) -> Result<Vec<Vec<Bits<N>>>, Halt> {
        let complements = |layer: &Vec<Bits<N>>| self.complements(layer);
        let depth = backward.len() - 1;
        if self.mirrored && depth > 1 {
            // The halves share their layers but for the first, and so their winning positions too.
            backward.truncate(1);
            let ends = expander.trace_back(up_to_meeting[1].clone(), backward)?;
            return Ok(up_to_meeting[1..depth].iter().rev().chain(&ends[1..]).map(complements).collect());
        }
        backward.truncate(depth);
        let meeting = up_to_meeting.last().map(complements).unwrap_or_default();
        Ok(expander.trace_back(meeting, backward)?[1..].iter().map(complements).collect())
    }
}

/// The `positions`, each only once.
pub fn distinct<const N: usize>(mut positions: Vec<Bits<N>>) -> Vec<Bits<N>> {
    positions.sort_unstable();
    positions.dedup();
    positions
}

/// The final positions that parity allows, where they are few enough to list.
pub fn ends<const N: usize>(layout: &Layout<N>, position: &Position, target: Target) -> Option<Vec<Bits<N>>> {
    // A linear program for each end pays only ahead of a long search on a board of modest size.
    const PEGS_WORTH_A_PROGRAM: std::ops::RangeInclusive<usize> = 24..=64;
    let holes = layout.holes.len();
    match target.pegs() {
        _ if matches!(target, Target::Pattern(_)) => {
            let end = layout.bits(position.goal_holes());
            let is_open = !rules_out(position, target) && !separates(layout, layout.pegs(position), end);
            Some(if is_open { vec![end] } else { Vec::new() })
        }
        1 => {
            let wanted =
                possible_finishes(position).into_iter().filter(|&hole| target.hole().is_none_or(|only| only == hole));
            let mut ends: Vec<Bits<N>> = wanted.map(|hole| Bits::of(layout.number(hole))).collect();
            if PEGS_WORTH_A_PROGRAM.contains(&position.pegs()) && holes <= MOST_HOLES_FOR_PAIRS {
                ends.retain(|&end| !separates(layout, layout.pegs(position), end));
            }
            Some(ends)
        }
        2 if holes <= MOST_HOLES_FOR_PAIRS => {
            let class = PositionClass::of(position);
            let colourings = Colourings::of(position);
            let pairs = (0..holes).flat_map(|a| (0..a).map(move |b| [a, b]));
            let of_pair = |pair: &[usize; 2]| colourings.class_of(pair.iter().map(|&hole| layout.holes[hole]));
            Some(pairs.filter(|pair| of_pair(pair) == class).map(Bits::of).collect())
        }
        _ => None,
    }
}
