//! Who made each move, and whether a result is therefore the player's own. All three games ask here.

use serde::{Deserialize, Serialize};

/// Where a move came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Author {
    /// The player clicked or typed the move.
    Player,
    /// The computer chose the move.
    Computer,
    /// The move was read from the clipboard, or from a file that is not a Parlour save.
    Import,
}

impl Author {
    /// The author of a move once `other` has made it again. A player who repeats somebody else's move does not make it
    /// their own.
    pub fn repeated_by(self, other: Self) -> Self {
        if self == Self::Player { other } else { self }
    }
}

/// Whose achievement a result is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Credit {
    /// The player made every move, and saw no advice.
    Own,
    /// The player had advice, or some move was not the player's.
    Helped,
}

impl Credit {
    /// The credit for a game whose moves have these `authors`. Undone moves count too, since the player has seen them.
    pub fn of(authors: impl IntoIterator<Item = Author>, advice_was_shown: bool) -> Self {
        let is_own = !advice_was_shown && authors.into_iter().all(|author| author == Author::Player);
        if is_own { Self::Own } else { Self::Helped }
    }

    pub fn is_helped(self) -> bool {
        self == Self::Helped
    }
}

/// Whether the computer made most of the moves that have these `authors`. Such a game is nobody's best.
pub fn is_mostly_computers(authors: impl IntoIterator<Item = Author>) -> bool {
    let lead: isize = authors.into_iter().map(|author| if author == Author::Computer { 1 } else { -1 }).sum();
    lead > 0
}
