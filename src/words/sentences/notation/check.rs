//! What the checker has found in a program's output, and why a board in it cannot be read.

use std::fmt;

use crate::peg::check::{BrokenRule, CheckedGame, Gap, GapCause, IllegalStep, WrongChange};
use crate::peg::notation::boards::Unreadable;
use crate::peg::{Hole, write_holes};
use crate::text::quoted;
use crate::words::tr;

impl fmt::Display for BrokenRule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::LandedOffBoard(None) => tr!(checker::rule_off_board).to_owned(),
            Self::LandedOffBoard(Some(hole)) => tr!(checker::rule_off_board_at, hole),
            Self::NewHole(None) => tr!(checker::rule_new_hole).to_owned(),
            Self::NewHole(Some(hole)) => tr!(checker::rule_new_hole_at, hole),
            Self::LostHoles(holes) => tr!(checker::rule_lost_holes, holes = write_holes(holes)),
            Self::NotTaken(over) => tr!(checker::rule_not_taken, over),
            Self::NothingJumped(over) => tr!(checker::rule_nothing_jumped, over),
            Self::NotAJump => tr!(checker::rule_not_a_jump).to_owned(),
            Self::Diagonal => tr!(checker::rule_diagonal).to_owned(),
            Self::NotStraight => tr!(checker::rule_not_straight).to_owned(),
            Self::NoLanding => tr!(checker::rule_no_landing).to_owned(),
            Self::WrongCount => tr!(checker::rule_wrong_count).to_owned(),
        })
    }
}

impl fmt::Display for WrongChange {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const MOST_NAMED: usize = 6;
        let named = |holes: &[Hole]| match holes.len() {
            0 => tr!(checker::no_hole_changed).to_owned(),
            1..=MOST_NAMED => write_holes(holes),
            count => tr!(checker::many_holes_changed, count),
        };
        let (emptied, filled) = (named(&self.emptied), named(&self.filled));
        f.write_str(&tr!(checker::wrong_change, emptied, filled, rule = self.rule.to_string()))
    }
}

impl fmt::Display for Unreadable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Symbol { symbol, .. } => tr!(checker::unknown_symbol, symbol = quoted(symbol)),
            Self::OutOfLine { .. } => tr!(checker::row_out_of_line).to_owned(),
            Self::Position { error, .. } => error.to_string(),
        })
    }
}

impl fmt::Display for Gap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let line = self.line;
        f.write_str(&match &self.cause {
            GapCause::Missing => tr!(checker::gap_missing, line),
            GapCause::StartOrJump => tr!(checker::gap_start_or_jump, line),
            GapCause::Misprint => tr!(checker::gap_misprint, line),
            GapCause::Unreadable(fault) => tr!(checker::gap_unreadable, line, cause = fault.to_string()),
            GapCause::TooMany => tr!(checker::gap_too_many, line),
        })
    }
}

impl fmt::Display for CheckedGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let verdict = match (&self.illegal, &self.gap, self.game.moves().len()) {
            (Some(IllegalStep { number, line, reason, .. }), ..) => {
                tr!(checker::verdict_illegal, number = number.to_string(), line, cause = reason.to_string())
            }
            (None, Some(gap), 0) => tr!(checker::verdict_not_judged, cause = gap.to_string()),
            (None, Some(gap), steps) => tr!(checker::verdict_partly_judged, steps, cause = gap.to_string()),
            (None, None, 1) => tr!(checker::verdict_one_legal_step).to_owned(),
            (None, None, steps) => tr!(checker::verdict_legal, steps),
        };
        f.write_str(&if self.is_backwards { tr!(checker::verdict_backwards, verdict) } else { verdict })
    }
}
