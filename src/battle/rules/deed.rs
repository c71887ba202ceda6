//! The kinds of action, apart from who acts and on whom.

use serde::{Deserialize, Serialize};

/// A kind of action.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Deed {
    /// A hero's or a Borg's plain attack.
    Attack,
    /// The Fighter's special.
    Berserk,
    /// The Magician's special.
    Lightning,
    /// The Healer's special.
    Heal,
    /// What a bomb does to its neighbours as it dies.
    Blast,
}
