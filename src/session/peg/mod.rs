//! The peg tab's pages: the table, the puzzles and the editor.

mod achievements;
mod actions;
mod board;
pub mod composing;
mod daily;
mod mistakes;
mod page;
mod puzzles;
mod source;
mod stored_position;
mod table;
mod training;
mod view;
mod whole_table;

pub use achievements::{Achievement, Achievements, ShelfTotals};
pub use actions::PegAction;
pub use board::{Advice, Board};
pub use composing::draft::{Draft, Tool};
pub use composing::editor::DraftAction;
pub use composing::problem::{Problem, ProblemError, ProblemSet};
pub use composing::problem_actions::ProblemAction;
pub use composing::set_name::SetName;
pub use mistakes::Mistake;
pub use page::Page;
pub use source::{Drill, Outcome, Round, Source};
pub use stored_position::{StoredJumps, StoredPosition};
pub use table::{Place, Seat, Table, TableError};
pub use training::{TrainingWish, next_training};
