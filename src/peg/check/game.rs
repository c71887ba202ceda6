//! One game of a program's output, and what is wrong with it.

use std::fmt;

use crate::peg::notation::boards::Unreadable;
use crate::peg::{Hole, PegSolitaire};
use crate::words::{counted, grouped};

/// The verdict on a game or on a whole output. The gravest comes last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Ruling {
    Legal,
    /// No step is known to be illegal, but some board is not accounted for.
    Incomplete,
    Illegal,
}

/// The first step of a game that breaks the rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct IllegalStep {
    /// The step's number in its game, from 1.
    pub number: usize,
    /// The line on which the board after the step begins.
    pub line: usize,
    pub changed: Vec<Hole>,
    /// The holes that changed and the rule that is broken, as a clause.
    pub reason: String,
}

/// A board that is not accounted for.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the board on line {} {cause}", grouped(.line))]
pub struct Gap {
    pub line: usize,
    pub cause: GapCause,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum GapCause {
    #[error("does not follow from any before it by one jump, so boards are missing or a file was loaded")]
    Missing,
    #[error("could be a new start, or a first jump that was only partly made")]
    StartOrJump,
    #[error("looks like a part of a game's board, or one that is printed wrongly")]
    Misprint,
    #[error("cannot be read: {0}")]
    Unreadable(Unreadable),
    #[error("and all after it were not checked, since there are too many games and faults before it")]
    TooMany,
}

/// One game of a program's output.
#[derive(Clone, Debug)]
pub struct CheckedGame {
    /// The game up to its last legal step.
    pub game: PegSolitaire,
    /// The line on which its last board was first printed. Games often share a start, so that would not tell them apart.
    pub line: usize,
    pub is_backwards: bool,
    pub illegal: Option<IllegalStep>,
    /// The first gap in the game, or the one that it starts from.
    pub gap: Option<Gap>,
}

impl CheckedGame {
    pub fn ruling(&self) -> Ruling {
        match (&self.illegal, &self.gap) {
            (Some(_), _) => Ruling::Illegal,
            (None, Some(_)) => Ruling::Incomplete,
            (None, None) => Ruling::Legal,
        }
    }
}

impl fmt::Display for CheckedGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (&self.illegal, &self.gap, self.game.moves().len()) {
            (Some(IllegalStep { number, line, reason, .. }), ..) => {
                write!(f, "step {number}, on line {}, is illegal: {reason}", grouped(line))?;
            }
            (None, Some(gap), 0) => write!(f, "it cannot be judged: {gap}")?,
            (None, Some(gap), steps) => {
                write!(f, "it cannot be judged beyond {}: {gap}", counted(steps, "legal step"))?
            }
            (None, None, 1) => write!(f, "the one step is legal")?,
            (None, None, steps) => write!(f, "all {} are legal", counted(steps, "step"))?,
        }
        if self.is_backwards { write!(f, " (the game is printed backwards)") } else { Ok(()) }
    }
}
