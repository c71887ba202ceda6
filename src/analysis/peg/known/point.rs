//! A point of a game, as the solver's threads are given it.

use std::sync::Arc;

use crate::peg::{Hole, Jump, PegSolitaire, Position};

/// A point of a game that can be handed to another thread.
#[derive(Clone, Debug)]
pub struct GamePoint {
    /// The position before the game's first move.
    pub start: Arc<Position>,
    /// The moves that lead from the start to this point.
    pub moves: Vec<Jump>,
}

impl GamePoint {
    /// The present point of `game`.
    pub fn of(game: &PegSolitaire) -> Self {
        Self { start: game.shared_start(), moves: game.moves().to_vec() }
    }

    /// The point before the first move of a game from `start`.
    pub fn at_start(start: Arc<Position>) -> Self {
        Self { start, moves: Vec::new() }
    }

    /// An earlier point of the same game.
    pub fn after(&self, played: usize) -> Self {
        Self { start: Arc::clone(&self.start), moves: self.moves[..played].to_vec() }
    }

    /// Where the last jump landed.
    pub fn in_hand(&self) -> Option<Hole> {
        self.moves.last().map(|jump| jump.to)
    }

    /// The position after the first `played` moves.
    pub fn position_after(&self, played: usize) -> Position {
        self.start.after_line(&self.moves[..played])
    }

    /// The position at this point.
    pub fn position(&self) -> Position {
        self.position_after(self.moves.len())
    }
}
