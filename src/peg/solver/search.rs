//! Shares the time between finding better lines and proving that there are none.

use super::bitboard::{Bits, Layout, MAX_HOLES, with_words};
use super::exact::bidirectional::{Bidirectional, Status};
use super::exact::parity::{lower_bound, rules_out};
use super::exact::reach::without_idle_holes;
use super::heuristic::beam::Beam;
use super::heuristic::restarts::Restarts;
use super::heuristic::{blocks, greedy};
use super::target::{Halt, Target, stop_at_pattern};
use crate::Watch;
use crate::peg::{Hole, Jump, Position};

/// The beam's width in the first round. Each round doubles it.
const FIRST_WIDTH: usize = 16;
const ATTEMPTS_PER_ROUND: usize = 4;
/// Proofs get their full share of the work up to this many pegs, and a falling share beyond.
const PROVABLE_PEGS: usize = 40;
/// From this many pegs, clearing block by block is worth a try.
const PEGS_FOR_BLOCKS: usize = 120;

#[derive(Clone, Copy)]
pub(super) struct Options {
    /// The hole or the pattern to end in. Only a search for its pattern may be given a position that has one.
    pub finish: Option<Target>,
    /// Ends the search as soon as this many pegs is known to be in or out of reach.
    pub question: Option<usize>,
    pub rounds: usize,
    pub memory: usize,
    /// Whether only a good line is wanted, and no proof.
    pub lines_only: bool,
}

impl Options {
    /// The bound that says that the finish cannot be reached.
    fn refuting_bound(self) -> usize {
        self.finish.map_or(0, |finish| finish.pegs() + 1)
    }
}

/// What is known of a position.
pub(super) struct Best {
    pub line: Vec<Jump>,
    pub pegs_left: usize,
    /// With a finish, anything over its pegs means only that the finish cannot be reached.
    pub at_least: usize,
    /// Whether the line ends in the finish.
    pub reached: bool,
}

struct Search<'a> {
    position: &'a Position,
    options: Options,
    watch: &'a dyn Watch,
    found: Best,
}

/// Narrow beams find nearly every line that there is. Once they have failed, a proof is the likelier end.
fn proof_share(width: usize) -> usize {
    const NARROW: usize = 256;
    const MOST: usize = 16;
    (width / NARROW).saturating_pow(2).clamp(1, MOST)
}

