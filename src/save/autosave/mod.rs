//! Keeps the session in the data folder, and finds it again.
//!
//! Each running copy of the program has a slot: an autosave with the open games and the settings, a list of the closed
//! games, and parts for the games that would make a move slow to write. The records belong to no slot, and are shared.
//! Every file is kept twice, so the loss of any one costs nothing.

mod autosaver;
mod notices;
mod parts;
mod records;
mod resume;
mod slot;
mod store;
mod strays;

pub use autosaver::{Autosaver, Need};
pub use records::{add_records, is_own_name, own_settings, stored_records, stored_settings};
pub use resume::{Recovered, Waiting, default_folder, resume};
pub use store::Store;
