//! The Home tab: the three games with their ways in, today's puzzle and battle, and the game to continue.

mod game_card;
mod panel;
mod small_card;

pub use panel::HomePanel;
