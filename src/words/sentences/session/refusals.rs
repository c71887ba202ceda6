//! Why the session refuses an action.

use std::fmt;

use crate::peg::rules::tree::TreeLimit;
use crate::session::{Draft, MAX_COOP_GAMES, Problem, ProblemError, Refusal, Table, TableError};
use crate::words::tr;

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Jump(jump, cause) => tr!(action_refusals::jump, jump, cause = cause.to_string()),
            Self::Tree(limit @ (TreeLimit::Lines | TreeLimit::Depth | TreeLimit::Jumps(_))) => {
                tr!(action_refusals::too_many_lines, limit = limit.to_string())
            }
            Self::Tree(limit @ TreeLimit::Comments) => {
                tr!(action_refusals::too_many_comments, limit = limit.to_string())
            }
            Self::Tree(limit @ TreeLimit::Comment) => limit.to_string(),
            Self::Battle(error) => error.to_string(),
            Self::Expedition(error) => error.to_string(),
            Self::Touch(error) => error.to_string(),
            Self::Name(error) => error.to_string(),
            Self::Table(error) => error.to_string(),
            Self::Problem(error) => error.to_string(),
            Self::PastUndoing => tr!(action_refusals::past_undoing).to_owned(),
            Self::CoopListFull => tr!(action_refusals::coop_list_full, games = MAX_COOP_GAMES),
            Self::TooLargeToEdit => tr!(action_refusals::too_large_to_edit, side = Draft::LONGEST_SIDE),
            Self::DailyIsOpen => tr!(action_refusals::daily_is_open).to_owned(),
            Self::NotSetAside => tr!(action_refusals::not_set_aside).to_owned(),
            Self::ProblemIsKept(set) => tr!(action_refusals::problem_is_kept, set = set.to_string()),
            Self::SetExists(set) => tr!(action_refusals::set_exists, set = set.to_string()),
        })
    }
}

impl fmt::Display for TableError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::TooManyBoards => tr!(action_refusals::too_many_boards, boards = Table::MAX_BOARDS),
            Self::TooManyHoles(holes) => tr!(action_refusals::too_many_holes, holes, limit = Table::MAX_HOLES),
            Self::NoBoards => tr!(action_refusals::no_boards).to_owned(),
        })
    }
}

impl fmt::Display for ProblemError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::TooLarge => tr!(action_refusals::problem_too_large, side = Problem::LONGEST_SIDE),
            Self::NoJump => tr!(action_refusals::problem_without_jump).to_owned(),
            Self::NoName => tr!(action_refusals::problem_without_name).to_owned(),
            Self::Name(error) => error.to_string(),
            Self::LongText(length) => {
                tr!(action_refusals::problem_text_too_long, limit = Problem::LONGEST_TEXT, length = length.to_string())
            }
            Self::Solution => tr!(action_refusals::problem_solution_illegal).to_owned(),
        })
    }
}
