//! One game of a program's output, and what is wrong with it.

use super::change::WrongChange;
use crate::peg::notation::boards::Unreadable;
use crate::peg::{Hole, PegSolitaire};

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
    pub reason: WrongChange,
}

/// A board that is not accounted for.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct Gap {
    pub line: usize,
    pub cause: GapCause,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GapCause {
    /// The board follows from none before it by one jump.
    Missing,
    /// It could be a new start, or a first jump that was only partly made.
    StartOrJump,
    /// It looks like a part of a game's board, or one that is printed wrongly.
    Misprint,
    Unreadable(Unreadable),
    /// There are too many games and faults before it, so the check has stopped.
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
