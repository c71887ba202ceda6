//! The expedition: seven fights with a choice before each, in which wounds carry over.
//!
//! A [`Route`] has every fight that a run offers, and is fixed by a seed and a [`Rank`]. An [`Expedition`] is how far a
//! player has come along one.

mod company;
pub mod players;
mod rank;
mod reward;
mod route;
mod run;
mod scout;

pub use company::Company;
pub use rank::{Rank, RankError};
pub use reward::Reward;
pub use route::{FIGHTS, Offer, Route, RouteError};
pub use run::{Expedition, ExpeditionError, ExpeditionScore, Fight, WonFight};
pub use scout::scout;
