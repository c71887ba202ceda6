//! What is known about open games, and how it is found out, with no window.

mod jumps;
mod knowledge;
mod table;
