//! Parts a list's moves from what surrounds them: comments, the brackets of side lines, headings and code fences.
//!
//! Whatever is taken out is replaced by spaces, so that each move keeps its place in the text for an error to name.

use std::ops::Range;

use super::error::{Enclosure, Fault};
use super::escape::{is_numbers, unescape};
use crate::peg::rules::tree::{LONGEST_COMMENT, MOST_COMMENTS, MOST_DEPTH, TreeLimit};

/// A sign that structures a list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mark {
    Comment(String),
    /// A round bracket, which may open a side line.
    Open,
    Close,
}

/// How the braces of a text are taken.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Braces {
    Comments,
    /// They only group the moves, as in an array from source code.
    Punctuation,
}

/// A list with only its moves left in its text.
#[derive(Clone)]
pub struct Marked {
    pub text: String,
    /// Each mark with the byte at which it stands, in order.
    pub marks: Vec<(usize, Mark)>,
    /// The numbers of the lines that were skipped in whole or in part, other than for a comment in braces.
    pub passed_over: Vec<usize>,
}

/// Whether a line is a comment, a code fence, or a heading such as `Solution:`.
fn is_passed_over(line: &str) -> bool {
    let line = line.trim().trim_start_matches('\u{FEFF}');
    let is_comment =
        line.strip_prefix('#').is_some_and(|rest| !rest.trim_start().starts_with(|c: char| c.is_ascii_digit()));
    let is_heading = line.ends_with(':') && !line.contains(|c: char| c.is_ascii_digit() || c == '{');
    is_comment || is_heading || line.starts_with("//") || (line.starts_with("```") && !line.contains([' ', '-']))
}

impl Marked {
    /// Takes the marks and the skipped lines out of `text`. An error comes with the byte at fault.
    pub fn of(text: &str, braces: Braces) -> Result<Self, (usize, Fault)> {
        let text = text.replace("\r\n", " \n").replace('\r', "\n");
        let mut marked = Self { text: String::with_capacity(text.len()), marks: Vec::new(), passed_over: Vec::new() };
        let mut open_brackets: Vec<usize> = Vec::new();
        let mut comments = 0;
        let mut line = 1;
        while let Some(c) = text[marked.text.len()..].chars().next() {
            let at = marked.text.len();
            let rest = &text[at..];
            let starts_line = at == 0 || text[..at].ends_with('\n');
            let this_line = if starts_line { rest.split('\n').next().unwrap_or_default() } else { "" };
            if is_passed_over(this_line) {
                marked.passed_over.push(line);
                marked.text += &blanked(this_line);
                continue;
            }
            match c {
                '{' if braces == Braces::Comments => {
                    let inside = comment(rest).map_err(|fault| (at, fault))?;
                    let whole = &rest[..inside.len() + 2];
                    line += whole.matches('\n').count();
                    if is_numbers(inside) {
                        marked.text += whole;
                        continue;
                    }
                    comments += 1;
                    // A forum may turn spaces into no-break ones. Those that are meant are written as escapes.
                    let words = unescape(&inside.replace(" \n", "\n").replace('\u{A0}', " "));
                    if comments > MOST_COMMENTS || words.chars().count() > LONGEST_COMMENT {
                        let limit = if comments > MOST_COMMENTS { TreeLimit::Comments } else { TreeLimit::Comment };
                        return Err((at, limit.into()));
                    }
                    marked.marks.push((at, Mark::Comment(words)));
                    marked.text += &blanked(whole);
                    continue;
                }
                '(' if open_brackets.len() > MOST_DEPTH => return Err((at, TreeLimit::Depth.into())),
                '(' => {
                    open_brackets.push(marked.marks.len());
                    marked.marks.push((at, Mark::Open));
                }
                // A bracket that closes nothing follows a move's number, as in `1)`.
                ')' => match open_brackets.pop() {
                    Some(open) if open + 1 == marked.marks.len() && is_numbers(&text[marked.marks[open].0..at]) => {
                        marked.marks.pop();
                    }
                    Some(_) => marked.marks.push((at, Mark::Close)),
                    None => {}
                },
                '\n' => line += 1,
                _ => {}
            }
            marked.text.push(c);
        }
        Ok(marked)
    }

    /// Passes over some bytes of the text, and the marks among them.
    pub fn pass_over(&mut self, spans: &[Range<usize>]) {
        let mut kept = String::with_capacity(self.text.len());
        let mut line = 1;
        for span in spans {
            let before = &self.text[kept.len()..span.start];
            line += before.matches('\n').count();
            kept += before;
            for (part, number) in self.text[span.clone()].split('\n').zip(line..) {
                self.passed_over.extend((!part.trim().is_empty()).then_some(number));
                line = number;
            }
            kept += &blanked(&self.text[span.clone()]);
        }
        self.text = kept.clone() + &self.text[kept.len()..];
        self.passed_over.sort_unstable();
        self.passed_over.dedup();
        let is_passed_over =
            |at: &usize| spans.get(spans.partition_point(|span| span.end <= *at)).is_some_and(|span| span.contains(at));
        self.marks.retain(|(at, mark)| matches!(mark, Mark::Comment(_)) || !is_passed_over(at));
    }
}

/// The text between the brace that starts `text` and the first one after it that closes and is not escaped.
fn comment(text: &str) -> Result<&str, Fault> {
    let mut is_escaped = false;
    for (at, byte) in text.bytes().enumerate() {
        if byte == b'}' && !is_escaped {
            return Ok(&text[1..at]);
        }
        is_escaped = byte == b'\\' && !is_escaped;
    }
    Err(Fault::Unclosed(Enclosure::Comment))
}

/// As many bytes as `text` has, and the same lines, with nothing on them.
fn blanked(text: &str) -> String {
    text.bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' }).collect()
}
