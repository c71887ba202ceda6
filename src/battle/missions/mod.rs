//! The missions, and the scores that wins earn.

mod daily;
mod mission;
pub mod score;

pub use daily::DailyBattle;
pub use mission::Mission;
