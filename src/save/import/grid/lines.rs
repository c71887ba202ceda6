//! The ways in which a text may hold a board's rows: as its lines, as lines with labels, or several to a line.

use super::cells::visible;
use crate::peg::MAX_SIDE;
use crate::save::Fault;
use crate::text::grouped;

#[derive(Clone)]
pub struct Line {
    pub number: usize,
    /// Its place down the page. Rows that share a line of the text each have their own.
    pub place: usize,
    pub text: String,
}

/// The lines that are not blank, with their numbers, whichever line ends they have.
pub fn numbered(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let end = if text.contains('\n') { '\n' } else { '\r' };
    (1..).zip(text.split(end)).filter(|(_, line)| !line.trim().is_empty())
}

/// The lines that are not blank, as they were before a word processor met them.
pub fn clean(text: &str) -> Result<Vec<Line>, Fault> {
    // Room for a rule between rows, and for quotes and spacing around each cell.
    const MOST_LINES: usize = 3 * MAX_SIDE;
    const LONGEST_LINE: usize = 16 * MAX_SIDE;
    let mut lines = Vec::new();
    for (number, line) in numbered(text) {
        if lines.len() == MOST_LINES || line.len() > LONGEST_LINE {
            let cause = format!("this is more text than a board of the limit, {0} by {0}", grouped(MAX_SIDE));
            return Err(Fault::on_line(number, cause));
        }
        let text = visible(line).replace('\u{2026}', "...").replace(|c: char| c != '\t' && c.is_whitespace(), " ");
        lines.push(Line { number, place: number, text });
    }
    Ok(lines)
}

/// The rows of an array from source code: its inner arrays, or else its strings.
pub fn of_array(lines: &[Line]) -> Option<Vec<Line>> {
    let (mut arrays, mut strings) = (Vec::<(usize, Line)>::new(), Vec::<Line>::new());
    let (mut depth, mut place, mut in_row) = (0_usize, 0, false);
    for line in lines {
        for (at, c) in line.text.char_indices() {
            let row = Line { number: line.number, place, text: String::new() };
            match c {
                '[' | '{' | '(' => {
                    // Only the innermost arrays are rows. Any other leaves a gap, which parts two boards.
                    arrays.truncate(arrays.len() - usize::from(in_row));
                    (in_row, depth, place) = (depth > 0, depth + 1, place + 1);
                    arrays.extend(in_row.then_some((at, row)));
                }
                ']' | '}' | ')' => (depth, in_row) = (depth.saturating_sub(1), false),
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
        return (place > 0 && strings.len() > 1 && strings.iter().all(is_row)).then_some(strings);
    }
    // Rows of different lengths are placed by their indents.
    let words = |row: &Line| row.text.split([' ', ',']).filter(|word| !word.is_empty()).count();
    let is_ragged =
        arrays.windows(2).any(|pair| pair[0].1.number != pair[1].1.number && words(&pair[0].1) != words(&pair[1].1));
    let placed =
        |(indent, row): (usize, Line)| Line { text: " ".repeat(if is_ragged { indent } else { 0 }) + &row.text, ..row };
    Some(arrays.into_iter().map(placed).collect())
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

/// A row's number or letter: its value, and the bytes that it spans.
fn label(text: &str) -> Option<(i64, usize, usize)> {
    let start = text.find(|c: char| !c.is_whitespace() && c != '|' && c != '"')?;
    let word = &text[start..];
    match word.find(|c: char| !c.is_ascii_digit()).unwrap_or(word.len()) {
        0 => {
            let letter = word.chars().next().filter(char::is_ascii_alphabetic)?;
            let alone = !word[1..].starts_with(|c: char| c.is_alphanumeric());
            alone.then_some((i64::from(letter.to_ascii_lowercase() as u8) << u32::BITS, start, start + 1))
        }
        digits => Some((word[..digits].parse::<u32>().ok()?.into(), start, start + digits)),
    }
}

/// The same lines without the labels of the longest run that counts up or down, if there is one.
pub fn without_row_labels(lines: &[Line]) -> Option<Vec<Line>> {
    let labelled: Vec<(usize, (i64, usize, usize))> =
        lines.iter().enumerate().filter_map(|(index, line)| Some((index, label(&line.text)?))).collect();
    let runs = |step: i64| labelled.chunk_by(move |(_, a), (_, b)| [step, step << u32::BITS].contains(&(b.0 - a.0)));
    let run = runs(1).chain(runs(-1)).max_by_key(|run| run.len()).filter(|run| run.len() > 1)?;
    let after = |&(index, (_, _, end)): &(usize, (i64, usize, usize))| &lines[index].text[end..];
    // Lines that are nothing but digits, such as `110` above `111`, are rows and not labels.
    if run.iter().filter(|row| !after(row).trim().is_empty()).count() < 2 {
        return None;
    }
    // Nor is a mark a label if other lines begin with it just as often.
    let has_same_mark = |other: &&(usize, (i64, usize, usize))| run.iter().any(|row| row.1.0 == other.1.0);
    if labelled.iter().filter(has_same_mark).count() >= 2 * run.len() {
        return None;
    }
    let punctuated = [":", ")", ". "].iter().any(|mark| run.iter().all(|row| after(row).starts_with(mark)));
    // `9 PPP` above `10 PPP`: the rows line up after their labels, and not on the page.
    let last_end = run.iter().map(|(_, label)| label.2).max()?;
    let unpadded = run.iter().any(|row| row.1.2 < last_end && !after(row)[usize::from(punctuated)..].starts_with("  "));
    let mut lines = lines.to_vec();
    for &(index, (_, start, end)) in run {
        let text = &mut lines[index].text;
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
