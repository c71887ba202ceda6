//! Peg boards as people type them. The text is split into cells, the cells must form one board, and then their symbols
//! are mapped. Whatever could mean two things gets a question, not a guess.

mod block;
mod cells;
mod geometry;
mod header;
mod lines;
mod read;
mod write;

pub use cells::Symbols;
pub(super) use lines::numbered;
pub use read::{Reading, read};
pub use write::write;
