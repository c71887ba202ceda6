//! The games that have left the window, and can be taken back.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Document, GameId};

/// Why a game left the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum CloseReason {
    Replaced,
    Restarted,
    Closed,
}

impl fmt::Display for CloseReason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&format!("{self:?}").to_lowercase())
    }
}

/// An entry of "Recently closed".
#[derive(Clone, Debug)]
pub struct Closed {
    pub id: GameId,
    pub document: Document,
    pub reason: CloseReason,
    /// The board that took its place.
    pub successor: Option<GameId>,
}

impl PartialEq for Closed {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}
