//! What a goal asks for, in the words that the window and the terminal both use.

use super::rules::goal::{BestFinish, Goal};
use super::solver::Target;
use super::write_holes;
use crate::words::counted;

impl Goal {
    /// The goal's holes in a line, such as `Goal hole: D4`.
    pub fn label(&self) -> Option<String> {
        match self {
            Self::BestFinish => None,
            Self::Hole(hole) => Some(format!("Goal hole: {hole}")),
            Self::Pattern(holes) => Some(format!("Goal pattern: {}", write_holes(holes))),
        }
    }

    /// How to play toward the goal, for somebody who has not played before.
    pub fn how_to_play(&self) -> &'static str {
        match self {
            Self::BestFinish | Self::Hole(_) => {
                "Click or drag a peg over a neighbour into the empty hole beyond. Leave as few pegs as you can."
            }
            Self::Pattern(_) => "Jump pegs over their neighbours until they stand on exactly the pale tiles.",
        }
    }

    /// What the player should leave on the board, as far as the start's best finish is known.
    pub fn instruction(&self, best: BestFinish, aim: Option<Target>) -> String {
        match (self, best) {
            (Self::Pattern(_), _) => "Leave pegs on the pale tiles, and nowhere else.".to_owned(),
            (Self::Hole(goal), _) if aim.is_some() => format!("A win is one peg in {goal}."),
            (Self::Hole(goal), BestFinish::Proven(1)) => format!("Leave 1 peg, ideally on the pale tile, {goal}."),
            (_, BestFinish::Proven(pegs @ 2..)) => format!("Leave {}, the best finish here.", counted(pegs, "peg")),
            (_, BestFinish::Proven(pegs)) => format!("Leave {}.", counted(pegs, "peg")),
            (_, BestFinish::AtMost(pegs)) => format!("Leave {} or fewer.", counted(pegs, "peg")),
            (_, BestFinish::Unknown) => "Leave as few pegs as you can.".to_owned(),
        }
    }
}
