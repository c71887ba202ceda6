//! Large counts, shares, dates and lengths of time, as the language in use writes them.

use jiff::civil::{Date, Weekday};

use super::catalogue::{grouped, tr};

/// Writes a count to two significant figures, such as `41 quadrillion`. A count under 10,000 is written in full.
pub fn rounded(count: u128) -> String {
    const MOST_THOUSANDS: i32 = 7;
    if count < 10_000 {
        return grouped(count);
    }
    let scientific = format!("{count:.1e}");
    let near: f64 = scientific.parse().unwrap_or_default();
    let thousands = (near.log10() / 3.0 + 1e-9) as i32;
    if thousands > MOST_THOUSANDS {
        return scientific;
    }
    let figure = grouped((near / 1000_f64.powi(thousands) * 10.0).round() / 10.0);
    tr!(numbers::large, figure, zeros = 3 * thousands)
}

/// Writes a share as a whole percentage, which says 0% and 100% only when they are exact.
pub fn percent(share: f64) -> String {
    match (share * 100.0).round() {
        0.0 if share > 0.0 => tr!(numbers::under_one_percent).to_owned(),
        100.0 if share < 1.0 => tr!(numbers::over_ninety_nine_percent).to_owned(),
        whole => tr!(numbers::percent, figure = grouped(whole)),
    }
}

/// Writes a share as a percentage with this many decimal places.
pub fn percent_to(places: usize, share: f64) -> String {
    tr!(numbers::percent, figure = grouped(format!("{:.places$}", share * 100.0)))
}

/// Names lines by their numbers, such as `line 3` or `lines 1, 2 and 8`. Past the first few, the rest are only counted.
pub fn lines_numbered(numbers: &[usize]) -> String {
    const MOST: usize = 8;
    let names: Vec<String> = numbers.iter().take(MOST).map(grouped).collect();
    match names.split_last() {
        Some(_) if numbers.len() > MOST => {
            tr!(lists::lines_and_more, first = names.join(", "), more = numbers.len() - MOST)
        }
        Some((line, [])) => tr!(lists::one_line, line),
        Some(_) => tr!(lists::several_lines, lines = listed(&names)),
        None => tr!(lists::no_lines).to_owned(),
    }
}

/// Joins some things as in `a, b and c`.
pub fn listed(things: &[String]) -> String {
    match things.split_last() {
        Some((only, [])) => only.clone(),
        Some((last, others)) => tr!(lists::and_last, others = others.join(", "), last),
        None => String::new(),
    }
}

/// A date in full, such as `Monday 1 March 2027`.
pub fn long_date(date: Date) -> String {
    tr!(
        dates::long,
        weekday = weekday(date.weekday()),
        day = date.day(),
        month = date.month(),
        year = date.year().to_string()
    )
}

/// A date with a short month, such as `1 Mar 2027`.
pub fn short_date(date: Date) -> String {
    tr!(dates::short, day = date.day(), month = date.month(), year = date.year().to_string())
}

/// A month of a year, such as `March 2027`.
pub fn month_and_year(date: Date) -> String {
    tr!(dates::month_and_year, month = date.month(), year = date.year().to_string())
}

pub fn weekday(day: Weekday) -> String {
    tr!(dates::weekday, number = day.to_monday_one_offset())
}

/// A length of time as a clock shows it, such as `2:05` or `1:02:05`.
pub fn clock_time(seconds: u64) -> String {
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}
