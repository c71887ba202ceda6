//! One breadth-first pass over the looser game, and the real line that a win in it stands for.

use std::cmp::Reverse;
use std::hash::BuildHasher;

use foldhash::fast::FixedState;

use super::bank::Bank;
use super::bounds::Bounds;
use super::node::{BorgSet, Node, Problem, Step};
use super::{Limit, Plan};
use crate::Watch;
use crate::battle::rules::dice::Seeded;
use crate::battle::{BorgId, Class, State};

/// A sweep gives up after this many rounds, by when a bank might be full.
const MOST_ROUNDS: usize = Bank::CAPACITY / Class::ALL.len();

/// What a sweep has found.
pub struct Swept {
    /// The shortest real line within the limit that it came across.
    pub line: Option<Plan>,
    /// Whether it is proven that no line within the limit is shorter, or that there is none.
    pub is_exhaustive: bool,
}

/// Where a node came from: its parent's place in the layer before, and its own place among that parent's children.
#[derive(Clone, Copy, Default)]
struct Origin {
    parent: u32,
    /// This is `None` where no hero was left to act, so that the parent was only carried along.
    child: Option<u32>,
}

#[derive(Clone, Copy)]
struct Entry {
    node: Node,
    origin: Origin,
    promise: i32,
}

/// The tables that the sweeps from one state share.
pub struct Solver {
    problem: Problem,
    bounds: Bounds,
}

impl Solver {
    /// There is no solver for a battle that is over, or that has more living Borg than a [`BorgSet`] holds. No sweep
    /// may go past `last_round`.
    pub fn new(state: &State, seed: u64, last_round: Option<u32>) -> Option<Self> {
        if state.winner().is_some() || state.borg_left() > BorgSet::BITS as usize {
            return None;
        }
        let problem = Problem { start: state.clone(), dice: Seeded(seed), borg: state.living_borg().collect() };
        Some(Self { bounds: Bounds::new(&problem, last_round), problem })
    }

    /// Looks for the shortest win within `limit`, and keeps at most `width` nodes of each layer.
    pub fn sweep(&mut self, limit: Limit, width: usize, watch: &dyn Watch) -> Swept {
        let Self { problem, bounds } = self;
        Sweep { problem, bounds, limit, width, origins: Vec::new(), is_exhaustive: true }.run(watch)
    }
}

struct Sweep<'a> {
    problem: &'a Problem,
    bounds: &'a mut Bounds,
    limit: Limit,
    width: usize,
    /// The origins of the nodes of each layer after the root. A round has a layer for each class of hero.
    origins: Vec<Vec<Origin>>,
    is_exhaustive: bool,
}

