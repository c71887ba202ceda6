//! Blanks the numbers or letters that label a board's rows.

use std::ops::Range;

use super::lines::Line;
use super::symbols::{Symbols, Token};

/// A number or a single letter at the start of a line, which may be the row's label.
struct Label {
    /// The index of the label's line.
    index: usize,
    /// The label's number. Letters count on from far above every number, so that the two never count together.
    value: i64,
    bytes: Range<usize>,
}

fn label(index: usize, text: &str) -> Option<Label> {
    const FIRST_LETTER: i64 = 1 << 32;
    let start = text.find(|c: char| !c.is_whitespace() && !"|\"[(\u{2502}\u{2551}".contains(c))?;
    let word = &text[start..];
    let (value, length) = match word.find(|c: char| !c.is_ascii_digit()).unwrap_or(word.len()) {
        0 => {
            let letter = word.chars().next().filter(char::is_ascii_alphabetic)?;
            let is_alone = !word[1..].starts_with(char::is_alphanumeric);
            (is_alone.then(|| FIRST_LETTER + letter.to_ascii_lowercase() as i64)?, 1)
        }
        digits => (word[..digits].parse::<u16>().ok()?.into(), digits),
    };
    // A line that is nothing but digits, such as `110` above `111`, is a row.
    word[length..].contains(|c: char| !" |\"]),".contains(c)).then_some(Label {
        index,
        value,
        bytes: start..start + length,
    })
}

/// Blanks the labels that count up or down from line to line.
pub fn blank(lines: &mut [Line], symbols: &Symbols) {
    // Three symbols cannot count for this many lines, so such a run is of labels even if some of them are symbols too.
    const SHORTEST_SURE_RUN: usize = 4;
    for step in [1, -1] {
        let unlabelled = lines.iter().enumerate().filter(|(_, line)| line.label.is_none());
        let labels: Vec<Label> = unlabelled.filter_map(|(index, line)| label(index, &line.text)).collect();
        let goes_on =
            |a: &Label, b: &Label| b.value - a.value == step && lines[b.index].place - lines[a.index].place <= 2;
        let runs: Vec<&[Label]> = labels.chunk_by(goes_on).collect();
        for run in runs {
            let is_no_symbol = |label: &&Label| {
                let word = &lines[label.index].text[label.bytes.clone()];
                !symbols.tokens(word).iter().any(Token::is_known)
            };
            if run.len() >= SHORTEST_SURE_RUN || run.iter().filter(is_no_symbol).count() > 1 {
                blank_run(lines, run);
            }
        }
    }
}

fn blank_run(lines: &mut [Line], run: &[Label]) {
    // A label may stand again at its row's end, and beside each further board on its line.
    while let Some(repeats) =
        run.iter().map(|label| repeat(&lines[label.index].text, label)).collect::<Option<Vec<_>>>()
    {
        for (label, bytes) in run.iter().zip(repeats) {
            lines[label.index].text.replace_range(bytes.clone(), &" ".repeat(bytes.len()));
        }
    }
    let after = |label: &Label| &lines[label.index].text[label.bytes.end..];
    let is_punctuated = [":", ". "].iter().any(|mark| run.iter().all(|label| after(label).starts_with(mark)));
    let rows: Vec<&str> = run.iter().map(|label| &after(label)[usize::from(is_punctuated)..]).collect();
    let is_padded = is_padded(run, &rows);
    for (order, label) in run.iter().enumerate() {
        let line = &mut lines[label.index];
        let bytes = label.bytes.start..label.bytes.end + usize::from(is_punctuated);
        line.text.replace_range(bytes.clone(), &" ".repeat(if is_padded { bytes.len() } else { 0 }));
        line.label = Some(order);
    }
}

/// The bytes of the last word of a line that repeats its label.
fn repeat(text: &str, label: &Label) -> Option<Range<usize>> {
    let word = &text[label.bytes.clone()];
    let is_edge = |c: Option<char>| c.is_none_or(|c| c == ' ' || c == '|');
    let mut spans = text.rmatch_indices(word).map(|(at, _)| at..at + word.len());
    spans.find(|span| {
        span.start > label.bytes.end
            && is_edge(text[..span.start].chars().next_back())
            && is_edge(text[span.end..].chars().next())
    })
}

/// Whether the `rows` line up on the page. With `9 PPP` above `10 PPP`, they line up after their labels instead.
fn is_padded(run: &[Label], rows: &[&str]) -> bool {
    let Some(turn) = run.windows(2).position(|pair| pair[0].bytes.end != pair[1].bytes.end) else { return true };
    let indent = |row: &str| row.len() - row.trim_start_matches(' ').len();
    let middle = |row: &str| indent(row) + row.trim_end().chars().count();
    let [above, below] = [rows[turn], rows[turn + 1]];
    let longest_end = run.iter().map(|label| label.bytes.end).max().unwrap_or(0);
    let lacks_padding = run.iter().zip(rows).any(|(label, row)| label.bytes.end < longest_end && indent(row) < 2);
    !(lacks_padding || indent(above) == indent(below) || middle(above) == middle(below))
}
