//! What the window needs from each system: its start, its place, its theme and dropped files.

mod drops;
mod failure;
mod hand_over;
mod placement;
#[cfg(target_os = "linux")]
mod portal_theme;
mod raise;
#[cfg(windows)]
mod session_end;
mod signals;
#[cfg(windows)]
mod windows_console;

pub use drops::Drops;
pub use failure::{advice, report};
pub use hand_over::{HandOver, Requests};
pub use placement::{Placement, PlacementKeeper};
#[cfg(target_os = "linux")]
pub use portal_theme::follow_portal_theme;
pub use raise::{end_call_for_attention, raise};
#[cfg(windows)]
pub use session_end::listen_for_session_end;
pub use signals::listen_for_signals;
#[cfg(windows)]
pub use windows_console::{leave_own_console, listen_for_console_close};
