//! Small things that are the same in every language.

use std::fmt::Display;

use super::language::Language;

/// Stars as text, each filled if it was earned.
pub fn star_row<Star>(stars: &[(Star, bool)]) -> String {
    stars.iter().map(|&(_, is_earned)| if is_earned { '★' } else { '☆' }).collect()
}

/// Turns a clause into a sentence, with a capital and a full stop.
pub fn sentence(clause: impl Display) -> String {
    let clause = clause.to_string();
    let mut letters = clause.trim_end_matches('.').chars();
    let capital = match letters.next() {
        // Turkish keeps the dot on a capital.
        Some('i') if Language::in_use().code() == "tr" => "İ".to_owned(),
        first => first.into_iter().flat_map(char::to_uppercase).collect(),
    };
    format!("{capital}{}.", letters.as_str())
}
