//! Move lists as people type them.

use std::iter::Peekable;

use super::{Direction, Hole, Jump, JumpError, Lattice, Position, chains};
use crate::text::quoted;

/// The first move of a typed list that cannot be read or played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("move {number} ({text}{}): {fault}", if *.line > 1 { format!(", line {}", .line) } else { String::new() })]
pub struct MoveListError {
    number: usize,
    line: usize,
    text: String,
    fault: Fault,
}

impl MoveListError {
    /// Whether the text does not even start like a list of moves.
    #[doc(hidden)]
    pub fn is_other_text(&self) -> bool {
        self.number == 1 && self.fault == Fault::Unreadable
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
enum Fault {
    #[error("write a move as D2-D4, or as a hole and a direction, such as B4-R")]
    Unreadable,
    #[error("this board's directions are {}", match .0 { Lattice::Square => "L, R, U and D", Lattice::Triangular => "L, R, UL, UR, DL and DR" })]
    Direction(Lattice),
    #[error("the peg would land off the board")]
    OffBoard,
    #[error(transparent)]
    Illegal(#[from] JumpError),
}

/// A run of letters and digits.
#[derive(Clone, Copy)]
struct Word<'a> {
    text: &'a str,
    start: usize,
    /// A dash or an arrow ties it to the word before.
    tied: bool,
}

/// A chain as text, such as `C2-C4-C6`.
pub fn write_chain(chain: &[Jump]) -> String {
    let holes = chain.first().map(|jump| jump.from).into_iter().chain(chain.iter().map(|jump| jump.to));
    holes.map(|hole| hole.to_string()).collect::<Vec<_>>().join("-")
}

/// Each chain of `line` as text.
pub fn write_chains(line: &[Jump]) -> Vec<String> {
    chains(line).map(write_chain).collect()
}

/// The jumps of `text`, each checked against the position that the earlier ones leave.
pub(super) fn read(text: &str, position: &Position) -> Result<Vec<Jump>, MoveListError> {
    let mut position = position.clone();
    let mut words = words(text).peekable();
    let mut jumps: Vec<Jump> = Vec::new();
    while let Some(first) = words.next() {
        let mut last = first;
        let read = match (jumps.last(), first.text.parse()) {
            // `D2-D4-F4` goes on with the peg that has just landed.
            (Some(previous), Ok(to)) if first.tied => Ok(Jump { from: previous.to, to }),
            _ => read_move(first.text, &mut words, &mut last, &position),
        };
        match read.and_then(|jump| Ok(position.check(jump).map(|()| jump)?)) {
            Ok(jump) => {
                position.toggle(jump);
                jumps.push(jump);
            }
            Err(fault) => {
                return Err(MoveListError {
                    number: jumps.len() + 1,
                    line: text[..first.start].matches('\n').count() + 1,
                    text: quoted(&text[first.start..last.start + last.text.len()]),
                    fault,
                });
            }
        }
    }
    Ok(jumps)
}

fn words(text: &str) -> impl Iterator<Item = Word<'_>> {
    const TIES: [char; 7] = ['-', '>', '\u{2011}', '\u{2013}', '\u{2014}', '\u{2212}', '\u{2192}'];
    let is_gap = |c: char| c.is_whitespace() || TIES.contains(&c) || ",;.:()[]\"'`*\u{FEFF}".contains(c);
    let mut end = 0;
    let all = std::iter::from_fn(move || {
        let start = end + text[end..].find(|c| !is_gap(c))?;
        let gap = &text[end..start];
        end = text[start..].find(is_gap).map_or(text.len(), |length| start + length);
        // A dash that opens a line is a bullet.
        Some(Word { text: &text[start..end], start, tied: gap.contains(TIES) && !gap.contains(['\n', '\r']) })
    });
    // A bare number counts the moves of a list.
    all.filter(|word| word.tied || !word.text.bytes().all(|b| b.is_ascii_digit()))
        .filter(|word| !word.text.eq_ignore_ascii_case("to"))
}

fn read_move<'a>(
    first: &'a str,
    words: &mut Peekable<impl Iterator<Item = Word<'a>>>,
    last: &mut Word<'a>,
    position: &Position,
) -> Result<Jump, Fault> {
    let (from, mut rest) = split_hole(first, position).ok_or(Fault::Unreadable)?;
    if rest.is_empty() {
        *last = words.next().ok_or(Fault::Unreadable)?;
        rest = last.text;
    }
    if let Ok(to) = rest.parse() {
        return Ok(Jump { from, to });
    }
    let lattice = position.lattice();
    let mut way = direction(rest).ok_or(Fault::Unreadable)?;
    if lattice == Lattice::Triangular
        && let Some(slanted) = words.peek().and_then(|next| direction(&format!("{rest}{}", next.text)))
    {
        way = slanted;
        *last = words.next().unwrap_or(*last);
    }
    if !lattice.directions().contains(&way) {
        return Err(Fault::Direction(lattice));
    }
    Jump::toward(from, way).ok_or(Fault::OffBoard)
}

/// The hole that a word starts with, and the rest of the word: `b4r`, `d2d4`, `2dd`.
fn split_hole<'a>(word: &'a str, position: &Position) -> Option<(Hole, &'a str)> {
    const LONGEST_HOLE: usize = "ALL1000".len();
    let between_digits =
        |at: usize| word.as_bytes().get(at - 1..=at).is_some_and(|pair| pair.iter().all(u8::is_ascii_digit));
    let readings = || {
        (1..=word.len().min(LONGEST_HOLE)).rev().filter(|&at| !between_digits(at)).filter_map(|at| {
            let (hole, rest) = word.split_at_checked(at)?;
            let whole = rest.is_empty() || direction(rest).is_some() || rest.parse::<Hole>().is_ok();
            Some((hole.parse::<Hole>().ok().filter(|_| whole)?, rest))
        })
    };
    readings().find(|&(hole, _)| position.state(hole).is_some()).or_else(|| readings().next())
}

fn direction(word: &str) -> Option<Direction> {
    Some(match word.to_ascii_lowercase().as_str() {
        "l" | "left" => Direction::Left,
        "r" | "right" => Direction::Right,
        "u" | "up" => Direction::Up,
        "d" | "down" => Direction::Down,
        "ul" | "upleft" => Direction::UpLeft,
        "ur" | "upright" => Direction::UpRight,
        "dl" | "downleft" => Direction::DownLeft,
        "dr" | "downright" => Direction::DownRight,
        _ => return None,
    })
}
