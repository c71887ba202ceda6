//! Peg games, their results and their errors.

mod errors;

use std::fmt;

use fluent_bundle::FluentValue;

use crate::peg::rules::goal::{BestFinish, Goal};
use crate::peg::rules::result::GameResult;
use crate::peg::rules::score::{Par, Score};
use crate::peg::solver::Target;
use crate::peg::{BoardType, BuiltIn, Cell, Hole, Jump, Lattice, PegSolitaire, Shape, State, write_holes};
use crate::words::{Argument, tr};

impl Argument for Hole {
    fn value(&self) -> FluentValue<'_> {
        self.to_string().into()
    }
}

impl Argument for Jump {
    fn value(&self) -> FluentValue<'_> {
        self.to_string().into()
    }
}

impl Goal {
    /// The goal's holes in a line, such as `Goal hole: D4`.
    pub fn label(&self) -> Option<String> {
        match self {
            Self::BestFinish => None,
            Self::Hole(hole) => Some(tr!(peg_game::goal_hole, hole)),
            Self::Pattern(holes) => Some(tr!(peg_game::goal_pattern, holes = write_holes(holes))),
        }
    }

    /// How to play toward the goal, for somebody who has not played before.
    pub fn how_to_play(&self) -> &'static str {
        match self {
            Self::BestFinish | Self::Hole(_) => tr!(peg_game::how_to_play),
            Self::Pattern(_) => tr!(peg_game::how_to_play_pattern),
        }
    }

    /// What the player should leave on the board, as far as the start's best finish is known.
    pub fn instruction(&self, best: BestFinish, aim: Option<Target>) -> String {
        match (self, best) {
            (Self::Pattern(_), _) => tr!(peg_game::task_pattern).to_owned(),
            (Self::Hole(hole), _) if aim.is_some() => tr!(peg_game::task_goal_only, hole),
            (Self::Hole(hole), BestFinish::Proven(1)) => tr!(peg_game::task_goal, hole),
            (_, BestFinish::Proven(pegs @ 2..)) => tr!(peg_game::task_best_finish, pegs),
            (_, BestFinish::Proven(pegs)) => tr!(peg_game::task_pegs, pegs),
            (_, BestFinish::AtMost(pegs)) => tr!(peg_game::task_at_most, pegs),
            (_, BestFinish::Unknown) => tr!(peg_game::task_fewest).to_owned(),
        }
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self.state {
            State::Peg => tr!(peg_game::cell_peg, hole = self.hole),
            State::Empty => tr!(peg_game::cell_empty, hole = self.hole),
        })
    }
}

impl PegSolitaire {
    /// The numbers of pegs, empty holes and taken pegs, as one line of text.
    pub fn counts(&self) -> String {
        tr!(peg_game::board_counts, pegs = self.pegs(), empty = self.empty(), taken = self.taken())
    }
}

impl fmt::Display for PegSolitaire {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}\n{}", self.position(), self.counts())
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { pegs, chains, in_goal } = *self;
        f.write_str(&if in_goal { tr!(peg_game::score_in_goal, chains) } else { tr!(peg_game::score, pegs, chains) })
    }
}

impl fmt::Display for Par {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let chains = self.score.chains;
        f.write_str(&if self.is_proven() { tr!(peg_game::par, chains) } else { tr!(peg_game::record, chains) })
    }
}

impl Par {
    /// The par or the record with its unit, such as `Par: 18 chains`.
    pub fn with_unit(self) -> String {
        let chains = self.score.chains;
        if self.is_proven() { tr!(peg_game::par_with_unit, chains) } else { tr!(peg_game::record_with_unit, chains) }
    }
}

impl GameResult {
    /// The result in two or three words, for a board's card and for the heading of the result card.
    pub fn headline(self) -> String {
        match self {
            Self::NoJump => tr!(peg_game::headline_no_jump).to_owned(),
            Self::Pattern | Self::BestFinish { pegs: 1 } => tr!(peg_game::headline_won).to_owned(),
            Self::BestFinish { pegs } => tr!(peg_game::headline_best_finish, pegs),
            Self::InGoal => tr!(peg_game::headline_in_goal).to_owned(),
            Self::MissedGoal => tr!(peg_game::headline_missed_goal).to_owned(),
            Self::MissedPattern { pegs } | Self::PegsLeft { pegs, .. } => tr!(peg_game::pegs_left, pegs),
        }
    }
}

impl fmt::Display for GameResult {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match *self {
            Self::NoJump => tr!(peg_game::result_no_jump).to_owned(),
            Self::Pattern => tr!(peg_game::result_pattern).to_owned(),
            Self::InGoal => tr!(peg_game::result_in_goal).to_owned(),
            Self::BestFinish { pegs: 1 } => tr!(peg_game::result_one_peg).to_owned(),
            Self::BestFinish { pegs } => tr!(peg_game::result_best_finish, pegs),
            Self::MissedGoal => tr!(peg_game::result_missed_goal).to_owned(),
            Self::MissedPattern { pegs } => tr!(peg_game::result_missed_pattern, pegs),
            Self::PegsLeft { pegs, best_finish: Some(best) } => {
                tr!(peg_game::result_over_best, pegs, more = pegs - best)
            }
            Self::PegsLeft { pegs, best_finish: None } => tr!(peg_game::pegs_left, pegs),
        })
    }
}

impl BoardType {
    /// The name in the language in use. `Display` gives the English one, which files hold.
    pub fn shown_name(&self) -> String {
        match self {
            Self::French => tr!(built_in_boards::french),
            Self::Wiegleb => tr!(built_in_boards::wiegleb),
            Self::Asymmetric => tr!(built_in_boards::asymmetric),
            Self::English => tr!(built_in_boards::english),
            Self::Diamond => tr!(built_in_boards::diamond),
            Self::Triangle => tr!(built_in_boards::triangle),
        }
        .to_owned()
    }
}

impl Shape {
    /// The name in the language in use. `Display` gives the English one, which files hold.
    pub fn shown_name(&self) -> String {
        match self {
            Self::Square => tr!(built_in_boards::shape_square),
            Self::Triangle => tr!(built_in_boards::shape_triangle),
            Self::Hexagon => tr!(built_in_boards::shape_hexagon),
        }
        .to_owned()
    }
}

impl BuiltIn {
    /// The name in the language in use. `Display` gives the English one, which files hold.
    pub fn shown_name(&self) -> String {
        match *self {
            Self::Type(board) => board.shown_name(),
            Self::Shape(Shape::Square, side) => tr!(built_in_boards::sized_square, side = side.to_string()),
            Self::Shape(Shape::Triangle, side) => tr!(built_in_boards::sized_triangle, side = side.to_string()),
            Self::Shape(Shape::Hexagon, side) => tr!(built_in_boards::sized_hexagon, side = side.to_string()),
        }
    }
}

impl Lattice {
    /// The name of the arrangement in the language in use, as a label. `Display` gives the word that files hold.
    pub fn shown_name(&self) -> String {
        match self {
            Self::Square | Self::Diagonal => tr!(built_in_boards::lattice_square),
            Self::Triangular => tr!(built_in_boards::lattice_triangular),
        }
        .to_owned()
    }
}
