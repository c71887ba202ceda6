//! Game IDs and saves of Pegs, from Simon Tatham's Portable Puzzle Collection.

use crate::peg::notation::boards::line_end;
use crate::peg::rules::goal::Goal;
use crate::peg::{Hole, Jump, Lattice, MAX_SIDE, Outline, OutlineError, PegSolitaire, Position, PositionError, State};
use crate::save::Fault;
use crate::text::quoted;
use crate::words::tr;

/// Splits a leading `WxH` from the rest of `text`. Letters after the size, which name the board's type, are dropped.
fn split_size(text: &str) -> Option<([usize; 2], &str)> {
    fn number(text: &str) -> Option<(usize, &str)> {
        let (digits, rest) = text.split_at(text.find(|c: char| !c.is_ascii_digit()).unwrap_or(text.len()));
        (!digits.is_empty()).then(|| (digits.parse().unwrap_or(usize::MAX), rest))
    }
    let (width, rest) = number(text)?;
    let (height, rest) = number(rest.strip_prefix(['x', 'X'])?)?;
    Some(([width, height], rest.trim_start_matches(|c: char| c.is_ascii_alphabetic())))
}

fn unquoted(text: &str) -> &str {
    text.trim().trim_matches(['"', '\'', '`'])
}

/// Whether `text` is meant as a game ID, and is not a grid with its size for a title.
pub fn is_id(text: &str) -> bool {
    let text = unquoted(text);
    let Some(first) = split_size(text).and_then(|(_, rest)| rest.strip_prefix([':', '#'])) else { return false };
    let first_line = first.split(['\n', '\r']).next().unwrap_or_default().trim();
    !text.contains(['\n', '\r']) || !(first_line.is_empty() || first_line.contains(' ') || text.contains('.'))
}

/// Reads `WxH:` and its letters, which may be wrapped over lines.
pub fn read_id(text: &str) -> Result<Position, Fault> {
    let (size, rest) = split_size(unquoted(text)).ok_or_else(|| Fault::content(tr!(imports::pegs_no_size)))?;
    match rest.strip_prefix(':') {
        None => Err(Fault::content(tr!(imports::pegs_seed))),
        Some(letters) if letters.contains(':') => Err(Fault::content(tr!(imports::pegs_several_ids))),
        Some(letters) => read_board(size, letters),
    }
}

/// Reads a board from its letters, row by row: `P` for a peg, `H` for an empty hole and `O` for no hole.
fn read_board([width, height]: [usize; 2], letters: &str) -> Result<Position, Fault> {
    if width > MAX_SIDE || height > MAX_SIDE {
        return Err(Fault::content(PositionError::TooLarge(width, height)));
    }
    let state = |letter: char| match letter.to_ascii_uppercase() {
        'P' => Ok(Some(State::Peg)),
        'H' => Ok(Some(State::Empty)),
        'O' => Ok(None),
        _ => Err(Fault::content(tr!(imports::pegs_wrong_letter, letter = quoted(&letter.to_string())))),
    };
    let states: Vec<Option<State>> =
        letters.chars().filter(|c| !c.is_whitespace()).map(state).collect::<Result<_, _>>()?;
    if states.len() != width * height {
        return Err(Fault::content(tr!(
            imports::pegs_wrong_length,
            width = width.to_string(),
            height = height.to_string(),
            needed = width * height,
            found = states.len()
        )));
    }
    let mut states = states.into_iter();
    Position::from_fn(Lattice::Square, width, height, |_| states.next().flatten()).map_err(Fault::content)
}

/// Why Pegs would refuse a position's game ID, or take it for another game.
pub fn obstacle_to_id(position: &Position) -> Option<&'static str> {
    match position.lattice() {
        Lattice::Triangular => Some(tr!(imports::pegs_only_square)),
        Lattice::Diagonal => Some(tr!(imports::pegs_no_diagonals)),
        Lattice::Square if matches!(position.goal(), Goal::Pattern(_)) => Some(tr!(imports::pegs_no_patterns)),
        Lattice::Square if position.pegs() < 2 => Some(tr!(imports::pegs_too_few_pegs)),
        Lattice::Square if position.empty() == 0 => Some(tr!(imports::pegs_no_empty_hole)),
        Lattice::Square => None,
    }
}

