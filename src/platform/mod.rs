//! All that Parlour needs from the operating system. Nothing here knows of a game, and nothing elsewhere of a system.

pub mod answers;
pub mod clock;
pub mod console;
#[cfg(feature = "gui")]
pub mod desktop;
#[cfg(feature = "gui")]
pub mod dialogs;
pub mod files;
#[cfg(feature = "gui")]
pub mod sound;
pub mod threads;
