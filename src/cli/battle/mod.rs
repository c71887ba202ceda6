//! The `battle` commands.

pub mod args;
pub mod commands;
mod expedition;
pub mod json;
pub mod prompt;
mod setup;
mod solve;
