//! The peg tab: the table of boards, the puzzles and the editor.

mod clipboard;
mod commands;

mod computer;
mod diagrams;
mod dialogs;
mod editor;
mod new_game;
mod panel;
mod play;
mod puzzles;
mod selection;
mod side;
mod stars;
mod start_verdict;
mod state;
mod status;
mod table;

pub use panel::PegPanel;
