//! What is known about open games, and how it is found out, with no window.

#[path = "../common/mod.rs"]
mod common;
mod knowledge;
mod table;
