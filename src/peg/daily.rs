//! The puzzle of the day, which is the same for everyone.

use jiff::civil::Date;

use super::Position;
use super::symmetric::{Level, SymmetricRecipe, Twist};
use crate::Watch;
use crate::random::keyed;

/// Monday's is the easiest, and Sunday's the hardest.
pub fn level(date: Date) -> Level {
    Level::new(date.weekday().to_monday_one_offset() as usize)
}

/// There is none only if `watch` stops it.
pub fn puzzle(date: Date, watch: &dyn Watch) -> Option<Position> {
    let seed = keyed(date.year() as u64, date.day_of_year() as u64);
    SymmetricRecipe { level: level(date), twist: Twist::Plain, seed }.generate_varied(watch)
}

pub fn title(date: Date) -> String {
    date.strftime("%A %-d %B %Y").to_string()
}
