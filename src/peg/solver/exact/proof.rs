//! Decides by exhaustive search whether a target can be reached, with whichever search suits the size of the problem.
//!
//! The two-sided search needs little setting up, and settles most positions while its layers are small. Once they
//! grow, the problem is handed to the search by macro moves, where the board allows one.

use super::bidirectional::{Bidirectional, Status};
use super::reduced::{Decision, Reduced};
use crate::Watch;
use crate::peg::solver::bitboard::{Bits, Layout};
use crate::peg::solver::target::{Halt, Target};
use crate::peg::{Jump, Position};

/// The size of layer at which the search by macro moves takes over.
const HAND_OVER_SIZE: usize = 10_000;
/// Expanding a position by macro moves takes about this many times as long as by single jumps.
const MACRO_MOVE_COST: usize = 4;

/// The state of a proof after a step.
pub enum ProofResult {
    /// The proof needs more steps.
    Open,
    /// No line leaves fewer pegs than this, which is more than the target.
    AtLeast(usize),
    /// This line reaches the target.
    Line(Vec<Jump>),
}

/// A proof that its caller advances a step at a time.
pub struct Proof<'a, const N: usize> {
    layout: &'a Layout<N>,
    position: &'a Position,
    target: Target,
    memory: usize,
    search: ProofSearch<'a, N>,
    /// Whether the search by macro moves has yet to be tried.
    may_hand_over: bool,
}

enum ProofSearch<'a, const N: usize> {
    TwoSided(Box<Bidirectional<'a, N>>),
    Reduced(Box<Reduced>),
}

impl<'a, const N: usize> Proof<'a, N> {
    pub fn new(layout: &'a Layout<N>, position: &'a Position, target: Target, memory: usize) -> Self {
        let search = ProofSearch::TwoSided(Box::new(Bidirectional::new(layout, position, target, memory)));
        // A game to a pattern is often short, and then meeting in the middle saves more than macro moves do.
        let may_hand_over = !matches!(target, Target::Pattern(_));
        Self { layout, position, target, memory, search, may_hand_over }
    }

    /// The work of the next step, counted in positions that are expanded by single jumps.
    pub fn next_cost(&self) -> usize {
        match &self.search {
            ProofSearch::TwoSided(search) => search.next_cost(),
            ProofSearch::Reduced(search) => search.next_cost() * MACRO_MOVE_COST,
        }
    }

    /// Takes one step. After any result but [`ProofResult::Open`], the proof must not be stepped again.
    pub fn step(&mut self, watch: &dyn Watch) -> Result<ProofResult, Halt> {
        const HOPELESS_FORECAST: f64 = 1000.0;
        if self.may_hand_over && self.next_cost() >= HAND_OVER_SIZE {
            self.may_hand_over = false;
            if let Some(reduced) = Reduced::new(self.position, self.target, self.memory) {
                self.search = ProofSearch::Reduced(Box::new(reduced));
            }
        }
        match &mut self.search {
            ProofSearch::TwoSided(search) => match search.step(watch)? {
                Status::Searching if search.forecast() >= HOPELESS_FORECAST * self.memory as f64 => Err(Halt::Memory),
                Status::Searching => Ok(ProofResult::Open),
                Status::AtLeast(pegs) => Ok(ProofResult::AtLeast(pegs)),
                Status::Winning(layers) => {
                    let start = self.layout.pegs(self.position);
                    let wins = |pegs: Bits<N>| {
                        let layer = layers.get(start.count() - pegs.count());
                        layer.is_some_and(|layer| layer.contains(&search.symmetry.canonical(pegs)))
                    };
                    Ok(ProofResult::Line(walk(self.layout, start, wins)))
                }
            },
            ProofSearch::Reduced(search) => Ok(match search.step(watch)? {
                Decision::Open => ProofResult::Open,
                Decision::Lost => ProofResult::AtLeast(self.target.pegs() + 1),
                Decision::Won(line) => ProofResult::Line(line),
            }),
        }
    }
}

/// The line from `pegs` that always takes the last of the jumps after which it `wins`, until there is none.
fn walk<const N: usize>(layout: &Layout<N>, mut pegs: Bits<N>, wins: impl Fn(Bits<N>) -> bool) -> Vec<Jump> {
    let mut line = Vec::new();
    loop {
        let mut chosen = None;
        layout.for_each_jump(pegs, |jump| {
            if wins(pegs ^ layout.masks[jump]) {
                chosen = Some(jump);
            }
        });
        let Some(jump) = chosen else { return line };
        pegs = pegs ^ layout.masks[jump];
        line.push(layout.jump(jump));
    }
}
