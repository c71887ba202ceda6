//! Tries every line from a position with few pegs, and remembers all that it meets.
//!
//! The solver proves and counts, but does not say how often random play wins, which is what a level is measured by. A
//! puzzle is also grown one peg at a time, so nearly all that follows from it is known already from the step before.

use foldhash::HashMap;

use crate::Random;
use crate::peg::{Hole, Position, State};

/// A set of holes, with a bit for each in reading order.
pub type Pegs = u64;

/// A jump, by the bits of its holes.
#[derive(Clone, Copy)]
pub struct Leap {
    pub from: Pegs,
    pub over: Pegs,
    pub to: Pegs,
}

impl Leap {
    /// The pegs after the jump is played or taken back.
    pub fn toggled(self, pegs: Pegs) -> Pegs {
        pegs ^ self.from ^ self.over ^ self.to
    }

    fn is_open(self, pegs: Pegs) -> bool {
        pegs & (self.from | self.over | self.to) == self.from | self.over
    }
}

/// What follows from a position.
#[derive(Clone, Copy, Default)]
pub struct Prospect {
    /// The chance that random play wins.
    pub chance: f64,
    /// The fewest chains that win, if any do.
    pub chains: u8,
    /// The pegs that can begin such a win.
    openers: Pegs,
}

impl Prospect {
    /// The fewest chains that are left to play once a peg has landed in `in_hand`.
    fn chains_with(self, in_hand: Pegs) -> u8 {
        self.chains - u8::from(self.openers & in_hand != 0)
    }
}

pub struct Explorer {
    board: Position,
    holes: Vec<Hole>,
    leaps: Vec<Leap>,
    /// The holes in which the last peg may stand.
    goal: Pegs,
    known: HashMap<Pegs, Prospect>,
}

impl Explorer {
    /// Explores a board of at most 64 holes. A win is one peg, in the hole with the index `goal` if there is one.
    pub fn new(board: &Position, goal: Option<usize>) -> Self {
        let holes: Vec<Hole> = board.cells().map(|cell| cell.hole).collect();
        let bit = |hole: Hole| holes.binary_search(&hole).map_or(0, |index| 1 << index);
        let jumps = holes.iter().flat_map(|&hole| board.lines_from(hole));
        let leaps = jumps.map(|jump| Leap { from: bit(jump.from), over: bit(jump.over()), to: bit(jump.to) }).collect();
        let mut board = board.clone();
        board.set_goal(goal.map(|index| holes[index]));
        Self { board, holes, leaps, goal: goal.map_or(Pegs::MAX, |index| 1 << index), known: HashMap::default() }
    }

    pub fn position(&self, pegs: Pegs) -> Position {
        let mut position = self.board.clone();
        for (index, &hole) in self.holes.iter().enumerate() {
            position.set(hole, Some(if (pegs >> index) & 1 == 1 { State::Peg } else { State::Empty }));
        }
        position
    }

    /// The number of positions that have been tried.
    pub fn work(&self) -> usize {
        self.known.len()
    }

    pub fn leaps_from(&self, pegs: Pegs) -> impl Iterator<Item = Leap> {
        self.leaps.iter().copied().filter(move |leap| leap.is_open(pegs))
    }

    /// The jumps that could have led to `pegs`.
    pub fn leaps_into(&self, pegs: Pegs) -> Vec<Leap> {
        self.leaps_from(!pegs).collect()
    }

    pub fn prospect(&mut self, pegs: Pegs) -> Prospect {
        if pegs.is_power_of_two() {
            return Prospect { chance: f64::from(u8::from(pegs & self.goal != 0)), ..Prospect::default() };
        }
        if let Some(&known) = self.known.get(&pegs) {
            return known;
        }
        let mut found = Prospect { chains: u8::MAX, ..Prospect::default() };
        let mut choices = 0;
        for index in 0..self.leaps.len() {
            let leap = self.leaps[index];
            if !leap.is_open(pegs) {
                continue;
            }
            choices += 1;
            let next = self.prospect(leap.toggled(pegs));
            if next.chance > 0.0 {
                found.chance += next.chance;
                let chains = 1 + next.chains_with(leap.to);
                if chains <= found.chains {
                    found.openers = leap.from | if chains == found.chains { found.openers } else { 0 };
                    found.chains = chains;
                }
            }
        }
        found.chance /= f64::from(choices.max(1));
        self.known.insert(pegs, found);
        found
    }

    /// The position after each jump from `pegs` that keeps the win.
    pub fn winning_moves(&mut self, pegs: Pegs) -> Vec<Pegs> {
        let next: Vec<Pegs> = self.leaps_from(pegs).map(|leap| leap.toggled(pegs)).collect();
        next.into_iter().filter(|&next| self.prospect(next).chance > 0.0).collect()
    }

    /// The chance that random play wins in the fewest chains.
    pub fn chance_of_par(&mut self, pegs: Pegs) -> f64 {
        self.chance_of_fewest(pegs, 0, &mut HashMap::default())
    }

    fn chance_of_fewest(&mut self, pegs: Pegs, in_hand: Pegs, known: &mut HashMap<(Pegs, Pegs), f64>) -> f64 {
        let here = self.prospect(pegs);
        if pegs.is_power_of_two() || here.chance == 0.0 {
            return here.chance;
        }
        if let Some(&chance) = known.get(&(pegs, in_hand)) {
            return chance;
        }
        let leaps: Vec<Leap> = self.leaps_from(pegs).collect();
        let mut chance = 0.0;
        for leap in &leaps {
            let next = self.prospect(leap.toggled(pegs));
            if next.chance > 0.0
                && u8::from(leap.from != in_hand) + next.chains_with(leap.to) == here.chains_with(in_hand)
            {
                chance += self.chance_of_fewest(leap.toggled(pegs), leap.to, known) / leaps.len() as f64;
            }
        }
        known.insert((pegs, in_hand), chance);
        chance
    }

    /// A position with `size` pegs from a game that began with one empty hole. The game is played so as to keep the pegs
    /// close together, which leaves it a good chance of a win.
    pub fn end_of_a_game(&self, size: usize, random: &mut Random) -> Option<Pegs> {
        const WIDTH: usize = 8;
        let spread = |pegs: &Pegs| {
            let mut sums = [0_u32; 2];
            let mut squares = 0;
            let mut rest = *pegs;
            while rest != 0 {
                let hole = self.holes[rest.trailing_zeros() as usize];
                rest &= rest - 1;
                let place = [hole.column, hole.row].map(u32::from);
                sums = [sums[0] + place[0], sums[1] + place[1]];
                squares += place[0].pow(2) + place[1].pow(2);
            }
            (squares * pegs.count_ones() - sums[0].pow(2) - sums[1].pow(2), *pegs)
        };
        let full = Pegs::MAX >> (Pegs::BITS as usize - self.holes.len());
        let mut layer = vec![full ^ (1 << random.below(self.holes.len()))];
        for _ in size..self.holes.len() - 1 {
            layer = layer.iter().flat_map(|&pegs| self.leaps_from(pegs).map(move |leap| leap.toggled(pegs))).collect();
            layer.sort_by_cached_key(spread);
            layer.dedup();
            // Half of the best are kept, by chance, or else every game would end alike.
            layer.truncate(2 * WIDTH);
            random.shuffle(&mut layer);
            layer.truncate(WIDTH);
        }
        layer.first().copied()
    }
}
