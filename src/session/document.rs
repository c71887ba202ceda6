//! The kinds of game that a save file can hold.

use std::sync::Arc;

use super::{Board, ProblemSet, Tab};
use crate::battle::Battle;
use crate::coop::GoodChickens;

/// What one save file holds. Prints as a short description.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Document {
    Coop(Arc<Vec<GoodChickens>>),
    Battle(Arc<Battle>),
    Peg(Arc<Board>),
    Table(Vec<Arc<Board>>),
    Set(Arc<ProblemSet>),
}

impl Document {
    /// The tab that shows the document.
    pub fn tab(&self) -> Tab {
        match self {
            Self::Coop(_) => Tab::Coop,
            Self::Battle(_) => Tab::Battle,
            Self::Peg(_) | Self::Table(_) | Self::Set(_) => Tab::Pegs,
        }
    }

    /// Whether both documents hold the same kind of game.
    pub fn is_same_kind(&self, other: &Self) -> bool {
        std::mem::discriminant(self) == std::mem::discriminant(other)
    }

    /// Whether the document is a single game that has been played to its end.
    pub fn is_over(&self) -> bool {
        match self {
            Self::Battle(battle) => battle.is_over(),
            Self::Peg(board) => board.game.is_over(),
            Self::Coop(_) | Self::Table(_) | Self::Set(_) => false,
        }
    }

    /// The boards of a table, each by itself, or else the document alone.
    pub fn single_games(&self) -> Vec<Self> {
        match self {
            Self::Table(boards) => boards.iter().cloned().map(Self::Peg).collect(),
            Self::Coop(_) | Self::Battle(_) | Self::Peg(_) | Self::Set(_) => vec![self.clone()],
        }
    }

    /// Whether both are single games, and `other` has all the work that is in this one.
    pub fn is_within(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Coop(games), Self::Coop(others)) => others.starts_with(games),
            (Self::Battle(battle), Self::Battle(other)) => battle.is_within(other),
            (Self::Peg(board), Self::Peg(other)) => board.is_within(other),
            (Self::Set(set), Self::Set(other)) => set == other,
            _ => false,
        }
    }

    /// Whether the document holds none of the player's work.
    pub fn is_untouched(&self) -> bool {
        match self {
            Self::Coop(games) => games.is_empty(),
            Self::Battle(battle) => battle.is_untouched(),
            Self::Peg(board) => board.is_untouched(),
            Self::Table(boards) => boards.iter().all(|board| board.is_untouched()),
            Self::Set(_) => false,
        }
    }
}