/// The best line found. It always ends where the game does.
pub(super) fn run(position: &Position, options: Options, watch: &dyn Watch) -> Best {
    // A forced jump loses nothing, and a bound that fails before it may hold after it.
    const MOST_FORCED: usize = 4;
    let (mut position, mut forced) = (without_idle_holes(position), Vec::new());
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

fn only_jump(position: &Position) -> Option<Jump> {
    let mut jumps = position.jumps();
    jumps.next().filter(|_| jumps.next().is_none())
}

fn run_from(position: &Position, options: Options, watch: &dyn Watch) -> Best {
    let ruled_out = options.finish.is_some_and(|finish| rules_out(position, finish));
    let at_least = if ruled_out { options.refuting_bound() } else { lower_bound(position) };
    let found = Best { line: Vec::new(), pegs_left: position.pegs(), at_least, reached: false };
    let mut search = Search { position, options, watch, found };
    search.offer(Vec::new());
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

impl Search<'_> {
    fn settled(&self) -> bool {
        let Best { pegs_left, at_least, reached, .. } = self.found;
        match self.options {
            Options { finish: Some(finish), .. } => reached || at_least > finish.pegs(),
            Options { question: Some(pegs), .. } if pegs_left <= pegs || at_least > pegs => true,
            Options { .. } => pegs_left <= at_least,
        }
    }

    fn done(&self) -> bool {
        self.settled() || self.watch.stopped()
    }

    fn offer(&mut self, mut line: Vec<Jump>) {
        stop_at_pattern(self.position, &mut line);
        let pegs_left = self.position.pegs() - line.len();
        let reached = self.options.finish.is_some_and(|finish| finish.is_reached(self.position, &line));
        if reached || (pegs_left < self.found.pegs_left && !self.found.reached) {
            self.found = Best { line, pegs_left, reached, ..self.found };
        }
    }

    fn finish_holes(&self) -> Vec<Hole> {
        self.options.finish.map_or(Vec::new(), |finish| finish.holes(self.position))
    }

    fn clear_by_blocks(&mut self, plan: usize) {
        const CORE_ROUNDS: usize = 4;
        const CORE_MEMORY: usize = 8 << 20;
        if (self.position.pegs() < PEGS_FOR_BLOCKS && self.position.holes() <= MAX_HOLES) || self.done() {
            return;
        }
        let (rounds, watch) = (CORE_ROUNDS + blocks::doublings(plan), self.watch);
        let solve_core = |core: &Position| {
            let finish = Target::goal_of(core);
            run(core, Options { finish, question: None, rounds, memory: CORE_MEMORY, lines_only: true }, watch).line
        };
        self.offer(blocks::run(self.position, &self.finish_holes(), plan, solve_core, watch));
    }

    fn on_bitboards<const N: usize>(&mut self) {
        let layout = Layout::<N>::new(self.position);
        let forward = || Restarts::new(&layout, self.position, &self.finish_holes());
        // A pattern is often far easier to find from one end than from the other.
        let mut restarts = vec![forward()];
        restarts.extend(self.position.has_pattern().then(|| forward().backward()));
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
    proof: Option<Bidirectional<'a, N>>,
    /// The positions that it may expand before the beam has its turn again.
    credit: usize,
    out_of_memory: bool,
}

impl<const N: usize> Prover<'_, N> {
    fn advance(&mut self, search: &mut Search<'_>) {
        // Early rounds are over sooner than the exhaustive search is set up.
        const SET_UP_COST: usize = 20_000;
        // Beyond two pegs the search runs forward only, and then finds the best finish in one pass.
        const MOST_LISTED_PEGS: usize = 2;
        const HOPELESS_FORECAST: f64 = 1000.0;
        while !self.out_of_memory && !search.done() {
            let cost = self.proof.as_ref().map_or(SET_UP_COST, Bidirectional::next_cost);
            let Some(credit) = self.credit.checked_sub(cost) else { return };
            self.credit = credit;
            let memory = search.options.memory / 4 * 3;
            let proof = self.proof.get_or_insert_with(|| {
                let Best { at_least, pegs_left, .. } = search.found;
                let pegs = if at_least <= MOST_LISTED_PEGS { at_least } else { pegs_left - 1 };
                let target = search.options.finish.unwrap_or(Target::Pegs(pegs));
                Bidirectional::new(self.layout, search.position, target, memory)
            });
            match proof.step(search.watch) {
                Ok(Status::Searching) if proof.forecast() < HOPELESS_FORECAST * memory as f64 => continue,
                Ok(Status::Searching) | Err(Halt::Memory) => self.out_of_memory = true,
                Err(Halt::Stopped) => {}
                Ok(Status::AtLeast(pegs)) => search.found.at_least = pegs,
                Ok(Status::Winning(layers)) => {
                    let start = self.layout.pegs(search.position);
                    search.offer(walk(self.layout, start, |pegs| {
                        let layer = layers.get(start.count() - pegs.count())?;
                        layer.contains(&proof.symmetry.canonical(pegs)).then_some(1)
                    }));
                }
            }
            self.proof = None;
        }
    }
}

/// Follows the children that `worth` rates highest, until it rates none.
fn walk<const N: usize>(layout: &Layout<N>, mut pegs: Bits<N>, worth: impl Fn(Bits<N>) -> Option<u128>) -> Vec<Jump> {
    let mut line = Vec::new();
    loop {
        let mut best = None;
        layout.for_each_jump(pegs, |jump| best = best.max(worth(pegs ^ layout.masks[jump]).map(|worth| (worth, jump))));
        let Some((_, jump)) = best else { return line };
        pegs = pegs ^ layout.masks[jump];
        line.push(layout.jump(jump));
    }
}
