//! The library, the generators, and what helps a player through a puzzle.

pub mod causes;
pub mod challenge;
pub mod daily;
pub mod generator;
pub mod hint;
pub mod library;
pub mod reflection;
pub mod rule_of_three;
pub mod task;
pub mod training;
pub mod turns;
