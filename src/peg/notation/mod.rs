//! Move lists as people type and publish them.

mod coordinates;
mod error;
mod letters;
mod numbers;
mod read;
mod reader;
mod words;
mod write;

pub use error::MoveListError;
pub use read::MoveList;
pub(super) use read::read;
pub use write::{write_chain, write_chains};
