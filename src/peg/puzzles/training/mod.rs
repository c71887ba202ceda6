//! Short puzzles of three kinds that are made on the spot, and the level at which a player gets them.

mod explorer;
mod level;
mod recipe;

pub use level::{Level, LevelError, Standing};
pub use recipe::{TaskKind, TrainingPuzzle, TrainingRecipe};
