//! The `peg` commands.

pub mod analyse;
pub mod board;
pub mod check;
pub mod commands;
pub mod position;
pub mod print;
mod prompt;
pub mod solve;
mod train;
