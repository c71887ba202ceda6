//! The editor's draft, and the player's own problems.

pub mod draft;
pub mod editor;
pub mod problem;
pub mod problem_actions;
pub mod set_name;
