//! The peg tab's pages: the table, the puzzles and the editor.

mod achievements;
mod actions;
mod board;
mod chat_result;
mod daily;
mod draft;
mod editor;
mod mistakes;
mod page;
mod problem;
mod problem_actions;
mod puzzles;
mod source;
mod stored_position;
mod table;
mod view;

pub use achievements::{Achievement, Achievements, ShelfTotals, Solved};
pub use actions::PegAction;
pub use board::{Advice, Board};
pub use draft::{Draft, Tool};
pub use editor::DraftAction;
pub use mistakes::Mistake;
pub use page::Page;
pub use problem::{Problem, ProblemError};
pub use problem_actions::ProblemAction;
pub use source::Source;
pub use table::{Place, Seat, Table, TableError};
