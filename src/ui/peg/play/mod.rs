//! One board in play, on whichever page: the player's gestures, the computer's play and the ending.

mod autoplay;
mod best_replay;
mod board_view;
mod card_frame;
mod drag;
mod flight;
mod live_board;
mod result_card;

pub use autoplay::{JUMPS_PER_FRAME, PegAutoplay};
pub use board_view::{Aid, BoardView, Ending, Seating, puzzle_seat};
pub use card_frame::CardFrame;
pub use flight::{Flight, Motion};
pub use live_board::Marks;
pub use result_card::ResultCard;
