//! The lessons, the puzzles and training.

mod names;
mod tasks;
