//! The puzzles that ship with the program. `tests/tools/library/` makes `puzzles.tsv` and `classics.tsv`, and `course.json` has the
//! lessons, whose words are in the catalogue.

mod classics;
mod course;
mod puzzles;
mod sets;

pub use classics::classic_line;
pub use course::Lesson;
pub use puzzles::{Puzzle, Shelf, by_name, on_shelf, par_of, puzzles};
pub use sets::PuzzleSet;
