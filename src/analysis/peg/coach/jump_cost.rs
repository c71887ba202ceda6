//! What a winning jump costs, in the coach's words.

use std::fmt;

use crate::words::tr;

/// How a winning jump compares with the best one of its position. The lesser of two is the better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Loss {
    /// The game can still make par.
    OnPar,
    /// The game takes this many chains more than after the best jump. Par is out of reach even if that is none.
    Chains(usize),
    /// One peg can still be left, but no longer in the goal hole.
    Goal,
}

/// A winning jump's cost. Prints as `on par`, `best`, `+2` or `off goal`, with a question mark if it is not proven.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct JumpCost {
    pub loss: Loss,
    pub is_proven: bool,
}

impl JumpCost {
    /// Whether the jump is worse than the best one.
    pub fn is_loss(self) -> bool {
        self.loss > Loss::Chains(0)
    }
}

impl fmt::Display for JumpCost {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cost = match self.loss {
            Loss::OnPar => tr!(jump_cost::on_par).to_owned(),
            Loss::Chains(0) => tr!(jump_cost::best).to_owned(),
            Loss::Chains(chains) => format!("+{chains}"),
            Loss::Goal => tr!(jump_cost::off_goal).to_owned(),
        };
        f.write_str(&if self.is_proven { cost } else { tr!(jump_cost::unproven, cost) })
    }
}
