//! The search for the best finish, which shares its time between finding better lines and proving that there are none.
//!
//! The search holds the best line so far and a lower bound on the pegs that any line leaves. It ends when the two meet.
//! The first bound comes from parity, which costs almost nothing and is often exact, so that all that is needed is a
//! line that reaches it.
//!
//! The two ways of closing the gap suit opposite cases. A beam search finds a line quickly where there is one, but its
//! failure proves nothing unless it dropped no position. An exhaustive search settles the question either way, at a
//! cost that grows exponentially with the pegs. Which case applies is not known in advance, so the two take turns in
//! rounds. Each round doubles the beam's width and grants the exhaustive search work in proportion. Because of the
//! doubling, all earlier rounds together cost about as much as the last.
//!
//! A board with many pegs is also cleared block by block, which is the only search for a board too large for a
//! bitboard. At the end, greedy play extends the line until no jump is left, so even a search that is stopped at once
//! gives a whole game.
//!
//! Work is counted in positions and not in time, so only the watch can change an answer.

use super::bitboard::{Layout, MAX_HOLES, with_words};
use super::exact::parity::{lower_bound, rules_out};
use super::exact::proof::{Proof, ProofResult};
use super::exact::reach::without_idle_holes;
use super::heuristic::beam::Beam;
use super::heuristic::restarts::Restarts;
use super::heuristic::{blocks, greedy};
use super::opening::{self, BookVerdict};
use super::target::{Halt, Target, stop_at_pattern};
use crate::Watch;
use crate::peg::{Hole, Jump, Position};

/// The beam's width in the first round. Each round doubles it.
const FIRST_WIDTH: usize = 16;
/// The number of beam searches in a round, for each direction of search.
const ATTEMPTS_PER_ROUND: usize = 4;
/// Proofs get their full share of the work up to this many pegs, and a falling share beyond.
const PROVABLE_PEGS: usize = 40;
/// From this many pegs, clearing block by block is worth a try.
const PEGS_FOR_BLOCKS: usize = 120;

/// What a search is to find, and what it may use.
#[derive(Clone, Copy)]
pub(super) struct Options {
    /// The hole or the pattern to end in. Only a search for its pattern may be given a position that has one.
    pub finish: Option<Target>,
    /// If set, the search ends as soon as this many pegs is known to be in or out of reach.
    pub question: Option<usize>,
    /// The most rounds to run.
    pub rounds: usize,
    /// The most memory to use, in bytes.
    pub memory: usize,
    /// Whether only a good line is wanted, and no proof.
    pub lines_only: bool,
    /// Whether the opening book may be asked.
    pub uses_book: bool,
}

impl Options {
    /// A search for the fewest pegs that goes on until it is proven, or `watch` stops it.
    pub fn thorough(watch: &dyn Watch) -> Self {
        Self {
            finish: None,
            question: None,
            rounds: usize::MAX,
            memory: watch.memory(),
            lines_only: false,
            uses_book: true,
        }
    }

    /// The lower bound that means that the finish cannot be reached, or 0 if there is no finish.
    fn refuting_bound(self) -> usize {
        self.finish.map_or(0, |finish| finish.pegs() + 1)
    }
}

/// The best line found from a position, and the best lower bound.
pub(super) struct Incumbent {
    pub line: Vec<Jump>,
    pub pegs_left: usize,
    /// No line leaves fewer pegs than this. With a finish, any value over the finish's pegs means only that it cannot
    /// be reached.
    pub at_least: usize,
    /// Whether the line ends in the finish.
    pub reached: bool,
}

/// A search in progress.
struct FinishSearch<'a> {
    position: &'a Position,
    options: Options,
    watch: &'a dyn Watch,
    found: Incumbent,
}

/// The factor by which a round of this `width` multiplies the proof's work. Narrow beams find nearly every line that
/// there is, so once they have failed, a proof is the likelier outcome.
fn proof_share(width: usize) -> usize {
    const NARROW: usize = 256;
    const MOST: usize = 16;
    (width / NARROW).saturating_pow(2).clamp(1, MOST)
}

