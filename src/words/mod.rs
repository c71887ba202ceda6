//! All the words of the window, in each language. The terminal shares those of the games, in English.
//!
//! The messages are in `catalogues/`, with a Fluent file for each screen. `sentences/` turns what the models and the
//! session return into those messages.

pub(crate) mod catalogue;
mod clauses;
mod figures;
mod language;
pub mod sentences;
mod sources;

pub(crate) use catalogue::tr;
pub use catalogue::{Argument, Keyed, grouped};
pub use clauses::{sentence, star_row};
pub use figures::{
    clock_time, lines_numbered, listed, long_date, month_and_year, percent, percent_to, rounded, short_date, weekday,
};
pub use language::{Language, in_english};
