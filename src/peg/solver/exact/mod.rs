//! Proofs and counts.

pub mod bidirectional;
#[cfg(test)]
mod differential;
mod expand;
pub mod pagoda;
pub mod parity;
pub mod reach;
mod regional;
pub mod winning_set;
