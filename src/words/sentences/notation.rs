//! What is wrong with a move list, and what the checker has found.

mod check;

use std::fmt;

use crate::peg::Lattice;
use crate::peg::notation::{Enclosure, Fault, LONGEST_STUDY, ListFault, MoveList, MoveListError, Notation};
use crate::words::{lines_numbered, tr};

impl Notation {
    fn name(self) -> &'static str {
        match self {
            Self::Coordinates => tr!(move_lists::notation_coordinates),
            Self::Letters => tr!(move_lists::notation_letters),
            Self::Pairs { is_column_first: false, first: 0 } => tr!(move_lists::notation_row_first_from_0),
            Self::Pairs { is_column_first: false, .. } => tr!(move_lists::notation_row_first_from_1),
            Self::Pairs { is_column_first: true, first: 0 } => tr!(move_lists::notation_column_first_from_0),
            Self::Pairs { is_column_first: true, .. } => tr!(move_lists::notation_column_first_from_1),
            Self::NumbersFrom1 => tr!(move_lists::notation_numbers_from_1),
            Self::TwoDigits => tr!(move_lists::notation_two_digits),
            Self::NumbersFrom0 => tr!(move_lists::notation_numbers_from_0),
        }
    }
}

impl MoveList {
    /// Says how the list was read, unless all of it was moves in Parlour's own notation.
    pub fn note(&self) -> Option<String> {
        if self.passed_over.is_empty() {
            self.notation.map(|notation| tr!(move_lists::read_as, notation = notation.name()))
        } else {
            let notation = self.notation.unwrap_or(Notation::Coordinates).name();
            Some(tr!(move_lists::read_in_part, notation, lines = lines_numbered(&self.passed_over)))
        }
    }
}

impl fmt::Display for ListFault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Illegal(jump, error) => tr!(move_lists::no_longer_legal, jump, cause = error.to_string()),
            Self::Limit(limit) => limit.to_string(),
        })
    }
}

impl fmt::Display for MoveListError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (number, line) = (self.number.to_string(), self.line.to_string());
        let (item, cause) = (&self.item, self.fault.to_string());
        f.write_str(&match (self.number, self.line) {
            (0, 0) => cause,
            (0, _) => tr!(move_lists::at_line, line, cause),
            (_, 0 | 1) => tr!(move_lists::at_move, number, item, cause),
            _ => tr!(move_lists::at_move_and_line, number, item, line, cause),
        })
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Unreadable => tr!(move_lists::unreadable).to_owned(),
            Self::Direction(Lattice::Triangular) => tr!(move_lists::triangular_directions).to_owned(),
            Self::Direction(Lattice::Square) => tr!(move_lists::square_directions).to_owned(),
            Self::Direction(Lattice::Diagonal) => tr!(move_lists::diagonal_directions).to_owned(),
            Self::NotAMove => tr!(move_lists::not_a_move).to_owned(),
            Self::OffBoard => tr!(move_lists::off_board).to_owned(),
            Self::NoSuchHole => tr!(move_lists::no_such_hole).to_owned(),
            Self::Illegal(error) => error.to_string(),
            Self::Takes(hole) => tr!(move_lists::takes_another_peg, hole),
            Self::Unclosed(Enclosure::Bracket) => tr!(move_lists::unclosed_bracket).to_owned(),
            Self::Unclosed(Enclosure::Comment) => tr!(move_lists::unclosed_comment).to_owned(),
            Self::Limit(limit) => limit.to_string(),
            Self::TooLong => tr!(move_lists::too_long, megabytes = LONGEST_STUDY >> 20),
            Self::InSideLine(fault) => tr!(move_lists::in_side_line, cause = fault.to_string()),
            Self::In(notation, fault) => {
                tr!(move_lists::in_notation, notation = notation.name(), cause = fault.to_string())
            }
            Self::Ambiguous(readings) => {
                let [one, other] = readings.map(|(notation, jump)| match jump {
                    Some(jump) => tr!(move_lists::reading, jump, notation = notation.name()),
                    None => tr!(move_lists::reading_without_move, notation = notation.name()),
                });
                tr!(move_lists::ambiguous, one, other)
            }
        })
    }
}
