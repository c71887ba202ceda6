//! The parts that deal with the system, tried with no window.

mod hand_over;
mod sound;
