//! Every question that a panel asks about a game: which engine answers it, on what budget, and what is remembered.

pub mod battle;
mod coop;
pub mod peg;
mod service;

pub use service::Analysis;
