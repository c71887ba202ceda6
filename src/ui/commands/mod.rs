//! Everything that a menu, a button or a key can ask for, with its words and its shortcut.

mod app;
mod battle;
mod command;
mod coop;
mod description;
mod peg;
pub mod shortcuts;

pub use app::AppCommand;
pub use battle::BattleCommand;
pub use command::{Command, group};
pub use coop::CoopCommand;
pub use peg::{EditorCommand, PegCommand};
