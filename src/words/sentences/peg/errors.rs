//! Why a board, a jump or a game is refused.

use std::fmt;

use crate::peg::rules::tree::{LONGEST_COMMENT, MOST_COMMENTS, MOST_DEPTH, MOST_SIDE_LINES, TreeLimit};
use crate::peg::solver::CountError;
use crate::peg::{HoleError, JumpError, MAX_SIDE, OutlineError, PositionError, Shape, ShapeError};
use crate::text::{MAX_NAME_LENGTH, NameTooLong, quoted};
use crate::words::tr;

impl fmt::Display for PositionError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match *self {
            Self::TooLarge(columns, rows) => tr!(peg_rule_errors::board_too_large, columns, rows, side = MAX_SIDE),
            Self::NoHoles => tr!(peg_rule_errors::no_holes).to_owned(),
            Self::Symbol(row, symbol) => {
                tr!(peg_rule_errors::stray_symbol, row = row.to_string(), symbol = quoted(&symbol.to_string()))
            }
            Self::NoSuchHole(hole) => tr!(peg_rule_errors::no_such_hole, hole),
            Self::NoDiagonals => tr!(peg_rule_errors::no_diagonals).to_owned(),
        })
    }
}

impl fmt::Display for JumpError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match *self {
            Self::NoSuchHole(hole) => tr!(peg_rule_errors::no_such_hole, hole),
            Self::NotAJump => tr!(peg_rule_errors::not_a_jump).to_owned(),
            Self::NoPeg(hole) => tr!(peg_rule_errors::no_peg, hole),
            Self::NothingToJump(hole) => tr!(peg_rule_errors::nothing_to_jump, hole),
            Self::Occupied(hole) => tr!(peg_rule_errors::landing_occupied, hole),
            Self::PatternStands => tr!(peg_rule_errors::pattern_stands).to_owned(),
        })
    }
}

impl fmt::Display for HoleError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&tr!(peg_rule_errors::not_a_hole, typed = self.0))
    }
}

impl fmt::Display for ShapeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(shape, side) = *self;
        let (least, most) = shape.sides().into_inner();
        f.write_str(&match shape {
            Shape::Square => tr!(peg_rule_errors::square_side, least, most, side),
            Shape::Triangle => tr!(peg_rule_errors::triangle_side, least, most, side),
            Shape::Hexagon => tr!(peg_rule_errors::hexagon_side, least, most, side),
        })
    }
}

impl fmt::Display for OutlineError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match *self {
            Self::Illegal { in_side_line, after, jump, error } => {
                let (number, cause) = ((after + 1).to_string(), error.to_string());
                if in_side_line {
                    tr!(peg_rule_errors::illegal_side_move, number, jump, cause)
                } else {
                    tr!(peg_rule_errors::illegal_move, number, jump, cause)
                }
            }
            Self::Empty(line) => tr!(peg_rule_errors::empty_line, line = line.to_string()),
            Self::Detached(line) => tr!(peg_rule_errors::detached_line, line = line.to_string()),
            Self::Repeated { after, jump } => {
                tr!(peg_rule_errors::repeated_move, number = (after + 1).to_string(), jump)
            }
            Self::NoSuchLine(line) => tr!(peg_rule_errors::no_such_line, line = line.to_string()),
            Self::StrayComment(number) => tr!(peg_rule_errors::stray_comment, number = number.to_string()),
            Self::Limit(limit) => limit.to_string(),
        })
    }
}

impl fmt::Display for TreeLimit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match *self {
            Self::Lines => tr!(peg_rule_errors::too_many_lines, most = MOST_SIDE_LINES),
            Self::Depth => tr!(peg_rule_errors::lines_too_deep, most = MOST_DEPTH),
            Self::Jumps(most) => tr!(peg_rule_errors::too_many_jumps, most),
            Self::Comments => tr!(peg_rule_errors::too_many_comments, most = MOST_COMMENTS),
            Self::Comment => tr!(peg_rule_errors::comment_too_long, most = LONGEST_COMMENT),
        })
    }
}

impl fmt::Display for CountError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::TooLarge => tr!(peg_rule_errors::count_too_large),
            Self::TooMany => tr!(peg_rule_errors::count_too_many),
            Self::Stopped => tr!(peg_rule_errors::count_stopped),
        })
    }
}

impl fmt::Display for NameTooLong {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&tr!(peg_rule_errors::name_too_long, most = MAX_NAME_LENGTH, length = self.0.to_string()))
    }
}
