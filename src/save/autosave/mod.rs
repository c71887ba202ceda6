//! Keeps the session in the data folder, and finds it again.
//!
//! Each running copy of the program has a slot: an autosave with the open games and the settings, a list of the closed
//! games, and parts for the games that would make a move slow to write. The records belong to no slot, and are shared.
//! Every file but a large game's is kept twice, so the loss of any one file costs at most the large game that it held.

mod notices;
mod parts;
mod records;
mod resume;
mod slot;
mod store;
mod strays;

pub use parts::{LARGE_GAME_PAUSE, differs_only_in_large_games};
pub use records::{add_records, is_own_name, stored_records};
pub use resume::{Recovered, Waiting, default_folder, resume};
pub use store::{Coverage, Store};
