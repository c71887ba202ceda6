//! The window front. Panels draw the session and turn input into commands and moves.

mod app;
mod autosaver;
mod battle;
mod command;
mod coop;
mod desk;
mod files;
mod help;
mod icons;
mod job;
mod launch;
mod menu;
mod notices;
mod peg;
mod sketch;
mod theme;
mod widgets;

pub use app::{App, Options};
pub use launch::run;