impl Sweep<'_> {
    fn run(mut self, watch: &dyn Watch) -> Swept {
        let node = self.problem.root();
        let promise = self.bounds.promise(self.problem, &node, self.round_of(0), self.limit);
        let mut layer = Vec::from_iter(promise.map(|promise| Entry { node, origin: Origin::default(), promise }));
        while !layer.is_empty() {
            if self.origins.len() == MOST_ROUNDS * Class::ALL.len() {
                return Swept { line: None, is_exhaustive: false };
            }
            let Some((next, wins)) = self.expand(&layer, watch) else {
                return Swept { line: None, is_exhaustive: false };
            };
            let limit = Limit { rounds: Some(self.round_of(self.origins.len())), ..self.limit };
            let is_real = |plan: &Plan| plan.score().is_some_and(|score| limit.is_met_by(score));
            if let Some(line) = wins.iter().take(self.width).map(|&win| self.real_line(win)).find(is_real) {
                return Swept { line: Some(line), is_exhaustive: self.is_exhaustive };
            }
            // A win that could not be played leaves it open whether a real line is as short.
            self.is_exhaustive &= wins.is_empty();
            self.origins.push(next.iter().map(|entry| entry.origin).collect());
            layer = next;
        }
        Swept { line: None, is_exhaustive: self.is_exhaustive }
    }

    /// The round in which the steps from the layer at `depth` are taken.
    fn round_of(&self, depth: usize) -> u32 {
        self.problem.start.round() + (depth / Class::ALL.len()) as u32
    }

    /// Whether the Borg strike after the steps from the layer at `depth`.
    fn ends_round(&self, depth: usize) -> bool {
        (depth + 1).is_multiple_of(Class::ALL.len())
    }

    /// The next layer, and the origins of the wins that it would hold. There is none if `watch` stops the sweep.
    fn expand(&mut self, layer: &[Entry], watch: &dyn Watch) -> Option<(Vec<Entry>, Vec<Origin>)> {
        const NODES_BETWEEN_CHECKS: u32 = 64;
        let Self { problem, limit, width, .. } = *self;
        let round = self.round_of(self.origins.len());
        let ends_round = self.ends_round(self.origins.len());
        let mut next = Vec::new();
        let mut wins = Vec::new();
        for (Entry { node, .. }, parent) in layer.iter().zip(0_u32..) {
            if parent.is_multiple_of(NODES_BETWEEN_CHECKS) && watch.stopped() {
                return None;
            }
            let mut add = |mut node: Node, child| {
                let origin = Origin { parent, child };
                if node.alive == 0 {
                    return wins.push(origin);
                }
                if ends_round {
                    problem.strike(&mut node, round);
                }
                if !node.heroes.are_all_dead()
                    && let Some(promise) = self.bounds.promise(problem, &node, round + u32::from(ends_round), limit)
                {
                    next.push(Entry { node, origin, promise });
                }
            };
            if node.heroes.next().is_none() {
                add(*node, None);
            } else {
                let mut places = 0..;
                self.is_exhaustive &= problem.for_each_child(node, round, width, |_, child| add(child, places.next()));
            }
            // Thinning on the way bounds the memory.
            if next.len() > 3 * width + 1000 {
                next = self.thinned(&next);
            }
        }
        Some((self.thinned(&next), wins))
    }

    /// The most promising of `entries`, the best first, without those that another makes needless.
    fn thinned(&mut self, entries: &[Entry]) -> Vec<Entry> {
        let family = |node: &Node| {
            let heroes =
                Class::ALL.map(|hero| u8::from(node.heroes.health(hero) > 0) + u8::from(node.heroes.is_ready(hero)));
            (node.alive, heroes, node.bank)
        };
        let vigour = |node: &Node| Class::ALL.map(|hero| (node.heroes.health(hero), node.heroes.points(hero)));
        let mut order: Vec<(u64, Reverse<u32>, usize)> = (entries.iter().enumerate())
            .map(|(index, Entry { node, .. })| {
                let total = vigour(node).iter().map(|(health, points)| health + points).sum();
                (FixedState::default().hash_one(family(node)), Reverse(total), index)
            })
            .collect();
        order.sort_unstable();
        let mut kept: Vec<usize> = Vec::new();
        for same_family in order.chunk_by(|one, other| one.0 == other.0) {
            let first = kept.len();
            for &(_, _, index) in same_family {
                let node = &entries[index].node;
                // More health is never worse while nobody else may die. Otherwise it may put off a death, which changes
                // whom the later blows fall on.
                let is_monotone = node.heroes.deaths() == self.limit.deaths;
                let outdoes = |other: &Node| {
                    let mut pairs = vigour(other).into_iter().zip(vigour(node));
                    let is_as_good = |(more, less): ((u32, u32), (u32, u32))| {
                        more == less || (is_monotone && more.0 >= less.0 && more.1 >= less.1)
                    };
                    pairs.all(is_as_good) && family(other) == family(node)
                };
                if !kept[first..].iter().any(|&other| outdoes(&entries[other].node)) {
                    kept.push(index);
                }
            }
        }
        // The hash may differ between systems, so the order must not rest on it.
        kept.sort_unstable_by_key(|&index| (Reverse(entries[index].promise), index));
        self.is_exhaustive &= kept.len() <= self.width;
        kept.into_iter().take(self.width).map(|index| entries[index]).collect()
    }

    /// The steps that lead to `win`, each with the Borg whose death it is spent on, if there is one.
    fn steps_to(&self, win: Origin) -> Vec<(Step, Option<BorgId>)> {
        let mut path = vec![win];
        for origins in self.origins.iter().rev() {
            path.push(origins[path[path.len() - 1].parent as usize]);
        }
        let mut node = self.problem.root();
        let mut steps: Vec<(Step, Option<BorgId>)> = Vec::new();
        for (depth, origin) in path.iter().rev().enumerate() {
            let round = self.round_of(depth);
            let mut children = Vec::new();
            self.problem.for_each_child(&node, round, self.width, |step, child| children.push((step, child)));
            if let Some(&(step, child)) = origin.child.and_then(|place| children.get(place as usize)) {
                let spent = if step.kills.is_some() { node.bank.without(&child.bank) } else { Vec::new() };
                for damage in spent {
                    let banked = steps.iter_mut().rfind(|(step, target)| step.damage == damage && target.is_none());
                    if let Some((_, target)) = banked {
                        *target = step.kills;
                    }
                }
                steps.push((step, step.kills));
                node = child;
            }
            if self.ends_round(depth) {
                self.problem.strike(&mut node, round);
            }
        }
        steps
    }

    /// Plays the steps to `win` by the real rules, for as long as they are allowed. A blow that no kill needs falls on
    /// the strongest Borg.
    fn real_line(&self, win: Origin) -> Plan {
        let mut line = Plan { actions: Vec::new(), end: self.problem.start.clone() };
        for (step, target) in self.steps_to(win) {
            let planned = target.filter(|&target| line.end.one_borg(target).health > 0);
            let strongest = line.end.living_borg().max_by_key(|borg| borg.health).map(|borg| borg.id);
            let action = step.action_on(planned.or(strongest).unwrap_or(BorgId::FIRST));
            if line.end.check(action).is_err() {
                break;
            }
            line.end = line.end.after(action, self.problem.dice);
            line.actions.push(action);
        }
        line
    }
}
