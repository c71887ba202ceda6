//! The order in which a large board is cleared: strips peeled off its sides, cut into blocks.
//!
//! The strips wind inward toward the finish, and each block lies next to the one before. The pegs that are left thus
//! stay in one compact mass, and each block has the holes just emptied beside it to jump into.

use crate::peg::rules::position::{bounds, places};
use crate::peg::{Hole, Position};

/// The thickness of a strip, and the usual side of a block. With a peg and a gap beside them, three pegs in a line can
/// be cleared with no other change.
const STRIP: i32 = 3;
/// Peeling stops at a core of this side or less.
const CORE: i32 = 8;

/// A rectangle of columns and rows, from `low` up to but not including `high`.
#[derive(Clone, Copy, Debug)]
pub struct Area {
    pub low: [i32; 2],
    pub high: [i32; 2],
}

impl Area {
    /// The smallest area that holds all of `holes`, if there are any.
    pub fn around(holes: impl Iterator<Item = Hole>) -> Option<Self> {
        let (first, last) = bounds(holes)?;
        Some(Self { low: coordinates(first), high: coordinates(last).map(|at| at + 1) })
    }

    pub fn extent(self, axis: usize) -> i32 {
        self.high[axis] - self.low[axis]
    }

    /// The area grown by `margin` on every side, as far as the board's frame allows.
    pub fn widened(self, margin: i32, board: &Position) -> Self {
        let frame = [board.width(), board.height()].map(i32::from);
        Self {
            low: self.low.map(|at| (at - margin).max(0)),
            high: [0, 1].map(|axis| (self.high[axis] + margin).min(frame[axis])),
        }
    }

    /// Converts a hole from the area's own coordinates to the board's.
    pub fn absolute(self, hole: Hole) -> Hole {
        Hole::new(hole.column + self.low[0] as u16, hole.row + self.low[1] as u16)
    }

    pub fn places(self) -> impl Iterator<Item = Hole> {
        places(self.extent(0) as u16, self.extent(1) as u16).map(move |hole| self.absolute(hole))
    }

    /// This part of the board as a board of its own.
    pub fn crop(self, board: &Position) -> Position {
        board.reframed(self.extent(0) as u16, self.extent(1) as u16, |hole| board.state(self.absolute(hole)))
    }

    /// Cuts `thickness` off one side and returns it.
    fn peel(&mut self, axis: usize, from_high: bool, thickness: i32) -> Self {
        let mut strip = *self;
        if from_high {
            self.high[axis] -= thickness;
            strip.low[axis] = self.high[axis];
        } else {
            self.low[axis] += thickness;
            strip.high[axis] = self.low[axis];
        }
        strip
    }
}

/// A hole's column and row, so that an axis can index them.
pub fn coordinates(hole: Hole) -> [i32; 2] {
    [hole.column.into(), hole.row.into()]
}

/// The blocks of `area` that have holes, each next to the one before, and the core that is left
/// around `centre`. `corner` says, for each axis, whether to begin at its high end.
pub fn plan(board: &Position, mut area: Area, centre: [i32; 2], mut corner: [bool; 2]) -> (Vec<Area>, Area) {
    let mut blocks = Vec::new();
    while area.extent(0).max(area.extent(1)) > CORE {
        let room = |axis: usize, high: bool| {
            let to_centre = if high { area.high[axis] - 1 - centre[axis] } else { centre[axis] - area.low[axis] };
            if area.extent(axis) > CORE { to_centre } else { 0 }
        };
        let axis = usize::from(room(1, corner[1]) >= room(0, corner[0]));
        if room(axis, corner[axis]) <= STRIP {
            // Both sides at this corner are done, so go on from a side that is not.
            let far = usize::from(room(1, !corner[1]) >= room(0, !corner[0]));
            corner[far] = !corner[far];
            continue;
        }
        let along = 1 - axis;
        let mut strip = area.peel(axis, corner[axis], STRIP);
        while strip.extent(along) > 0 {
            let length = if strip.extent(along) < 2 * STRIP { strip.extent(along) } else { STRIP };
            let block = strip.peel(along, corner[along], length);
            if block.places().any(|hole| board.state(hole).is_some()) {
                blocks.push(block);
            }
        }
        corner[along] = !corner[along];
    }
    (blocks, area)
}
