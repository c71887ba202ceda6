//! Measures the solver of the coop's duel.

use parlour::coop::duel::{Clues, prospects};

use crate::{spread, timed};

/// Times solving Play a thief from its start.
pub fn duel() {
    let times: Vec<f64> = (0..20).map(|_| timed(|| prospects(&Clues::default())).1).collect();
    println!("  solving Play a thief from its start: {}", spread(&times));
}
