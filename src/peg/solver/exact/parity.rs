//! What parity alone proves about a position.
//!
//! Colour the holes in three colours so that any three in a line differ. A jump then takes a peg from two colours and
//! adds one to the third, which flips the parity of all three counts. Whether any two counts have the same parity
//! therefore never changes. That is the *position class*, and a finish in another class cannot be reached.
//!
//! A peg also moves two steps at a time, so it keeps the parities of its column and row. A finish needs a peg of the
//! right kind for each of its holes.
//!
//! Both tests take one pass over the board. They can rule a finish out, but never show that it can be reached.

use std::ops::BitXor;

use crate::peg::solver::target::Target;
use crate::peg::{Hole, Position, State, Step};

/// The position class: the parities of the three-colourings that the board's jumps keep, which no jump changes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PositionClass(u8);

/// Which of the two three-colourings the board's jumps keep.
///
/// A colouring gives a hole the colour `column + factor * row`, modulo 3. It is kept if every step changes the colour,
/// so that a jump's three holes have all three. The square lattice keeps two, the triangular lattice one, and diagonal
/// jumps none.
#[derive(Clone, Copy)]
pub struct Colourings([bool; 2]);

impl Colourings {
    const FACTORS: [u16; 2] = [1, 2];

    pub fn of(board: &Position) -> Self {
        Self::of_steps(board.steps())
    }

    pub fn of_steps(steps: &[Step]) -> Self {
        let is_kept = |factor: u16| steps.iter().all(|step| (step.0 + i32::from(factor) * step.1) % 3 != 0);
        Self(Self::FACTORS.map(is_kept))
    }

    /// The class of a single peg in `hole`.
    pub fn class_of_hole(self, hole: Hole) -> PositionClass {
        // The colours are numbered 1, 2 and 3, whose exclusive or is 0, so a jump leaves the class as it is.
        let colour =
            |index: usize| ((hole.column + Self::FACTORS[index] * hole.row) % 3 + 1) as u8 * u8::from(self.0[index]);
        PositionClass(colour(0) | colour(1) << 2)
    }

    pub fn class_of(self, pegs: impl Iterator<Item = Hole>) -> PositionClass {
        pegs.fold(PositionClass::default(), |class, hole| class ^ self.class_of_hole(hole))
    }
}

impl PositionClass {
    pub const COUNT: usize = 16;

    /// A number below [`Self::COUNT`] that no other class has.
    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn of(position: &Position) -> Self {
        Colourings::of(position).class_of(position.peg_holes())
    }
}

impl BitXor for PositionClass {
    type Output = Self;

    fn bitxor(self, other: Self) -> Self {
        Self(self.0 ^ other.0)
    }
}

/// One of four bits, for the parities of the hole's column and row. A peg moves two steps at a time, so under every
/// jump rule it keeps them.
fn parity(hole: Hole) -> u8 {
    1 << (hole.column % 2 + hole.row % 2 * 2)
}

/// The holes in which parity allows the last of these holes' pegs to stand.
fn finishes_among<'a>(position: &Position, holes: &'a [Hole]) -> impl Iterator<Item = Hole> + use<'a> {
    let colourings = Colourings::of(position);
    let pegs = || holes.iter().copied().filter(|&hole| position.has_peg(hole));
    let class = colourings.class_of(pegs());
    let parities = pegs().fold(0, |all, hole| all | parity(hole));
    holes.iter().copied().filter(move |&hole| colourings.class_of_hole(hole) == class && parity(hole) & parities != 0)
}

/// The holes in which parity allows a single last peg to stand.
pub fn possible_finishes(position: &Position) -> Vec<Hole> {
    let holes: Vec<Hole> = position.cells().map(|cell| cell.hole).collect();
    finishes_among(position, &holes).collect()
}

/// Whether parity, or the number of pegs, shows that the holes of `target` cannot be the last ones filled.
pub fn rules_out(position: &Position, target: Target) -> bool {
    match target {
        Target::Pegs(_) => false,
        Target::Hole(hole) => !possible_finishes(position).contains(&hole),
        Target::Pattern(_) => {
            let pattern = position.goal_holes();
            let pegs = || position.cells().filter(|cell| cell.state == State::Peg);
            let lacks = |kind: u8| {
                pegs().filter(|cell| parity(cell.hole) == kind).count()
                    < pattern.iter().filter(|&&hole| parity(hole) == kind).count()
            };
            [1, 2, 4, 8].into_iter().any(lacks)
                || Colourings::of(position).class_of(pattern.iter().copied()) != PositionClass::of(position)
        }
    }
}

/// A number of pegs that no line can get below. Each part of the board that no jump joins to another keeps one peg, or
/// two where its class rules out one.
pub fn lower_bound(position: &Position) -> usize {
    let mut seen = vec![false; position.area()];
    let mut first_visit = |hole: Hole| position.index(hole).is_some_and(|at| !std::mem::replace(&mut seen[at], true));
    let mut bound = 0;
    let mut part = Vec::new();
    for cell in position.cells().filter(|cell| cell.state == State::Peg) {
        part.clear();
        if first_visit(cell.hole) {
            part.push(cell.hole);
        }
        let mut next = 0;
        while let Some(&hole) = part.get(next) {
            next += 1;
            for &way in position.steps() {
                let exists = |steps| hole.step(way, steps).filter(|&other| position.state(other).is_some());
                if let Some(neighbour) = exists(1)
                    && (exists(2).is_some() || exists(-1).is_some())
                    && first_visit(neighbour)
                {
                    part.push(neighbour);
                }
            }
        }
        if !part.is_empty() {
            bound += if finishes_among(position, &part).next().is_some() { 1 } else { 2 };
        }
    }
    bound
}

/// Says at once, for any hole of a board, whether parity allows one peg from the start in which
/// only that hole is empty.
pub fn start_may_be_won(board: &Position) -> impl Fn(Hole) -> bool + use<> {
    let colourings = Colourings::of(board);
    let full = colourings.class_of(board.cells().map(|cell| cell.hole));
    let classes = board.cells().fold(0_u16, |set, cell| set | 1 << colourings.class_of_hole(cell.hole).0);
    move |empty| classes >> (full ^ colourings.class_of_hole(empty)).0 & 1 == 1
}
