//! The ways in which a text may hold a board's rows: as its lines, as lines with labels, or several to a line.

use super::cells::visible;
use crate::peg::MAX_SIDE;
use crate::save::Fault;
use crate::words::grouped;

/// A piece of the text that may be a row of the board.
#[derive(Clone)]
pub struct Line {
    /// The number of the text's line that it comes from, counted from 1.
    pub number: usize,
    /// The row's place down the page. Rows that share a line of the text each have their own.
    pub place: usize,
    pub text: String,
}

/// The character that ends the lines of `text`. Old Macs have only a carriage return.
pub fn line_end(text: &str) -> char {
    if text.contains('\n') { '\n' } else { '\r' }
}

/// The lines that are not blank, with their numbers, whichever line ends they have.
pub fn numbered(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(text.split(line_end(text))).filter(|(_, line)| !line.trim().is_empty())
}

/// A line without a terminal's colour codes, and with a word processor's ellipses and special spaces made plain again.
pub fn plain(line: &str) -> String {
    let line = visible(&anstream::adapter::strip_str(line).to_string());
    line.replace('\u{2026}', "...").replace(|c: char| c != '\t' && c.is_whitespace(), " ")
}

/// The lines that are not blank, made [`plain`].
pub fn clean(text: &str) -> Result<Vec<Line>, Fault> {
    // These limits leave room for a rule between rows, and for quotes and spacing around each cell.
    const MOST_LINES: usize = 3 * MAX_SIDE;
    const LONGEST_LINE: usize = 16 * MAX_SIDE;
    let mut lines = Vec::new();
    for (number, line) in numbered(text) {
        if lines.len() == MOST_LINES || line.len() > LONGEST_LINE {
            let cause = format!("this is more text than a board of the limit, {0} by {0}", grouped(MAX_SIDE));
            return Err(Fault::on_line(number, cause));
        }
        lines.push(Line { number, place: number, text: plain(line) });
    }
    Ok(lines)
}

/// The rows of an array from source code: its inner arrays, or else its strings, or else its lines.
pub fn of_array(lines: &[Line]) -> Option<Vec<Line>> {
    // Each inner array is kept with its indent.
    let mut arrays: Vec<(usize, Line)> = Vec::new();
    let mut strings: Vec<Line> = Vec::new();
    let mut depth = 0_usize;
    let mut place = 0;
    let mut in_row = false;
    for line in lines {
        for (at, c) in line.text.char_indices() {
            let row = Line { number: line.number, place, text: String::new() };
            match c {
                '[' | '{' | '(' => {
                    // Only the innermost arrays are rows. Any other leaves a gap, which parts two boards.
                    if in_row {
                        arrays.pop();
                    }
                    in_row = depth > 0;
                    depth += 1;
                    place += 1;
                    if in_row {
                        arrays.push((at, row));
                    }
                }
                ']' | '}' | ')' => {
                    depth = depth.saturating_sub(1);
                    in_row = false;
                }
                _ if in_row => arrays.last_mut()?.1.text.push(c),
                _ => {}
            }
        }
        for text in line.text.split(['"', '\'']).skip(1).step_by(2) {
            strings.push(Line { number: line.number, place: strings.len(), text: text.to_owned() });
        }
    }
    if arrays.len() < 2 {
        let is_row = |string: &Line| string.text.chars().count() > 1;
        let are_rows = place > 0 && strings.len() > 1 && strings.iter().all(is_row);
        return if are_rows { Some(strings) } else { of_flat_array(lines) };
    }
    // Rows of different lengths are placed by their indents.
    let words = |row: &Line| row.text.split([' ', ',']).filter(|word| !word.is_empty()).count();
    let is_ragged =
        arrays.windows(2).any(|pair| pair[0].1.number != pair[1].1.number && words(&pair[0].1) != words(&pair[1].1));
    let placed =
        |(indent, row): (usize, Line)| Line { text: " ".repeat(if is_ragged { indent } else { 0 }) + &row.text, ..row };
    Some(arrays.into_iter().map(placed).collect())
}

/// The lines between one that ends by opening an array and one that begins by closing it.
fn of_flat_array(lines: &[Line]) -> Option<Vec<Line>> {
    let opening = lines.iter().position(|line| line.text.trim_end().ends_with(['[', '{', '(']))?;
    let inside = &lines[opening + 1..];
    let closing = inside.iter().position(|line| line.text.trim_start().starts_with([']', '}', ')']))?;
    (closing > 1).then(|| inside[..closing].to_vec())
}

