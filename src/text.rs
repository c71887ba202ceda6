//! Makes a player's text safe to keep and to show.

/// The most characters in a hero's name or a board's title.
pub const MAX_NAME_LENGTH: usize = 40;

/// A name or title that is over the limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub struct NameTooLong(pub usize);

/// Turns a typed name into the form that is kept: printable, trimmed and within the limit.
pub fn name(typed: &str) -> Result<String, NameTooLong> {
    match typed.trim().chars().count() {
        length if length > MAX_NAME_LENGTH => Err(NameTooLong(length)),
        _ => Ok(printable(typed.trim())),
    }
}

/// Replaces whatever could drive a terminal, break a line or reorder the text around it.
pub fn printable(text: &str) -> String {
    let unsafe_to_show = |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    text.replace(unsafe_to_show, "?")
}

/// Text that may have several lines, as one line that is [`printable`].
pub fn one_line(text: &str) -> String {
    printable(&text.split_whitespace().collect::<Vec<_>>().join(" "))
}

/// The start of some input in quotes, safe to put in a message.
pub fn quoted(input: &str) -> String {
    quoted_up_to(MAX_NAME_LENGTH, input)
}

/// The first `length` characters of some input in quotes, safe to put in a message.
pub fn quoted_up_to(length: usize, input: &str) -> String {
    let shown: String = input.chars().take(length).collect();
    let cut = if shown.len() < input.len() { "..." } else { "" };
    format!("\"{}{cut}\"", printable(&shown))
}
