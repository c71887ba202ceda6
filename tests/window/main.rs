//! Plays through the real panels, with no display.
#![cfg(feature = "gui")]

mod analysis;
mod battle;
#[path = "../common/mod.rs"]
mod common;
mod coop;
mod desktop;
mod files;
mod keeping;
mod monkey;
mod pegs;
mod player;
mod puzzles;
mod searching;
mod speech;
mod variants;
