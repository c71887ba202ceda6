//! The steps in which a hint gives a jump away.

use crate::peg::{Hole, Position};

/// How much of a jump a hint shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HintStep {
    /// The part of the board in which the peg stands. This step does not count as help.
    Part,
    /// The peg that should jump.
    Peg,
    /// The whole jump.
    Jump,
}

impl HintStep {
    /// The step after this one. The last step stays as it is.
    pub fn next(self) -> Self {
        match self {
            Self::Part => Self::Peg,
            Self::Peg | Self::Jump => Self::Jump,
        }
    }
}

/// The middle of a board, or one half of it. The parts overlap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardPart {
    Middle,
    Top,
    Bottom,
    Left,
    Right,
}

/// Where holes lie on a board, from -1 at its left and its top to 1 at its right and its bottom.
fn offsets(position: &Position) -> impl Fn(Hole) -> [f32; 2] {
    let lattice = position.lattice();
    let spans = [0, 1].map(|axis| {
        let places = position.cells().map(|cell| lattice.point(cell.hole)[axis]);
        places.fold((f32::MAX, f32::MIN), |(least, most), place| (least.min(place), most.max(place)))
    });
    move |hole| {
        [0, 1].map(|axis| {
            let (least, most) = spans[axis];
            (2.0 * lattice.point(hole)[axis] - least - most) / (most - least).max(1.0)
        })
    }
}

impl BoardPart {
    fn contains(self, [right, down]: [f32; 2]) -> bool {
        const HALF_OF_MIDDLE: f32 = 0.51;
        // The holes on a centre line belong to neither half, whatever the rounding.
        const ROUNDING: f32 = 0.001;
        match self {
            Self::Middle => right.abs().max(down.abs()) < HALF_OF_MIDDLE,
            Self::Top => down < -ROUNDING,
            Self::Bottom => down > ROUNDING,
            Self::Left => right < -ROUNDING,
            Self::Right => right > ROUNDING,
        }
    }

    /// The part with `peg` that has the fewest pegs. One with that peg alone would give it away, so it comes last.
    pub fn around(peg: Hole, position: &Position) -> Self {
        let offset = offsets(position);
        let parts = [Self::Top, Self::Bottom, Self::Left, Self::Right, Self::Middle].into_iter();
        let rank = |part: &Self| {
            let pegs = position.peg_holes().filter(|&hole| part.contains(offset(hole))).count();
            (pegs == 1, pegs)
        };
        parts.filter(|part| part.contains(offset(peg))).min_by_key(rank).unwrap_or(Self::Middle)
    }

    pub fn holes(self, position: &Position) -> Vec<Hole> {
        let offset = offsets(position);
        position.cells().map(|cell| cell.hole).filter(|&hole| self.contains(offset(hole))).collect()
    }
}
