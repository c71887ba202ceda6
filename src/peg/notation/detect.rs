//! Detects a move list's notation, by reading the list in each one and keeping the reading that is legal.

use std::cell::LazyCell;

use super::error::{Fault, MoveListError};
use super::kind::Notation;
use super::list::{ListStep, MoveList};
use super::markup::{Braces, Mark, Marked};
use super::reader::Reader;
use super::words::JoiningX;
use super::{coordinates, letters, numbers, prose};
use crate::peg::{Hole, Jump, JumpError, Position};
use crate::text::quoted;

impl Notation {
    /// The notations to try on `text`, in order. Where none is legal, the earliest of those that get furthest gives the
    /// error.
    fn allowed_by(text: &str) -> Vec<Self> {
        let orders = prose::says_column_first(text).map_or(vec![false, true], |is_column_first| vec![is_column_first]);
        let pairs =
            orders.into_iter().flat_map(|is_column_first| [0, 1].map(|first| Self::Pairs { is_column_first, first }));
        let numbers = [Self::NumbersFrom1, Self::TwoDigits, Self::NumbersFrom0];
        [Self::Coordinates, Self::Letters].into_iter().chain(pairs).chain(numbers).collect()
    }
}

/// Reads the jumps of `text`, and checks each against the position that the earlier ones leave.
pub fn read(text: &str, position: &Position) -> Result<MoveList, MoveListError> {
    if text.trim_start_matches('\u{FEFF}').trim().is_empty() {
        return Ok(MoveList::default());
    }
    let with_comments = read_with(Braces::Comments, text, position);
    // Where no move stands outside the braces, they are an array's.
    let has_no_move = with_comments.as_ref().err().is_some_and(|(progress, _)| progress.jumps == 0);
    if has_no_move && text.contains('{') {
        let error =
            with_comments.err().filter(|(_, error)| error.looks_like_moves && !text.trim_start().starts_with('{'));
        return read_with(Braces::Punctuation, text, position).map_err(|other| error.unwrap_or(other).1);
    }
    with_comments.map_err(|(_, error)| error)
}

/// Reads the moves of a study, in which braces always hold comments, and a comment may stand alone.
pub fn read_study(text: &str, position: &Position) -> Result<MoveList, MoveListError> {
    let marked = marked(text, Braces::Comments)?;
    if marked.text.trim().is_empty() {
        let comment = |(_, mark)| if let Mark::Comment(words) = mark { Some(ListStep::Comment(words)) } else { None };
        return Ok(MoveList { steps: marked.marks.into_iter().filter_map(comment).collect(), ..MoveList::default() });
    }
    read_with(Braces::Comments, text, position).map_err(|(_, error)| error)
}

fn marked(text: &str, braces: Braces) -> Result<Marked, MoveListError> {
    Marked::of(text, braces).map_err(|(at, fault)| MoveListError::of_list(text[..at].matches('\n').count() + 1, fault))
}

/// A reading that has failed, and how far it got.
type Failure = (Progress, MoveListError);

/// Reads the list as it stands or, failing that, without the boards in it and the sentence around it.
fn read_with(braces: Braces, text: &str, position: &Position) -> Result<MoveList, Failure> {
    let starts_like_moves =
        |error: MoveListError| MoveListError { looks_like_moves: !text.trim_start().starts_with(['{', '[']), ..error };
    let mut marked = marked(text, braces).map_err(|error| (Progress::default(), starts_like_moves(error)))?;
    if marked.text.trim().is_empty() && marked.marks.is_empty() {
        // The error then quotes what was typed.
        marked.text = text.to_owned();
    }
    let notations = Notation::allowed_by(text);
    let failure = match detect(&notations, &marked, position) {
        Ok(list) => return Ok(list),
        Err(failure) => failure,
    };
    let boards = prose::boards(&marked.text);
    marked.pass_over(&boards);
    let sentence = prose::sentence(&marked.text);
    marked.pass_over(&sentence);
    if boards.is_empty() && sentence.is_empty() {
        return Err(failure);
    }
    // The English board's letters have no digit by which to tell them from a sentence.
    let notations: Vec<Notation> = notations.into_iter().filter(|&notation| notation != Notation::Letters).collect();
    match detect(&notations, &marked, position) {
        Ok(list) => Ok(MoveList { has_boards: !boards.is_empty(), ..list }),
        Err(other) => {
            let (progress, error) = if other.0.jumps > failure.0.jumps { other } else { failure };
            Err((progress, MoveListError { looks_like_moves: error.looks_like_moves && boards.is_empty(), ..error }))
        }
    }
}

