//! Sorts the lines of a typed board into its rows and everything around them.

use std::collections::BTreeMap;

use crate::peg::{MAX_SIDE, State};
use crate::save::Fault;
use crate::text::grouped;

/// Marks that may stand between cells.
pub(super) const SEPARATORS: [char; 4] = ['\t', ',', ';', '|'];
/// Marks that dress cells in source code and spreadsheets.
const WRAPPERS: &str = "\"'[]{}\u{201C}\u{201D}\u{2018}\u{2019}";
/// What frames, rules and code fences are drawn with.
const RULES: &str = "-=+_*#~`:/\u{2500}\u{2014}";

/// The characters of a text grid for a peg and for an empty hole.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symbols {
    peg: char,
    empty: char,
}

impl Symbols {
    pub const USUAL: Self = Self { peg: 'P', empty: '.' };

    /// Two different, visible characters.
    pub fn new(peg: char, empty: char) -> Option<Self> {
        (peg != empty && !peg.is_whitespace() && !empty.is_whitespace()).then_some(Self { peg, empty })
    }

    /// In either case, unless the case is what tells them apart.
    pub(super) fn state(self, symbol: char) -> Option<State> {
        let both = [(self.peg, State::Peg), (self.empty, State::Empty)];
        let exact = both.into_iter().find(|&(known, _)| known == symbol);
        exact
            .or_else(|| both.into_iter().find(|(known, _)| known.eq_ignore_ascii_case(&symbol)))
            .map(|(_, state)| state)
    }

    /// Whether a character takes a place of the grid, and is not just spacing.
    pub(super) fn is_mark(self, c: char) -> bool {
        self.state(c).is_some() || !(c.is_whitespace() || SEPARATORS.contains(&c) || WRAPPERS.contains(c))
    }
}

/// The lines that are not blank, with their numbers, whichever line ends they have.
pub(super) fn numbered(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let end = if text.contains('\n') { '\n' } else { '\r' };
    (1..).zip(text.split(end)).filter(|(_, line)| !line.trim().is_empty())
}

#[derive(Clone)]
pub(super) struct Line {
    pub number: usize,
    pub text: String,
}

/// The lines that are not blank, as they were before a word processor met them.
pub(super) fn clean(text: &str) -> Result<Vec<Line>, Fault> {
    // Room for a rule between rows, and for quotes and spacing around each cell.
    const MOST_LINES: usize = 3 * MAX_SIDE;
    const LONGEST_LINE: usize = 16 * MAX_SIDE;
    let mut lines = Vec::new();
    for (number, line) in numbered(text) {
        if lines.len() == MOST_LINES || line.len() > LONGEST_LINE {
            return Err(Fault::on_line(
                number,
                format_args!("this is more text than a board of the limit, {0} by {0}", grouped(MAX_SIDE)),
            ));
        }
        let text = line.replace(['\r', '\u{FEFF}', '\u{200B}'], "").replace('\u{2026}', "...");
        lines.push(Line { number, text: text.replace(|c: char| c != '\t' && c.is_whitespace(), " ") });
    }
    Ok(lines)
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
pub(super) fn without_row_labels(lines: &[Line]) -> Option<Vec<Line>> {
    let labelled: Vec<(usize, (i64, usize, usize))> =
        lines.iter().enumerate().filter_map(|(index, line)| Some((index, label(&line.text)?))).collect();
    let runs = |step: i64| labelled.chunk_by(move |(_, a), (_, b)| [step, step << u32::BITS].contains(&(b.0 - a.0)));
    let run = runs(1).chain(runs(-1)).max_by_key(|run| run.len()).filter(|run| run.len() > 1)?;
    let after = |&(index, (_, _, end)): &(usize, (i64, usize, usize))| &lines[index].text[end..];
    // Lines that are nothing but digits, such as `110` above `111`, are rows and not labels.
    if run.iter().all(|row| after(row).trim().is_empty()) {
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

/// What a line is made of.
pub(super) struct Makeup {
    /// Pegs and empty holes.
    pub known: usize,
    /// How often each other mark occurs.
    pub foreign: BTreeMap<char, usize>,
}

impl Makeup {
    pub fn of(line: &Line, symbols: Symbols) -> Self {
        let mut makeup = Self { known: 0, foreign: BTreeMap::new() };
        for mark in line.text.chars().filter(|&c| symbols.is_mark(c)) {
            match symbols.state(mark) {
                Some(_) => makeup.known += 1,
                None => *makeup.foreign.entry(mark).or_default() += 1,
            }
        }
        makeup
    }

    pub fn marks(&self) -> usize {
        self.known + self.foreign.values().sum::<usize>()
    }

    pub fn is_rule(&self) -> bool {
        self.known == 0 && self.foreign.keys().all(|&mark| RULES.contains(mark))
    }

    /// Whether it is more likely a row with other symbols, or with a slip, than a title.
    pub fn resembles_row(&self) -> bool {
        const MOST_OTHER_SYMBOLS: usize = 3;
        let kinds = self.foreign.len();
        let repetitive = kinds <= MOST_OTHER_SYMBOLS && (self.marks() > 2 * kinds || self.marks() == 1);
        !self.is_rule() && (repetitive || 2 * self.known > self.marks())
    }
}

/// Whether a line is column headings, or a few figures such as a board's size.
pub(super) fn is_heading(line: &Line, symbols: Symbols) -> bool {
    const MOST_FIGURES: usize = 4;
    let words: Vec<&str> = line.text.split(|c| !symbols.is_mark(c)).filter(|word| !word.is_empty()).collect();
    let marks = words.concat().to_ascii_lowercase();
    let counts_up = marks.len() > 2
        && marks.as_bytes().windows(2).take(MOST_FIGURES).all(|pair| pair[0].checked_add(1) == Some(pair[1]));
    let is_figure = |word: &&str| word.len() <= MOST_FIGURES && word.bytes().all(|b| b.is_ascii_digit());
    counts_up || (words.len() <= MOST_FIGURES && words.iter().all(is_figure))
}
