//! What parity alone proves about a position.

use std::ops::BitXor;

use crate::peg::{Hole, Lattice, Position, State};

/// The position class: the parities of the diagonal three-colourings, which no jump changes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PositionClass(u8);

impl PositionClass {
    pub fn of_hole(lattice: Lattice, hole: Hole) -> Self {
        // Any three holes in a line have all three colours, and these three values cancel out.
        let colour = |sum: u16| (sum % 3) as u8 + 1;
        let rising = colour(hole.column + hole.row);
        Self(match lattice {
            Lattice::Square => rising | colour(hole.column + 2 * hole.row) << 2,
            Lattice::Triangular => rising,
        })
    }

    pub fn of(position: &Position) -> Self {
        let pegs = position.cells().filter(|cell| cell.state == State::Peg);
        Self::sum(position.lattice(), pegs.map(|cell| cell.hole))
    }

    pub fn sum(lattice: Lattice, pegs: impl Iterator<Item = Hole>) -> Self {
        pegs.fold(Self::default(), |class, hole| class ^ Self::of_hole(lattice, hole))
    }
}

impl BitXor for PositionClass {
    type Output = Self;

    fn bitxor(self, other: Self) -> Self {
        Self(self.0 ^ other.0)
    }
}

/// A peg moves two steps at a time, so it keeps the parities of its column and row.
fn parity(hole: Hole) -> u8 {
    1 << (hole.column % 2 + hole.row % 2 * 2)
}

/// The holes in which parity allows the last of these holes' pegs to stand.
fn finishes_among<'a>(position: &Position, holes: &'a [Hole]) -> impl Iterator<Item = Hole> + use<'a> {
    let lattice = position.lattice();
    let pegs = || holes.iter().copied().filter(|&hole| position.has_peg(hole));
    let class = PositionClass::sum(lattice, pegs());
    let parities = pegs().fold(0, |all, hole| all | parity(hole));
    holes
        .iter()
        .copied()
        .filter(move |&hole| PositionClass::of_hole(lattice, hole) == class && parity(hole) & parities != 0)
}

/// The holes in which parity allows a single last peg to stand.
pub fn possible_finishes(position: &Position) -> Vec<Hole> {
    let holes: Vec<Hole> = position.cells().map(|cell| cell.hole).collect();
    finishes_among(position, &holes).collect()
}

/// No line leaves fewer pegs than this: each part of the board that no jump joins to another
/// keeps one peg, or two where its class rules one out.
pub fn lower_bound(position: &Position) -> usize {
    let mut seen = vec![false; position.area()];
    let mut first_visit = |hole: Hole| position.index(hole).is_some_and(|at| !std::mem::replace(&mut seen[at], true));
    let mut bound = 0;
    let mut part = Vec::new();
    for cell in position.cells().filter(|cell| cell.state == State::Peg) {
        part.clear();
        part.extend(first_visit(cell.hole).then_some(cell.hole));
        let mut next = 0;
        while let Some(&hole) = part.get(next) {
            next += 1;
            for &way in position.lattice().directions() {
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
    let lattice = board.lattice();
    let full = PositionClass::sum(lattice, board.cells().map(|cell| cell.hole));
    let classes = board.cells().fold(0_u16, |set, cell| set | 1 << PositionClass::of_hole(lattice, cell.hole).0);
    move |empty| classes >> (full ^ PositionClass::of_hole(lattice, empty)).0 & 1 == 1
}
