//! The stars of a peg game, as the window draws them.

use crate::analysis::peg::BoardAnalysis;
use crate::peg::rules::score::{Score, Star, stars};
use crate::session::{Achievement, Board};
use crate::ui::widgets;

/// The stars that a peg game offers, and which of them are earned.
pub type Stars = widgets::Stars<Star>;

impl Stars {
    /// The stars of a finished game.
    pub fn of(board: &Board, analysis: &BoardAnalysis) -> Self {
        let game = &board.game;
        let mut all = stars(Score::of(game), game.start(), analysis.chains.par);
        // The star for par waits until par is settled, so that it is never shown and then taken away.
        for (star, is_earned) in &mut all {
            *is_earned &= *star != Star::Chains || analysis.chains.settled_par.is_some();
        }
        Self { all, helped: board.credit().is_helped() }
    }

    /// The stars of the player's own best game of a puzzle. A lesson has none.
    pub fn of_best(achievement: &Achievement) -> Option<Self> {
        (!achievement.stars.is_empty()).then(|| Self { all: achievement.stars.clone(), helped: false })
    }
}