/// Reads the list in each of `notations`, and keeps the one reading that is legal.
fn detect(notations: &[Notation], marked: &Marked, position: &Position) -> Result<MoveList, Failure> {
    let mut legal: Option<(Notation, MoveList)> = None;
    let mut failure: Option<Failure> = None;
    for &notation in notations {
        // On a symmetric board, a list of pairs is legal whichever comes first. Unless the text says, that is the row.
        let is_second_choice = matches!(notation, Notation::Pairs { is_column_first: true, .. });
        if is_second_choice && matches!(legal, Some((Notation::Pairs { is_column_first: false, .. }, _))) {
            continue;
        }
        match (read_in(notation, marked, position), &legal) {
            (Ok(list), None) => legal = Some((notation, list)),
            (Ok(list), Some((first, theirs))) if list.steps != theirs.steps => {
                let error = ambiguity(&marked.text, [(*first, &theirs.jumps), (notation, &list.jumps)]);
                return Err((Progress { jumps: list.jumps.len(), nearness: 0 }, error));
            }
            (Err(failed), _) if failure.as_ref().is_none_or(|best| best.0 < failed.0) => failure = Some(failed),
            (Ok(_) | Err(_), _) => {}
        }
    }
    match (legal, failure) {
        (None, Some(failure)) => Err(failure),
        (legal, _) => Ok(legal.map(|(_, list)| list).unwrap_or_default()),
    }
}

/// The error for a list that is legal in two notations. It names the first move in which they differ.
fn ambiguity(text: &str, [one, other]: [(Notation, &[Jump]); 2]) -> MoveListError {
    let shared = one.1.iter().zip(other.1).take_while(|(one, other)| one == other).count();
    let fault =
        Fault::Ambiguous(Box::new([one, other].map(|(notation, jumps)| (notation, jumps.get(shared).copied()))));
    MoveListError { number: shared + 1, line: 1, item: quoted(text.trim()), fault, looks_like_moves: true }
}

/// How far a failed reading got. The greater of two is the more likely to be in the notation that was meant.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Progress {
    /// The number of legal jumps before the fault.
    jumps: usize,
    /// How near the next item came to being a jump, from 0 for unreadable to 3 for a jump that cannot be played.
    nearness: u8,
}

/// Reads the whole list in one notation. An error comes with how far the reading got.
fn read_in(notation: Notation, marked: &Marked, position: &Position) -> Result<MoveList, Failure> {
    // This is the index of column X. On a board that has it, an `x` may be part of a hole's name.
    const FIRST_X: u16 = 23;
    let joining_x = match notation {
        Notation::Letters => JoiningX::Never,
        Notation::Coordinates if position.width() > FIRST_X => JoiningX::Alone,
        _ => JoiningX::AloneOrAfterDigit,
    };
    let mut reader = Reader::new(marked, position, joining_x);
    let starts_with_number = reader.peek(0).is_some_and(|word| word.number().is_some());
    let is_joined = (1..4).any(|index| reader.peek(index).is_some_and(|word| word.is_tied));
    let holes = LazyCell::new(|| position.cells().map(|cell| cell.hole).collect::<Vec<Hole>>());
    let numbered = |reader: &mut Reader, first| reader.chain(|reader| numbers::in_reading_order(reader, &holes, first));
    let result = match notation {
        Notation::Coordinates => reader.read_all(false, coordinates::chain),
        Notation::Letters => match letters::holes(position) {
            Some(holes) => reader.read_all(false, |reader| letters::chain(reader, &holes)),
            None => Err(Fault::Unreadable),
        },
        _ if !starts_with_number => Err(Fault::Unreadable),
        Notation::Pairs { is_column_first, first } => {
            reader.read_all(true, |reader| reader.chain(|reader| numbers::pair(reader, is_column_first, first)))
        }
        Notation::NumbersFrom1 => reader.read_all(true, |reader| numbered(reader, 1)),
        Notation::TwoDigits => reader.read_all(true, |reader| reader.chain(numbers::two_digits)),
        Notation::NumbersFrom0 => reader.read_all(true, |reader| numbered(reader, 0)),
    };
    let Err(fault) = result else {
        return Ok(MoveList {
            jumps: reader.jumps,
            steps: reader.steps,
            notation: (notation != Notation::Coordinates).then_some(notation),
            passed_over: marked.passed_over.clone(),
            has_boards: false,
        });
    };
    let nearness = match fault {
        Fault::Unreadable => 0,
        // Many a plain word is made of the board's letters.
        Fault::Illegal(JumpError::NotAJump) if notation == Notation::Letters => 0,
        Fault::NoSuchHole => 1,
        Fault::Illegal(JumpError::NotAJump) => 2,
        _ => 3,
    };
    let jumps = reader.steps.iter().filter(|step| matches!(step, ListStep::Jump(_))).count();
    let progress = Progress { jumps, nearness };
    // The digits of a grid may happen to name a jump, but are not joined.
    let looks_like_moves = if notation == Notation::Coordinates {
        progress > Progress::default()
    } else {
        progress.jumps > 0 || (is_joined && nearness > 2)
    };
    let fault = match fault {
        Fault::Unclosed(_) | Fault::Limit(_) | Fault::TooLong => {
            return Err((progress, MoveListError::of_list(0, fault)));
        }
        _ if notation == Notation::Coordinates => fault,
        Fault::Unreadable => Fault::In(notation, Box::new(Fault::NotAMove)),
        fault => Fault::In(notation, Box::new(fault)),
    };
    let fault = if reader.is_in_a_side_line() { Fault::InSideLine(Box::new(fault)) } else { fault };
    Err((progress, reader.error(fault, looks_like_moves)))
}
