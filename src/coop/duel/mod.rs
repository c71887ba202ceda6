//! Play a thief: the good chickens are hidden, each thief chooses whom to touch, and her neighbours give a clue.
//!
//! A [`Duel`] knows the good chickens. The computer and the solver get only its [`Clues`].

mod clues;
mod game;
mod level;
mod series;
mod solver;

pub use clues::{Clues, TouchError};
pub use game::Duel;
pub use level::Level;
pub use series::{Match, Opponent, Player};
pub use solver::{Prospect, Regret, costliest_touch, prospects};
