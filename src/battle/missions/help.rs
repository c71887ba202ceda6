//! The help that a battle has had.

use serde::{Deserialize, Serialize};

use crate::battle::Policy;

/// What part the computer has had in a battle. Undo does not take it back.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Help {
    /// The player has chosen every action, without advice.
    #[default]
    None,
    /// The player has chosen every action, but has seen advice.
    Advice,
    /// The script has played every action.
    Script,
    /// The advisor, or its rules of thumb, has played every action.
    Advisor,
    /// The computer has played some of the actions, or has played them in more than one way.
    Mixed,
}

impl Help {
    pub fn is_none(&self) -> bool {
        *self == Self::None
    }

    /// The help that a battle has had after one more action, by the computer's `policy` or else by the player.
    pub fn after(self, policy: Option<Policy>, is_first: bool) -> Self {
        let alone = policy.map(|policy| if policy == Policy::Script { Self::Script } else { Self::Advisor });
        match (self, alone) {
            (Self::None | Self::Advice, None) => self,
            (_, Some(alone)) if is_first || self == alone => alone,
            _ => Self::Mixed,
        }
    }
}
