//! The questions about the battle that is being played, and about one that is being designed.

mod design;
mod expedition;
mod outlook;
mod play;

pub use design::BalanceRequest;
pub use outlook::Outlook;
pub use play::{Findings, Suggestion, best_advice};