/// The rows of a board that is written on one line, with a mark between them.
pub fn of_one_line(lines: &[Line]) -> Option<Vec<Line>> {
    let longest = lines.iter().max_by_key(|line| line.text.len())?;
    let mark = ["/", "\\n", ";", "|"].into_iter().find(|mark| longest.text.matches(mark).count() > 1)?;
    let rows = longest.text.trim().trim_matches(['"', '[', ']']).split(mark).filter(|row| !row.trim().is_empty());
    let row = |(text, place): (&str, usize)| Line { number: longest.number, place, text: text.to_owned() };
    let stands_alone = lines.iter().filter(|line| 2 * line.text.len() > longest.text.len()).count() == 1;
    // Between single cells, the mark is only a separator.
    let parts_rows = rows.clone().filter(|row| row.trim().chars().count() > 1).count() > 2;
    (stands_alone && parts_rows).then(|| rows.zip(0..).map(row).collect())
}

/// A number or a single letter at the start of a line, which may be the row's label.
#[derive(Clone, Copy)]
struct Label {
    /// The index of the label's line.
    index: usize,
    /// The label's number. A letter's code is shifted above every number, so that the two never count up together.
    value: i64,
    /// The byte of the line at which the label starts.
    start: usize,
    /// The byte of the line that follows the label.
    end: usize,
}

fn label(index: usize, text: &str) -> Option<Label> {
    let start = text.find(|c: char| !c.is_whitespace() && c != '|' && c != '"')?;
    let word = &text[start..];
    match word.find(|c: char| !c.is_ascii_digit()).unwrap_or(word.len()) {
        0 => {
            let letter = word.chars().next().filter(char::is_ascii_alphabetic)?;
            let alone = !word[1..].starts_with(|c: char| c.is_alphanumeric());
            let value = i64::from(letter.to_ascii_lowercase() as u8) << u32::BITS;
            alone.then_some(Label { index, value, start, end: start + 1 })
        }
        digits => {
            let value = word[..digits].parse::<u32>().ok()?.into();
            Some(Label { index, value, start, end: start + digits })
        }
    }
}

/// The same lines without the labels of the longest run that counts up or down, if there is one.
pub fn without_row_labels(lines: &[Line]) -> Option<Vec<Line>> {
    let labels: Vec<Label> = lines.iter().enumerate().filter_map(|(index, line)| label(index, &line.text)).collect();
    let runs = |step: i64| labels.chunk_by(move |a, b| [step, step << u32::BITS].contains(&(b.value - a.value)));
    let run = runs(1).chain(runs(-1)).max_by_key(|run| run.len()).filter(|run| run.len() > 1)?;
    let after = |label: &Label| &lines[label.index].text[label.end..];
    // Lines that are nothing but digits, such as `110` above `111`, are rows and not labels.
    if run.iter().filter(|row| !after(row).trim().is_empty()).count() < 2 {
        return None;
    }
    // A mark is no label if other lines begin with it just as often.
    let has_same_mark = |other: &&Label| run.iter().any(|row| row.value == other.value);
    if labels.iter().filter(has_same_mark).count() >= 2 * run.len() {
        return None;
    }
    let punctuated = [":", ")", ". "].iter().any(|mark| run.iter().all(|row| after(row).starts_with(mark)));
    // With `9 PPP` above `10 PPP`, the rows line up after their labels, and not on the page.
    let last_end = run.iter().map(|label| label.end).max()?;
    let unpadded = run.iter().any(|row| row.end < last_end && !after(row)[usize::from(punctuated)..].starts_with("  "));
    let mut lines = lines.to_vec();
    for &Label { index, start, end, .. } in run {
        let text = &mut lines[index].text;
        // The label may be repeated at the end of its row.
        let again = format!(" {}", &text[start..end]);
        if let Some(kept) = text
            .trim_end()
            .strip_suffix(&again)
            .filter(|kept| kept.len() > end && !kept[end..].contains(|c: char| c.is_ascii_digit()))
        {
            text.truncate(kept.len());
        }
        let end = end + usize::from(punctuated);
        text.replace_range(start..end, &" ".repeat(if unpadded { 0 } else { end - start }));
    }
    Some(lines)
}