/// Searches `position` and returns the best line found, which always goes on until the game is over.
pub(super) fn run(position: &Position, options: Options, watch: &dyn Watch) -> Incumbent {
    // A forced jump loses nothing, and a bound that fails before it may hold after it.
    const MOST_FORCED: usize = 4;
    let mut position = without_idle_holes(position);
    let mut forced = Vec::new();
    while forced.len() < MOST_FORCED
        && position.holes() <= MAX_HOLES
        && let Some(jump) = only_jump(&position)
    {
        position.toggle(jump);
        forced.push(jump);
    }
    let mut found = run_from(&position, options, watch);
    found.line.splice(0..0, forced);
    found
}

/// The position's legal jump, if it has exactly one.
fn only_jump(position: &Position) -> Option<Jump> {
    let mut jumps = position.jumps();
    let first = jumps.next()?;
    if jumps.next().is_none() { Some(first) } else { None }
}

/// Searches a position whose idle holes and first forced jumps have been dealt with.
fn run_from(position: &Position, options: Options, watch: &dyn Watch) -> Incumbent {
    let ruled_out = options.finish.is_some_and(|finish| rules_out(position, finish));
    let at_least = if ruled_out { options.refuting_bound() } else { lower_bound(position) };
    let found = Incumbent { line: Vec::new(), pegs_left: position.pegs(), at_least, reached: false };
    let mut search = FinishSearch { position, options, watch, found };
    search.offer(Vec::new());
    match options.uses_book.then(|| opening::look_up(position)).flatten() {
        Some(BookVerdict::Won(line)) => search.offer(line),
        Some(BookVerdict::AtLeast(pegs)) => search.found.at_least = at_least.max(pegs),
        None => {}
    }
    if position.jumps().next().is_none() {
        search.found.at_least = position.pegs().max(if search.found.reached { 0 } else { options.refuting_bound() });
        return search.found;
    }
    if position.holes() <= MAX_HOLES {
        with_words!(position.holes(), N => search.on_bitboards::<N>());
    } else {
        for round in 0..options.rounds.min(blocks::PLANS) {
            search.clear_by_blocks(round);
        }
    }
    let mut line = search.found.line.clone();
    greedy::finish(position, &mut line);
    search.offer(line);
    search.found
}

