//! The battle, its log and its advice.

pub mod advice;
pub mod demo;
mod errors;
pub mod log;
mod setup;
mod sides;
