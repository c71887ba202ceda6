//! The peg tab's small dialogs.

mod comment;
mod print;
mod problem_form;
mod rename;

pub use comment::CommentDialog;
pub use print::PrintDialog;
pub use problem_form::ProblemForm;
pub use rename::Rename;