impl FinishSearch<'_> {
    /// Whether what is known answers the question that was asked.
    fn settled(&self) -> bool {
        let Incumbent { pegs_left, at_least, reached, .. } = self.found;
        match self.options {
            Options { finish: Some(finish), .. } => reached || at_least > finish.pegs(),
            Options { question: Some(pegs), .. } if pegs_left <= pegs || at_least > pegs => true,
            Options { .. } => pegs_left <= at_least,
        }
    }

    fn done(&self) -> bool {
        self.settled() || self.watch.stopped()
    }

    /// Keeps `line` if it reaches the finish or leaves fewer pegs than the best so far.
    fn offer(&mut self, mut line: Vec<Jump>) {
        stop_at_pattern(self.position, &mut line);
        let pegs_left = self.position.pegs() - line.len();
        let reached = self.options.finish.is_some_and(|finish| finish.is_reached(self.position, &line));
        if reached || (pegs_left < self.found.pegs_left && !self.found.reached) {
            self.found = Incumbent { line, pegs_left, reached, ..self.found };
        }
    }

    fn finish_holes(&self) -> Vec<Hole> {
        self.options.finish.map_or(Vec::new(), |finish| finish.holes(self.position))
    }

    /// Tries one plan of clearing the board block by block, if the board is large enough to need it.
    fn clear_by_blocks(&mut self, plan: usize) {
        const CORE_ROUNDS: usize = 4;
        const CORE_MEMORY: usize = 8 << 20;
        if (self.position.pegs() < PEGS_FOR_BLOCKS && self.position.holes() <= MAX_HOLES) || self.done() {
            return;
        }
        let rounds = CORE_ROUNDS + blocks::doublings(plan);
        let watch = self.watch;
        let solve_core = |core: &Position| {
            let finish = Target::goal_of(core);
            run(
                core,
                Options { finish, question: None, rounds, memory: CORE_MEMORY, lines_only: true, uses_book: false },
                watch,
            )
            .line
        };
        self.offer(blocks::run(self.position, &self.finish_holes(), plan, solve_core, watch));
    }

    /// Runs the rounds of beam searches and proofs, on bitboards of `N` words.
    fn on_bitboards<const N: usize>(&mut self) {
        let layout = Layout::<N>::new(self.position);
        let forward = || Restarts::new(&layout, self.position, &self.finish_holes());
        // A pattern is often far easier to find from one end than from the other.
        let mut restarts = vec![forward()];
        if !self.position.goal().counts_pegs() {
            restarts.push(forward().backward());
        }
        let ways = restarts.len();
        let mut prover = Prover { layout: &layout, proof: None, credit: 0, out_of_memory: self.options.lines_only };
        let pegs = self.position.pegs();
        let widest = (self.options.memory / 4 / Beam::<N>::bytes_per_node(pegs)).max(FIRST_WIDTH);
        let mut width = FIRST_WIDTH;
        for round in 0..self.options.rounds {
            if round < blocks::PLANS {
                self.clear_by_blocks(round);
            }
            for turn in 0..ATTEMPTS_PER_ROUND * ways {
                if self.done() {
                    return;
                }
                let attempt = restarts[turn % ways].attempt(width.min(widest), self.watch);
                self.offer(attempt.line);
                if attempt.exhaustive && !self.found.reached {
                    self.found.at_least = self.found.pegs_left.max(self.options.refuting_bound());
                }
            }
            prover.credit = prover.credit.saturating_add(
                width.saturating_mul(ATTEMPTS_PER_ROUND * pegs.min(PROVABLE_PEGS) * proof_share(width)),
            );
            prover.advance(self);
            if width > widest && prover.out_of_memory {
                return;
            }
            width = width.saturating_mul(2);
        }
    }
}

/// Raises the lower bound by exhaustive search, one number of pegs at a time.
struct Prover<'a, const N: usize> {
    layout: &'a Layout<N>,
    proof: Option<Proof<'a, N>>,
    /// The number of positions that the proof may expand before the beam has its turn again.
    credit: usize,
    /// Whether proofs have been given up, for want of memory or because none is wanted.
    out_of_memory: bool,
}

impl<'a, const N: usize> Prover<'a, N> {
    /// Takes the proof as far as the credit allows, and passes any line or bound on to `search`.
    fn advance<'s: 'a>(&mut self, search: &mut FinishSearch<'s>) {
        // Early rounds are over sooner than the exhaustive search is set up.
        const SET_UP_COST: usize = 20_000;
        // Beyond two pegs the search runs forward only, and then finds the best finish in one pass.
        const MOST_LISTED_PEGS: usize = 2;
        while !self.out_of_memory && !search.done() {
            let cost = self.proof.as_ref().map_or(SET_UP_COST, Proof::next_cost);
            let Some(credit) = self.credit.checked_sub(cost) else { return };
            self.credit = credit;
            let memory = search.options.memory / 4 * 3;
            let proof = self.proof.get_or_insert_with(|| {
                let Incumbent { at_least, pegs_left, .. } = search.found;
                let pegs = if at_least <= MOST_LISTED_PEGS { at_least } else { pegs_left - 1 };
                let target = search.options.finish.unwrap_or(Target::Pegs(pegs));
                Proof::new(self.layout, search.position, target, memory)
            });
            match proof.step(search.watch) {
                Ok(ProofResult::Open) => continue,
                Ok(ProofResult::AtLeast(pegs)) => search.found.at_least = pegs,
                Ok(ProofResult::Line(line)) => search.offer(line),
                Err(Halt::Memory) => self.out_of_memory = true,
                Err(Halt::Stopped) => {}
            }
            self.proof = None;
        }
    }
}
