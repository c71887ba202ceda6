//! Turns the facts and the errors of the models and the session into words.

pub mod battle;
pub mod coop;
pub mod expedition;
pub mod library;
pub mod notation;
pub mod peg;
pub mod session;
