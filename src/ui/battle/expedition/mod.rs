//! The expedition outside its fights: setting out, the map, the choice of the next fight, and the ending.

mod company;
mod ending;
mod map;
mod offer_card;
mod page;
mod start;

pub use page::ExpeditionPage;
pub use start::StartDialog;
