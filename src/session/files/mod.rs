//! How games come and go: their files, what Save writes, and Recently closed.

mod adoption;
mod closed;
mod link;
mod opening;
mod save_target;
mod tracking;

pub use closed::{CloseReason, Closed, ClosedContent, ClosedGames};
pub use link::{FileLink, Fingerprint, SaveState};
pub(super) use opening::GameToOpen;
pub use save_target::{SaveTarget, Snapshot};
