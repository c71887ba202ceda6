//! The Puzzles page: its shelves, and the tasks that lessons and mistakes set.

mod achievement;
mod gallery;
mod generator;
mod progress;
mod shelves;
mod task_panel;
mod tile;
mod today;

pub use achievement::play;
pub use shelves::Shelves;
pub use task_panel::{SEAT, TaskPanel};
