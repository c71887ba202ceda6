//! The levels of training, and how a player moves among them.

use serde::{Deserialize, Serialize};

/// How hard a training puzzle is. It is measured by search, not on people.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "usize", into = "usize")]
pub struct Level(u8);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub struct LevelError(pub(crate) usize);

impl Level {
    pub const LOWEST: Self = Self(1);
    pub const HIGHEST: Self = Self(20);

    pub fn all() -> impl Iterator<Item = Self> {
        (Self::LOWEST.0..=Self::HIGHEST.0).map(Self)
    }

    pub fn number(self) -> usize {
        self.0.into()
    }
}

impl TryFrom<usize> for Level {
    type Error = LevelError;

    fn try_from(number: usize) -> Result<Self, LevelError> {
        Self::all().find(|level| level.number() == number).ok_or(LevelError(number))
    }
}

impl From<Level> for usize {
    fn from(level: Level) -> Self {
        level.number()
    }
}

/// Where training stands, between the whole levels.
///
/// A miss goes down three times as far as a success goes up, so the standing comes to rest where three tries in four
/// succeed. The steps are long at first, to find that place quickly, and each miss shortens them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Standing {
    height: f32,
    misses: u32,
}

impl Default for Standing {
    fn default() -> Self {
        Self { height: 2.0, misses: 0 }
    }
}

impl Standing {
    pub fn height(self) -> f32 {
        self.height
    }

    pub fn level(self) -> Level {
        Level(self.height.round() as u8)
    }

    /// The standing after a rated try.
    pub fn after(self, is_solved: bool) -> Self {
        const FIRST_STEP: f32 = 2.0;
        const LEAST_STEP: f32 = 0.25;
        const SUCCESSES_PER_MISS: f32 = 3.0;
        let misses = self.misses.saturating_add((!is_solved).into());
        let step = (FIRST_STEP / (misses as f32 + 1.0)).max(LEAST_STEP);
        let height = self.height + if is_solved { step } else { -SUCCESSES_PER_MISS * step };
        Self { height: height.clamp(Level::LOWEST.0.into(), Level::HIGHEST.0.into()), misses }
    }
}
