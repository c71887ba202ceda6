//! The name of a set of the player's problems.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::text;
use crate::text::NameTooLong;

/// The name of a set. The first set, My problems, is stored without one, and a blank name means that set.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct SetName(String);

const FIRST: &str = "My problems";

impl SetName {
    pub fn new(typed: &str) -> Result<Self, NameTooLong> {
        text::name(typed).map(|name| if name == FIRST { Self::default() } else { Self(name) })
    }

    pub fn is_first(&self) -> bool {
        self.0.is_empty()
    }

    /// The name as it is stored.
    pub fn stored(&self) -> &str {
        &self.0
    }
}

impl TryFrom<String> for SetName {
    type Error = NameTooLong;

    fn try_from(stored: String) -> Result<Self, NameTooLong> {
        Self::new(&stored)
    }
}

impl fmt::Display for SetName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if self.is_first() { FIRST } else { &self.0 })
    }
}
