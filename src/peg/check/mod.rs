//! Checks the boards that another program has printed against the rules.
//!
//! Every board is accounted for, or the output is not called legal. `checker` enters each one in a tree of the games so
//! far, by what `change` says of how it differs from the boards on which those games stand. `report` then reads the games
//! off that tree.

mod change;
mod checker;
mod game;
mod report;
mod tree;

pub use change::{BrokenRule, WrongChange};
pub use checker::Checker;
pub use game::{CheckedGame, Gap, GapCause, IllegalStep, Ruling};
pub use report::Report;
