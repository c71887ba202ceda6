//! The window front. Panels draw the session, and turn input into requests that the app carries out.

mod announcer;
mod battle;
mod board;
mod calendar;
mod changed;
mod commands;
mod context;
mod coop;
mod home;
mod panel;
mod peg;
pub mod shell;
pub mod style;
mod widgets;

pub use shell::app::{App, Options};
pub use style::theme::{OPENING_SIZE, SMALLEST_WINDOW};
