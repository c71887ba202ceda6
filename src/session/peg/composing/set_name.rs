//! The name of a set of the player's problems.

use serde::{Deserialize, Serialize};

use crate::text;
use crate::text::NameTooLong;

/// The name of a set. The first set, My problems, is stored without one, and a blank name means that set.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct SetName(String);

const FIRST: &str = "My problems";

impl SetName {
    /// A name that the player has typed. The first set answers to its name in the language in use, too.
    pub fn new(typed: &str) -> Result<Self, NameTooLong> {
        Self::from_file(typed).map(|name| if name.0 == Self::default().to_string() { Self::default() } else { name })
    }

    /// A name that a file gives, which means the same set in every language.
    pub fn from_file(written: &str) -> Result<Self, NameTooLong> {
        text::name(written).map(|name| if name == FIRST { Self::default() } else { Self(name) })
    }

    /// The name as a set's text file gives it, whatever the language.
    pub fn in_files(&self) -> &str {
        if self.is_first() { FIRST } else { &self.0 }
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
        Self::from_file(&stored)
    }
}
