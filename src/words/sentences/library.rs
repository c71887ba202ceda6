//! The lessons, the puzzles and training.
