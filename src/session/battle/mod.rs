//! The battle, as the session changes it.

mod actions;
mod daily;

pub use actions::{BattleAction, Until};
