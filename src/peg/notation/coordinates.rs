//! Parlour's own notation: `D2-D4-F4`, or a hole and a direction.

use super::error::Fault;
use super::reader::Reader;
use crate::peg::{Direction, Hole, Jump, Position};

/// Reads and plays one chain, such as `D2-D4-F4`, `d2d4` or `B4 right`.
pub fn chain(reader: &mut Reader) -> Result<(), Fault> {
    let first = reader.take()?;
    let (mut from, mut rest) = split_hole(first.text, &reader.position).ok_or(Fault::Unreadable)?;
    loop {
        let word = if rest.is_empty() { reader.take()?.text } else { rest };
        let jump = match word.parse() {
            Ok(next) => reader.jump_by(from, next, hole),
            Err(_) => toward(from, word, reader)?,
        };
        reader.play(jump)?;
        reader.skip_jumped(jump, hole)?;
        // A tied word may also start another move, as in `D2-D4 - b3r`.
        let goes_on = |text: &str| text.parse::<Hole>().is_ok() || !text.contains(|c: char| c.is_ascii_digit());
        if !reader.peek(0).is_some_and(|next| next.is_tied && (goes_on(next.text) || next.number().is_some())) {
            return Ok(());
        }
        from = jump.to;
        rest = "";
    }
}

fn hole(reader: &mut Reader) -> Result<Hole, Fault> {
    reader.take()?.text.parse().map_err(|_| Fault::Unreadable)
}

/// The jump in the direction that `word` names, alone or with the next word as in `up left`.
fn toward(from: Hole, word: &str, reader: &mut Reader) -> Result<Jump, Fault> {
    let lattice = reader.position.lattice();
    let mut step = lattice.step(direction(word).ok_or(Fault::Unreadable)?);
    let slanted = reader.peek(0).and_then(|next| direction(&format!("{word}{}", next.text)));
    if let Some(slanted) = slanted.and_then(|way| lattice.step(way)) {
        step = Some(slanted);
        reader.take()?;
    }
    Jump::toward(from, step.ok_or(Fault::Direction(lattice))?).ok_or(Fault::OffBoard)
}

/// Splits a word such as `b4r`, `d2d4` or `2dd` into its first hole and the rest. Where it splits in several ways, a
/// hole that the board has is preferred.
fn split_hole<'a>(word: &'a str, position: &Position) -> Option<(Hole, &'a str)> {
    const LONGEST_HOLE: usize = "ALL1000".len();
    let between_digits =
        |at: usize| word.as_bytes().get(at - 1..=at).is_some_and(|pair| pair.iter().all(u8::is_ascii_digit));
    let readings = || {
        (1..=word.len().min(LONGEST_HOLE)).rev().filter(|&at| !between_digits(at)).filter_map(|at| {
            let (hole, rest) = word.split_at_checked(at)?;
            let is_rest_readable = rest.is_empty() || direction(rest).is_some() || rest.parse::<Hole>().is_ok();
            if is_rest_readable { Some((hole.parse::<Hole>().ok()?, rest)) } else { None }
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
