//! A battle of the player's own with open dice, which is played as a mission is.

use arrayvec::ArrayString;

use crate::battle::Lineup;
use crate::text::{self, MAX_NAME_LENGTH, NameTooLong};

/// A designed battle with its own dice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Design {
    /// It is kept in place, so that a setup can be copied. A character takes at most four bytes.
    name: ArrayString<{ 4 * MAX_NAME_LENGTH }>,
    pub lineup: Lineup,
    pub seed: u64,
    /// The fewest rounds that win with no death, once the solver has proven them.
    pub par_rounds: Option<u32>,
}

impl Design {
    /// A design with no name, whose par is not known yet.
    pub fn new(lineup: Lineup, seed: u64) -> Self {
        Self { name: ArrayString::new(), lineup, seed, par_rounds: None }
    }

    pub fn named(self, typed: &str) -> Result<Self, NameTooLong> {
        let name = ArrayString::from(&text::name(typed)?).map_err(|_| NameTooLong(typed.chars().count()))?;
        Ok(Self { name, ..self })
    }

    pub fn name(&self) -> Option<&str> {
        Some(self.name.as_str()).filter(|name| !name.is_empty())
    }
}
