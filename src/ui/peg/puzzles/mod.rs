//! The Puzzles page: its shelves, and the tasks that lessons and mistakes set.

mod gallery;
mod generator;
mod lesson_ending;
mod my_problems;
mod odd_one_out;
mod package_loop;
mod progress;
mod shelves;
mod task_panel;
mod tile;
mod today;

pub use shelves::Shelves;
pub use task_panel::TaskPage;
