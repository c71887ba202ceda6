//! Finds what is no move in a text that has more than its list: a sentence around it, and boards between its moves.

use std::ops::Range;

use super::boards::lines_of_boards;

/// The bytes of each line that is a row of a board, or the letters or numbers above its columns.
pub fn boards(text: &str) -> Vec<Range<usize>> {
    let numbers = lines_of_boards(text);
    let mut spans = Vec::new();
    let mut start = 0;
    for (line, number) in text.split_inclusive('\n').zip(1..) {
        spans.extend(numbers.contains(&number).then_some(start..start + line.len()));
        start += line.len();
    }
    spans
}

/// The bytes of the words before the first word that has a digit, and of those that follow the last after a comma, a
/// full stop or a line's end.
pub fn sentence(text: &str) -> Vec<Range<usize>> {
    let is_digit = |c: char| c.is_ascii_digit();
    let (Some(first), Some(last)) = (text.find(is_digit), text.rfind(is_digit)) else { return Vec::new() };
    let start = text[..first].rfind([' ', '\n', ':']).map_or(0, |at| at + 1);
    let end = text[last..].find([',', '.', ';', '!', '\n']).map_or(text.len(), |at| last + at);
    let has_words = |span: &Range<usize>| text[span.clone()].contains(char::is_alphabetic);
    [0..start, end..text.len()].into_iter().filter(has_words).collect()
}

/// Whether the text says that a pair has its column first, or its row. It says neither if the result is `None`.
pub fn says_column_first(text: &str) -> Option<bool> {
    let squeezed = text.to_lowercase().replace(' ', "");
    let has_any = |signs: &[&str]| signs.iter().any(|sign| squeezed.contains(sign));
    match (has_any(&["x,y", "col,row", "column,row"]), has_any(&["y,x", "row,col"])) {
        (true, false) => Some(true),
        (false, true) => Some(false),
        _ => None,
    }
}
