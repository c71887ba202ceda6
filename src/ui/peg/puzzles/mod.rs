//! The Puzzles page: its shelves, and the tasks that lessons and training set.

mod gallery;
mod lesson_ending;
mod my_problems;
mod odd_one_out;
mod package_loop;
mod progress;
mod shelves;
mod task_panel;
mod tile;
mod today;
mod train;
mod training_page;

pub use shelves::Shelves;
pub use task_panel::TaskPage;
pub use training_page::TrainingPage;
