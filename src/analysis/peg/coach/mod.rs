//! What each jump is worth, and where a game went wrong.

pub mod jump_chains;
pub mod jump_cost;
pub mod jump_verdicts;
pub mod review;
pub mod waste;
