//! Searches that find good lines quickly, and prove nothing unless they happen to try everything.

pub mod beam;
mod block_order;
pub mod blocks;
pub mod greedy;
pub mod playout;
pub mod restarts;
