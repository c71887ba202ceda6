//! What the window needs from each system: its start, its place, its theme, its language and dropped files.

mod browser;
mod drops;
mod failure;
mod hand_over;
mod listeners;
mod locale;
mod placement;
#[cfg(target_os = "linux")]
mod portal_theme;
mod raise;
#[cfg(windows)]
mod session_end;
mod signals;
#[cfg(windows)]
mod windows_console;

pub use browser::open_in_browser;
pub use drops::Drops;
pub use failure::{needs, report};
pub use hand_over::{HandOver, Requests};
pub use listeners::{leave_quit_to_parlour, listen};
pub use locale::system_language;
pub use placement::{Placement, PlacementKeeper};
pub use raise::{end_call_for_attention, raise};
pub use signals::QuitSignal;
