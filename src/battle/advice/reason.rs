//! What speaks for an action that is advised.

use crate::battle::missions::score::Score;
use crate::battle::{BorgId, Class, Intent, Span};

/// Why an action is advised. Prints as a sentence or two.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reason {
    /// After it, the other heroes win this round with any dice.
    SureWin,
    /// It gives the party this much health on average.
    Heals(f64),
    /// It is sure to kill the last Borg.
    KillsLast(BorgId),
    /// It is sure to kill a Borg that is not the last.
    Kills(BorgId),
    /// It kills the target with some rolls.
    MayKill { target: BorgId, chance: f64 },
    /// The target has the health to take all of a special's damage.
    WastesNothing { target: BorgId, health: u32, damage: Span },
    /// No living Borg has less health than the target.
    Weakest { target: BorgId, health: u32 },
    /// The weaker Borg are left to other blows.
    WearsDown { target: BorgId, health: u32 },
    /// It starts the best line that the solver has found, which has a score if it wins.
    BestLine { effect: Option<Effect>, score: Option<Score>, is_proven: bool },
}

/// What an action does about this round's blows, with open dice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    /// This hero would otherwise die.
    Saves(Class),
    /// With a blast, it kills this many Borg.
    KillsSeveral(usize),
    /// It kills the Borg that was about to deal this blow.
    Stops(Intent),
}
