//! What the computer works out about a battle: the best action, the odds, the risks and the mistakes.

mod advisor;
pub mod balance;
pub mod exact;
mod forecast;
pub mod greedy;
pub mod lost_stars;
mod odds;
pub mod open_advice;
pub mod outlook;
mod policy;
mod quick;
mod reason;
pub mod review;
pub mod risk;
pub mod settled;
mod sure_win;
mod trial;

pub use advisor::{Advice, Choice, advise, best_choices};
pub use forecast::Forecast;
pub use odds::{Odds, odds};
pub use policy::Policy;
pub use reason::{Effect, Reason};
