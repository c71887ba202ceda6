//! Shares the time between finding better lines and proving that there are none.

use super::beam::Beam;
use super::bits::{Bits, MAX_HOLES, with_words};
use super::class::{lower_bound, possible_finishes};
use super::layout::Layout;
use super::meet::{Meet, Progress};
use super::scout::Scout;
use super::{Halt, Target, ends_in, greedy, sweep};
use crate::Watch;
use crate::peg::{Hole, Jump, Position};

/// The beam's width in the first round. Each round doubles it.
const FIRST_WIDTH: usize = 16;
const ATTEMPTS_PER_ROUND: usize = 4;
/// Proofs get about as much work as the beam up to this many pegs, and a falling share beyond.
const PROVABLE_PEGS: usize = 40;
/// From this many pegs, clearing block by block is worth a try.
const SWEEP_PEGS: usize = 120;

#[derive(Clone, Copy)]
pub(super) struct Brief {
    /// The hole that the last peg must stand in.
    pub finish: Option<Hole>,
    /// Ends the search as soon as this many pegs is known to be in or out of reach.
    pub question: Option<usize>,
    pub rounds: usize,
    pub memory: usize,
    /// Whether only a good line is wanted, and no proof.
    pub lines_only: bool,
}

/// What is known of a position.
pub(super) struct Findings {
    pub line: Vec<Jump>,
    pub pegs_left: usize,
    /// With a finish, anything over 1 means only that the finish cannot be reached.
    pub at_least: usize,
    /// Whether the line leaves one peg, in the finish.
    pub reached: bool,
}

struct Search<'a> {
    position: &'a Position,
    brief: Brief,
    watch: &'a dyn Watch,
    found: Findings,
}

/// The best line found. It always ends where no jump is left.
pub(super) fn run(position: &Position, brief: Brief, watch: &dyn Watch) -> Findings {
    // A forced jump loses nothing, and a bound that fails before it may hold after it.
    const MOST_FORCED: usize = 4;
    let (mut position, mut forced) = (position.clone(), Vec::new());
    while forced.len() < MOST_FORCED
        && position.holes() <= MAX_HOLES
        && let Some(jump) = only_jump(&position)
    {
        position.toggle(jump);
        forced.push(jump);
    }
    let mut found = run_from(&position, brief, watch);
    found.line.splice(0..0, forced);
    found
}

fn only_jump(position: &Position) -> Option<Jump> {
    let mut jumps = position.cells().flat_map(|cell| position.jumps_from(cell.hole));
    jumps.next().filter(|_| jumps.next().is_none())
}

fn run_from(position: &Position, brief: Brief, watch: &dyn Watch) -> Findings {
    let ruled_out = brief.finish.is_some_and(|hole| !possible_finishes(position).contains(&hole));
    let at_least = if ruled_out { 2 } else { lower_bound(position) };
    let found = Findings { line: Vec::new(), pegs_left: position.pegs(), at_least, reached: false };
    let mut search = Search { position, brief, watch, found };
    search.offer(Vec::new());
    if position.cells().all(|cell| position.jumps_from(cell.hole).next().is_none()) {
        search.found.at_least = position.pegs().max(if ruled_out { 2 } else { 0 });
        return search.found;
    }
    if position.holes() <= MAX_HOLES {
        with_words!(position.holes(), N => search.on_bitboards::<N>());
    } else {
        for round in 0..brief.rounds.min(sweep::PLANS) {
            search.sweep(round);
        }
    }
    let mut line = search.found.line.clone();
    greedy::finish(position, &mut line);
    search.offer(line);
    search.found
}

impl Search<'_> {
    fn settled(&self) -> bool {
        let Findings { pegs_left, at_least, reached, .. } = self.found;
        match self.brief {
            Brief { finish: Some(_), .. } => reached || at_least > 1,
            Brief { question: Some(pegs), .. } if pegs_left <= pegs || at_least > pegs => true,
            Brief { .. } => pegs_left <= at_least,
        }
    }

    fn done(&self) -> bool {
        self.settled() || self.watch.stopped()
    }

    fn offer(&mut self, line: Vec<Jump>) {
        let pegs_left = self.position.pegs() - line.len();
        let reached = pegs_left == 1 && self.brief.finish.is_some_and(|hole| ends_in(self.position, &line, hole));
        if reached || pegs_left < self.found.pegs_left {
            self.found = Findings { line, pegs_left, reached, ..self.found };
        }
    }

    fn sweep(&mut self, plan: usize) {
        if (self.position.pegs() >= SWEEP_PEGS || self.position.holes() > MAX_HOLES) && !self.done() {
            self.offer(sweep::run(self.position, self.brief.finish, plan, self.watch));
        }
    }

    fn on_bitboards<const N: usize>(&mut self) {
        let layout = Layout::<N>::new(self.position);
        let mut scout = Scout::new(&layout, self.position, self.brief.finish);
        let mut prover = Prover { layout: &layout, meet: None, credit: 0, out_of_memory: self.brief.lines_only };
        let pegs = self.position.pegs();
        let widest = (self.brief.memory / 4 / Beam::<N>::bytes_per_node(pegs)).max(FIRST_WIDTH);
        let mut width = FIRST_WIDTH;
        for round in 0..self.brief.rounds {
            if round < sweep::PLANS {
                self.sweep(round);
            }
            for _ in 0..ATTEMPTS_PER_ROUND {
                if self.done() {
                    return;
                }
                let attempt = scout.attempt(width.min(widest), self.watch);
                self.offer(attempt.line);
                if attempt.exhaustive && !self.found.reached {
                    self.found.at_least = self.found.pegs_left.max(if self.brief.finish.is_some() { 2 } else { 0 });
                }
            }
            prover.credit =
                prover.credit.saturating_add(width.saturating_mul(ATTEMPTS_PER_ROUND * pegs.min(PROVABLE_PEGS)));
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
    meet: Option<Meet<'a, N>>,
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
            let cost = self.meet.as_ref().map_or(SET_UP_COST, Meet::next_cost);
            let Some(credit) = self.credit.checked_sub(cost) else { return };
            self.credit = credit;
            let memory = search.brief.memory / 4 * 3;
            let meet = self.meet.get_or_insert_with(|| {
                let Findings { at_least, pegs_left, .. } = search.found;
                let pegs = if at_least <= MOST_LISTED_PEGS { at_least } else { pegs_left - 1 };
                let target = search.brief.finish.map_or(Target::Pegs(pegs), Target::Hole);
                Meet::new(self.layout, search.position, target, memory)
            });
            match meet.step(search.watch) {
                Ok(Progress::Searching) if meet.forecast() < HOPELESS_FORECAST * memory as f64 => continue,
                Ok(Progress::Searching) | Err(Halt::Memory) => self.out_of_memory = true,
                Err(Halt::Stopped) => {}
                Ok(Progress::AtLeast(pegs)) => search.found.at_least = pegs,
                Ok(Progress::Winning(layers)) => {
                    let start = self.layout.pegs(search.position);
                    search.offer(walk(self.layout, start, |pegs| {
                        let layer = layers.get(start.count() - pegs.count())?;
                        layer.contains(&meet.symmetry.canonical(pegs)).then_some(1)
                    }));
                }
            }
            self.meet = None;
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
