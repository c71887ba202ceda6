//! Numbers, dates and sentences as both fronts write them.

use std::fmt::Display;

use jiff::civil::Date;

/// Writes a whole number with commas between its thousands, such as `1,234,567`.
pub fn grouped(number: impl Display) -> String {
    const GROUP: usize = 3;
    let digits = number.to_string();
    let mut text = String::new();
    for (index, digit) in digits.chars().enumerate() {
        if index > 0 && (digits.len() - index).is_multiple_of(GROUP) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// Writes a count to two significant figures, such as `41 quadrillion`. A count under 10,000 is written in full.
pub fn rounded(count: u128) -> String {
    const NAMES: [&str; 7] = ["thousand", "million", "billion", "trillion", "quadrillion", "quintillion", "sextillion"];
    if count < 10_000 {
        return grouped(count);
    }
    let scientific = format!("{count:.1e}");
    let near: f64 = scientific.parse().unwrap_or_default();
    let thousands = (near.log10() / 3.0 + 1e-9) as usize;
    match NAMES.get(thousands - 1) {
        Some(name) => format!("{} {name}", (near / 1000_f64.powi(thousands as i32) * 10.0).round() / 10.0),
        None => scientific,
    }
}

/// Writes a count with its noun, such as `1 peg` or `2 pegs`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{} {noun}{}", grouped(count), if count == 1 { "" } else { "s" })
}

/// Names lines by their numbers, such as `line 3` or `lines 1, 2 and 8`. Past the first few, the rest are only counted.
pub fn lines_numbered(numbers: &[usize]) -> String {
    const MOST: usize = 8;
    let mut names: Vec<String> = numbers.iter().take(MOST).map(grouped).collect();
    if numbers.len() > MOST {
        names.push(format!("{} more", grouped(numbers.len() - MOST)));
    }
    match names.split_last() {
        Some((last, [])) => format!("line {last}"),
        Some((last, others)) => format!("lines {} and {last}", others.join(", ")),
        None => "no lines".to_owned(),
    }
}

/// Stars as text, each filled if it was earned.
pub fn star_row<Star>(stars: &[(Star, bool)]) -> String {
    stars.iter().map(|&(_, is_earned)| if is_earned { '★' } else { '☆' }).collect()
}

/// A date in full, such as "Monday 1 March 2027".
pub fn long_date(date: Date) -> String {
    date.strftime("%A %-d %B %Y").to_string()
}

/// A length of time as a clock shows it, such as `2:05` or `1:02:05`.
pub fn clock_time(seconds: u64) -> String {
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// Writes a share as a whole percentage, which says 0% and 100% only when they are exact.
pub fn percent(share: f64) -> String {
    match (share * 100.0).round() {
        0.0 if share > 0.0 => "under 1%".to_owned(),
        100.0 if share < 1.0 => "over 99%".to_owned(),
        whole => format!("{whole}%"),
    }
}

/// Turns a clause into a sentence, with a capital and a full stop.
pub fn sentence(clause: impl Display) -> String {
    let clause = clause.to_string();
    let mut letters = clause.trim_end_matches('.').chars();
    let capital = letters.next().into_iter().flat_map(char::to_uppercase);
    capital.chain(letters).chain(['.']).collect()
}
