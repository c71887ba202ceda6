//! The questions about a start that is not being played yet.

pub mod making;
pub mod printing;
pub mod start_choice;
pub mod survey;
