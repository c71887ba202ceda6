//! The fewest chains to a finish.
//!
//! `layers` searches from both ends for a line within a limit of chains. Cut to a width it is a beam, which finds short
//! lines. Uncut, it proves that there is none. Both lean on the lower bounds of `pattern_database`, and `search` shares
//! the time among them.

mod bounds;
mod layers;
mod pattern_database;
mod patterns;
mod problem;
mod regions;
mod score;
mod search;

pub use search::{Effort, improve};
