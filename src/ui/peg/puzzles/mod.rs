//! The Puzzles page: its shelves, and the tasks that lessons and training set.

mod gallery;
mod lesson_ending;
mod lesson_page;
mod my_problems;
mod odd_one_out;
mod package_loop;
mod progress;
mod shelves;
mod task_controls;
mod tile;
mod today;
mod train;
mod training_page;

pub use lesson_page::LessonPage;
pub use shelves::Shelves;
pub use training_page::TrainingPage;
