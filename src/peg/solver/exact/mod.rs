//! Proofs and counts.

pub mod bidirectional;
#[cfg(test)]
mod differential;
mod expand;
mod pagoda;
pub mod parity;
pub mod reach;
pub mod winning_set;
