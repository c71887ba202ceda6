//! The three kinds of diagonal on the square lattice, which tell where the last peg can stand.

use crate::peg::{Hole, Position};

/// One of the three kinds of hole. Every straight jump touches one hole of each kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HoleKind(u16);

impl HoleKind {
    pub const ALL: [Self; 3] = [Self(0), Self(1), Self(2)];

    pub fn of(hole: Hole) -> Self {
        Self((hole.column + hole.row) % 3)
    }

    /// The number that the lesson writes beside these holes, from 1 to 3.
    pub fn number(self) -> u16 {
        self.0 + 1
    }

    pub(crate) fn pegs(self, position: &Position) -> usize {
        position.peg_holes().filter(|&hole| Self::of(hole) == self).count()
    }

    /// Whether this kind's count is odd while both others are even, or the reverse. A last peg stands on such a kind.
    pub fn is_odd_one_out(self, position: &Position) -> bool {
        let is_odd = |kind: Self| kind.pegs(position) % 2 == 1;
        Self::ALL.into_iter().all(|other| other == self || is_odd(other) != is_odd(self))
    }
}
