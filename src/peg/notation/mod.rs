//! Reads and writes move lists as people type and publish them.
//!
//! A list does not say which notation it is in, and `4-1` names different holes in different ones. So `detect` reads
//! the whole list once in each notation, and plays every jump on a copy of the position. A wrong notation soon meets an
//! illegal jump, which nearly always leaves one reading. If two legal readings differ, the list is refused as
//! ambiguous. If none is legal, the error comes from the reading that got furthest, as the one most likely meant.
//!
//! First `markup` takes out the comments, and notes the brackets of side lines. If the list cannot be read as it stands,
//! `prose` takes out a sentence around it and any boards between its moves, and it is read again.
//!
//! Each reading has three layers. `words` splits the text into words, and notes which are tied to the word before by a
//! dash or an arrow. The `Reader` steps through those words, skips the numbers that only count moves, and checks each
//! jump. `coordinates`, `letters` and `numbers` each turn words into holes.

pub mod boards;
mod coordinates;
mod detect;
mod error;
mod escape;
mod kind;
mod letters;
mod list;
mod markup;
mod numbers;
mod prose;
mod reader;
mod words;
mod write;

pub(super) use detect::read;
pub use detect::read_study;
pub use error::MoveListError;
pub(crate) use error::{Enclosure, Fault};
pub(crate) use kind::Notation;
pub(crate) use list::LONGEST_STUDY;
pub use list::{ListFault, ListStep, MoveList};
pub use write::{tree_words, write_chain, write_chains, write_tree};
