//! A match, which the first to win three games takes. Going first is an edge, so the players take turns at it.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::{Duel, Level};
use crate::coop::{GoodChickens, Side};
use crate::credit::{Author, Credit};

/// Whom the player plays against.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Opponent {
    Computer(Level),
    /// Another person, at the same screen.
    Friend,
}

impl Default for Opponent {
    fn default() -> Self {
        Self::Computer(Level::Random)
    }
}

/// One side of a match, whichever thief it plays in the present game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    You,
    Opponent,
}

/// A run of games against one opponent.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match {
    pub opponent: Opponent,
    /// Each [`Player`]'s wins in the games before the present one.
    pub earlier_wins: [u32; 2],
    /// The present game.
    pub game: Duel,
    /// Whether the chances of each touch are on show.
    pub is_lantern_lit: bool,
    /// Whether the chances have been shown during this game.
    pub is_helped: bool,
}

impl Match {
    /// The games that win a match.
    pub const WINS: u32 = 3;

    pub fn new(opponent: Opponent, good: GoodChickens) -> Self {
        Self { opponent, earlier_wins: [0; 2], game: Duel::new(good), is_lantern_lit: false, is_helped: false }
    }

    /// Whether a result of the present game would be the player's own. Only the player makes the player's touches.
    pub fn credit(&self) -> Credit {
        Credit::of([Author::Player], self.is_helped)
    }

    /// Whether nothing has been played or chosen.
    pub fn is_untouched(&self) -> bool {
        *self == Self::new(Opponent::default(), self.game.good())
    }

    /// The player who touches first or second in the present game.
    pub fn player(&self, side: Side) -> Player {
        let you_start = self.earlier_wins[0] % 2 == self.earlier_wins[1] % 2;
        if you_start == (side == Side::First) { Player::You } else { Player::Opponent }
    }

    /// The player who has won more games.
    pub(crate) fn leader(&self) -> Option<Player> {
        let [yours, theirs] = self.wins();
        match yours.cmp(&theirs) {
            Ordering::Equal => None,
            Ordering::Greater => Some(Player::You),
            Ordering::Less => Some(Player::Opponent),
        }
    }

    /// The winner of the match, once the present game has ended it. An autosave may hold a match that is past three
    /// wins, and that ends with the first game after which somebody leads.
    pub fn champion(&self) -> Option<Player> {
        self.winner().and(self.leader()).filter(|&leader| self.wins()[leader as usize] >= Self::WINS)
    }

    /// The level at which the computer plays this thief, if it does.
    pub fn computer(&self, side: Side) -> Option<Level> {
        match (self.opponent, self.player(side)) {
            (Opponent::Computer(level), Player::Opponent) => Some(level),
            _ => None,
        }
    }

    /// The computer's level, if the game is not over and it is the computer's turn.
    pub fn computer_to_move(&self) -> Option<Level> {
        if self.winner().is_some() {
            return None;
        }
        self.computer(self.game.clues().to_move())
    }

    /// The winner of the present game, once it is over.
    pub fn winner(&self) -> Option<Player> {
        self.game.clues().outcome().map(|outcome| self.player(outcome.winner))
    }

    /// Each [`Player`]'s wins, the present game included.
    pub fn wins(&self) -> [u32; 2] {
        let wins = |player| self.earlier_wins[player as usize].saturating_add(u32::from(self.winner() == Some(player)));
        [Player::You, Player::Opponent].map(wins)
    }

    /// Whether a person has made a touch in a game that is not over.
    pub fn is_under_way(&self) -> bool {
        self.winner().is_none() && self.game.clues().touches().iter().any(|touch| self.computer(touch.thief).is_none())
    }

    /// The match with a new game in place of the present one, which must be over. A new match follows one that has ended.
    pub fn next(&self, good: GoodChickens) -> Self {
        let earlier_wins = if self.champion().is_some() { [0; 2] } else { self.wins() };
        Self { earlier_wins, game: Duel::new(good), is_helped: self.is_lantern_lit, ..*self }
    }
}
