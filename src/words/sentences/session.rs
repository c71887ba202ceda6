//! The open games, the records, and why an action is refused.

mod chat;
mod descriptions;
mod records;
mod refusals;

use std::fmt;

pub use descriptions::Continuation;

use crate::session::{Look, Speed};
use crate::words::tr;

impl fmt::Display for Look {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Wood => tr!(look_and_speed::look_wood),
            Self::Stone => tr!(look_and_speed::look_stone),
            Self::Flat => tr!(look_and_speed::look_flat),
            Self::Contrast => tr!(look_and_speed::look_contrast),
        })
    }
}

impl fmt::Display for Speed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Slow => tr!(look_and_speed::speed_slow),
            Self::Steady => tr!(look_and_speed::speed_normal),
            Self::Fast => tr!(look_and_speed::speed_fast),
            Self::Instant => tr!(look_and_speed::speed_instant),
        })
    }
}
