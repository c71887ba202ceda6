//! How a finished game went.

use super::goal::Goal;
use crate::peg::PegSolitaire;
use crate::peg::solver::Target;

/// The result of a game that is over. Prints as a clause, such as `Won: 1 peg left`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameResult {
    /// The start allowed no jump, so there was no game to win or lose.
    NoJump,
    /// The pegs stand in the goal pattern.
    Pattern,
    /// One peg stands in the goal hole.
    InGoal,
    /// The game left the fewest pegs that its start allows.
    BestFinish { pegs: usize },
    /// One peg is left outside the goal hole, although the player asked that only the goal hole should win.
    MissedGoal,
    /// No jump is left, and the pegs are not in the goal pattern.
    MissedPattern { pegs: usize },
    /// More pegs are left than the best finish has, or than one where the best finish is not proven.
    PegsLeft { pegs: usize, best_finish: Option<usize> },
}

impl GameResult {
    /// Judges a game that is over. `best_finish` is the fewest pegs that its start allows, where that is proven,
    /// and `aim` is what alone counts as a win.
    pub fn of(game: &PegSolitaire, best_finish: Option<usize>, aim: Option<Target>) -> Self {
        let pegs = game.pegs();
        match game.start().goal() {
            _ if game.moves().is_empty() => Self::NoJump,
            Goal::Pattern(_) if game.is_perfect() => Self::Pattern,
            Goal::Pattern(_) => Self::MissedPattern { pegs },
            Goal::Hole(_) if game.is_perfect() => Self::InGoal,
            Goal::Hole(_) if aim.is_some() && pegs == 1 => Self::MissedGoal,
            Goal::Hole(_) if aim.is_some() => Self::PegsLeft { pegs, best_finish: None },
            _ if pegs <= best_finish.unwrap_or(1) => Self::BestFinish { pegs },
            _ => Self::PegsLeft { pegs, best_finish },
        }
    }

    pub fn is_win(self) -> bool {
        matches!(self, Self::Pattern | Self::InGoal | Self::BestFinish { .. })
    }
}