/// The game ID of a position, unless [`obstacle_to_id`] finds that it can have none.
pub fn write_id(position: &Position) -> Option<String> {
    if obstacle_to_id(position).is_some() {
        return None;
    }
    let width = position.width();
    let height = position.height();
    let row = |row: u16| format!("{:O<1$}", position.row_text(row, ['P', 'H', 'O']), usize::from(width));
    Some(format!("{width}x{height}:{}", (0..height).map(row).collect::<String>()))
}

pub(super) fn is_save(text: &str) -> bool {
    text.starts_with("SAVEFILE")
}

/// One line of a Pegs save, which is written `KEY:length:value`.
#[derive(Clone, Copy)]
struct Record<'a> {
    line: usize,
    key: &'a str,
    value: &'a str,
}

impl Record<'_> {
    fn fault(self, cause: impl std::fmt::Display) -> Fault {
        Fault::on_line(self.line, cause)
    }

    fn number(self) -> Result<usize, Fault> {
        self.value.parse().map_err(|_| self.fault(tr!(imports::pegs_not_a_number, key = self.key)))
    }

    fn jump(self) -> Result<Jump, Fault> {
        let hole =
            |text: &str| text.split_once(',').and_then(|(x, y)| Some(Hole::new(x.parse().ok()?, y.parse().ok()?)));
        let jump = self.value.split_once('-').and_then(|(from, to)| Some(Jump { from: hole(from)?, to: hole(to)? }));
        jump.ok_or_else(|| self.fault(tr!(imports::pegs_not_a_move, value = quoted(self.value))))
    }
}

/// The records of a Pegs save. No value holds a line end, so the text is split into lines, whichever line ends an
/// editor gave it.
fn records(text: &str) -> impl Iterator<Item = Result<Record<'_>, Fault>> {
    (1..).zip(text.split(line_end(text))).filter(|(_, line)| !line.trim().is_empty()).map(|(line, text)| {
        let mut fields = text.trim().splitn(3, ':');
        match [fields.next(), fields.next(), fields.next()] {
            [Some(key), Some(length), Some(value)] if length.parse() == Ok(value.len()) => {
                Ok(Record { line, key: key.trim(), value })
            }
            _ => Err(Fault::on_line(line, tr!(imports::pegs_damaged_record))),
        }
    })
}

/// Reads a Pegs save. Its history may hold restarts, so only the run of moves between the last restart that was played
/// and the next one is kept.
pub(super) fn read_save(text: &str) -> Result<PegSolitaire, Fault> {
    let header = |key: &str| {
        let found = records(text).find(|record| record.as_ref().map_or(true, |record| record.key == key));
        found.unwrap_or_else(|| Err(Fault::content(tr!(imports::pegs_record_missing, key))))
    };
    let game = header("GAME")?;
    if game.value != "Pegs" {
        return Err(game.fault(tr!(imports::pegs_other_game, game = quoted(game.value))));
    }
    let parameters = header("CPARAMS")?;
    let board = header("DESC")?;
    let (size, _) = split_size(parameters.value)
        .ok_or_else(|| parameters.fault(tr!(imports::pegs_size_missing, key = parameters.key)))?;
    let start = read_board(size, board.value).map_err(|fault| board.fault(fault))?;
    let states = header("NSTATES")?;
    let cursor = header("STATEPOS")?;
    if !(1..=states.number()?).contains(&cursor.number()?) {
        return Err(cursor.fault(tr!(imports::pegs_outside_history, key = cursor.key)));
    }
    let played = cursor.number()? - 1;
    let mut steps = 0;
    let mut run = Vec::new();
    let mut run_start = 0;
    let mut run_ended = false;
    for record in records(text) {
        let record = record?;
        match record.key {
            "RESTART" if steps < played => {
                run.clear();
                run_start = steps + 1;
            }
            "RESTART" => run_ended = true,
            "MOVE" if run_ended => {}
            "MOVE" => run.push((record.line, record.jump()?)),
            _ => continue,
        }
        steps += 1;
    }
    if steps + 1 != states.number()? {
        let (promised, steps) = ((states.number()? - 1).to_string(), steps.to_string());
        return Err(states.fault(tr!(imports::pegs_steps_missing, key = states.key, promised, steps)));
    }
    let outline = Outline { main: run.iter().map(|&(_, jump)| jump).collect(), ..Outline::default() };
    PegSolitaire::replayed(start, outline, played - run_start).map_err(|error| match error {
        OutlineError::Illegal { after, jump, error, .. } => {
            Fault::on_line(run[after].0, tr!(imports::pegs_illegal_move, jump, error = error.to_string()))
        }
        other => Fault::content(other),
    })
}
