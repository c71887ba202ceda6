//! The dialog for a new battle: a preset, or a design of the player's own.

mod balance;
mod dialog;
mod form;

pub use dialog::{Designer, Way};
