//! The `battle` commands.

pub mod commands;
pub mod prompt;
pub mod solve;
