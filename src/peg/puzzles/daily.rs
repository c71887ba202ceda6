//! The puzzle of the day, which is the same for everyone.
//!
//! The date gives the seed of a symmetric puzzle, and the weekday gives its level. Nothing is stored or fetched, so
//! every release must make the same puzzle from a date. Tests pin ten years of them.

use jiff::civil::Date;

use super::symmetric::{Level, SymmetricRecipe, Twist};
use crate::Watch;
use crate::peg::Position;
use crate::random::keyed;

/// The first date that the calendar offers.
pub const FIRST_DAY: Date = jiff::civil::date(2026, 1, 1);

/// The level of a date's puzzle. Monday's is the easiest, and Sunday's the hardest.
pub fn level(date: Date) -> Level {
    Level::new(date.weekday().to_monday_one_offset() as usize)
}

/// The puzzle for a date. The result is `None` only if `watch` stops the generator.
pub fn puzzle(date: Date, watch: &dyn Watch) -> Option<Position> {
    let seed = keyed(date.year() as u64, date.day_of_year() as u64);
    SymmetricRecipe { level: level(date), twist: Twist::Plain, seed }.generate_varied(watch)
}
