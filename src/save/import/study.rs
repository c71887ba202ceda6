//! Reads and writes a study: a `name:` line, a text grid, a blank line, and moves with side lines and comments.

use super::grid;
use crate::credit::Author;
use crate::peg::notation::MoveList;
use crate::peg::notation::boards::{Symbols, line_end};
use crate::peg::{Hole, PegSolitaire, notation};
use crate::save::Fault;

pub(super) const NAME_KEY: &str = "name:";

/// A game that was read from text. It stands at the end of its main line.
pub struct Study {
    /// What the `name:` line says, if there is one.
    pub name: Option<String>,
    /// The game, with its side lines and comments.
    pub game: PegSolitaire,
    /// How the text was read, where there was more to it than rows and moves in Parlour's own notation.
    pub note: Option<String>,
}

/// The whole of a game as text, which [`read`] reads back.
pub fn write(name: &str, game: &PegSolitaire) -> String {
    let problem = format!("{NAME_KEY} {name}\n{}", grid::write(game.start()));
    match notation::write_tree(game.tree()) {
        moves if moves.is_empty() => problem,
        moves => format!("{problem}\n{moves}\n"),
    }
}

/// Whether a text has a `name:` line.
pub fn is_named(text: &str) -> bool {
    text.lines().any(|line| name_in(line).is_some())
}

/// The name that a line gives, if it is a `name:` line.
fn name_in(line: &str) -> Option<&str> {
    value_of(NAME_KEY, line)
}

/// What follows `key` on a line that starts with it, in any case.
pub(super) fn value_of<'a>(key: &str, line: &'a str) -> Option<&'a str> {
    let (start, value) = line.trim().split_at_checked(key.len())?;
    start.eq_ignore_ascii_case(key).then(|| value.trim())
}

/// Reads a grid, and the name and the moves that may come with it.
pub fn read(text: &str, symbols: Option<&Symbols>) -> Result<Study, Fault> {
    let text = &anstream::adapter::strip_str(text).to_string();
    // Lines that are taken out leave blank ones, which keeps the line numbers in errors right.
    let mut lines: Vec<&str> = text.split(line_end(text)).collect();
    lines.iter_mut().filter(|line| line.trim().starts_with("```")).for_each(|line| *line = "");
    let name_line = lines.iter().position(|line| name_in(line).is_some());
    let name = name_line.and_then(|index| name_in(std::mem::take(&mut lines[index])));
    let name = name.filter(|name| !name.is_empty()).map(str::to_owned);
    let read_grid = |lines: &[&str]| grid::read(&lines.join("\n"), symbols.cloned());

    if let Some((start, certainty)) = start_of_moves(&lines)
        && let Ok(reading) = read_grid(&lines[..start])
    {
        let moves = "\n".repeat(start) + &lines[start..].join("\n");
        match notation::read_study(&moves, &reading.position) {
            Ok(list) if !list.has_boards => return study(name, reading, &list),
            Err(error) if certainty == Certainty::Certain => {
                return Err(grid::second_board(text, symbols).unwrap_or_else(|| Fault::content(error)));
            }
            Ok(_) | Err(_) => {}
        }
    }
    study(name, read_grid(&lines)?, &MoveList::default())
}

fn study(name: Option<String>, reading: grid::Reading, list: &MoveList) -> Result<Study, Fault> {
    let game = PegSolitaire::from_position(reading.position).with_list(list, Author::Import).map_err(Fault::content)?;
    let notes: Vec<String> = reading.note.into_iter().chain(list.note()).collect();
    Ok(Study { name, game, note: (!notes.is_empty()).then(|| notes.join("; ")) })
}

/// How sure it is that a line begins the moves.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Certainty {
    /// The line starts as a study's moves do, so a fault in them is reported.
    Certain,
    /// The line may be moves in another notation, or only a remark under the grid.
    Possible,
}

/// The index of the line on which the moves begin.
fn start_of_moves(lines: &[&str]) -> Option<(usize, Certainty)> {
    let first = lines.iter().position(|line| !line.trim().is_empty())?;
    let follows_blank = |index: usize| lines[index - 1].trim().is_empty();
    let later = first + 1..lines.len();
    let is_comment = |index: usize| follows_blank(index) && lines[index].trim_start().starts_with('{');
    let certain = later.clone().find(|&index| is_comment(index) || starts_with_jump(lines[index]));
    let possible = || later.clone().find(|&index| follows_blank(index) && joins_numbers(lines[index]));
    certain.map(|index| (index, Certainty::Certain)).or_else(|| Some((possible()?, Certainty::Possible)))
}

/// Whether a line starts with a jump such as `D2-D4`, perhaps after its number.
fn starts_with_jump(line: &str) -> bool {
    let line = line.trim_start_matches(|c: char| c.is_ascii_digit() || c.is_whitespace() || c == '.' || c == ')');
    let Some((from, rest)) = line.split_once(['-', '\u{2010}', '\u{2011}', '\u{2013}', '\u{2014}', '\u{2212}']) else {
        return false;
    };
    let to = rest.trim_start().split(|c: char| !c.is_alphanumeric()).next().unwrap_or_default();
    [from.trim_end(), to].iter().all(|word| word.parse::<Hole>().is_ok())
}

/// Whether a line has a dash or an arrow after a number, as the moves of other notations have.
fn joins_numbers(line: &str) -> bool {
    let mut before_joiners =
        line.match_indices(['-', '>', '\u{2013}', '\u{2192}']).map(|(at, _)| line[..at].trim_end());
    before_joiners.any(|before| before.ends_with(|c: char| c.is_ascii_digit() || c == ')'))
}
