//! One Borg: its number and its health.

use super::{BorgKind, Encounter};

/// Names one Borg of a battle. Prints as `Borg 1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct BorgId(pub(in crate::battle) u8);

impl BorgId {
    /// Borg 1, which every battle has.
    pub const FIRST: Self = Self(0);

    /// The Borg with this number, from 1.
    pub fn from_number(number: usize) -> Option<Self> {
        (1..=Encounter::MAX_BORG).contains(&number).then(|| Self(number as u8 - 1))
    }

    /// The Borg's number, from 1.
    pub fn number(self) -> usize {
        self.index() + 1
    }

    #[inline]
    pub fn index(self) -> usize {
        self.0.into()
    }

    /// The Borg numbered one below and one above this one. The latter may not be in the battle.
    pub(in crate::battle) fn neighbours(self) -> impl Iterator<Item = Self> {
        [self.number() - 1, self.number() + 1].into_iter().filter_map(Self::from_number)
    }
}

/// A Borg at one moment of a battle. Prints as its state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Borg {
    /// Which of the battle's Borg this is.
    pub id: BorgId,
    pub kind: BorgKind,
    /// The health that the Borg has left. At 0 it is dead.
    pub health: u32,
}
