//! The missions, and the scores that wins earn.

mod daily;
mod design;
mod help;
mod mission;
pub mod score;

pub use daily::DailyBattle;
pub use design::Design;
pub use help::Help;
pub use mission::Mission;
