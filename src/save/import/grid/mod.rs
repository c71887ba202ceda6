//! Reads and writes peg boards as grids of text, in the forms that people type them.
//!
//! A grid is a text in which exactly one board is found, once `header` has taken out lines such as `goal: D4`.
//!
//! A wrong board is worse than none, so text that could mean two things is refused, with a message that says how to
//! settle it. Only `P` and `.` are taken for granted, and a reading that needed more comes with a note that says how it
//! was made.

mod doubts;
mod header;
mod read;
mod write;

pub use read::{Reading, read, second_board};
pub use write::write;
