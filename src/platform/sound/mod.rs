//! The games' sounds, which are made in code and played on a thread of their own.

mod device;
mod effects;
pub mod mixer;
mod speaker;
pub mod synthesis;

pub use effects::Sound;
pub use speaker::{Cue, Speaker};
