//! The battle's tab: the dashboard, and the column with the log, the hint and the analysis.

pub mod arena;
mod autoplay;
mod demo;
mod designer;
mod expedition;
mod missions;
mod names;
mod panel;
pub mod poster;
mod result_card;
pub mod side;
mod toolbar;
mod words;

pub use panel::BattlePanel;
