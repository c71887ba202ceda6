//! Play a thief: the players, the story of a game and the score of a match.

use std::fmt;

use crate::coop::duel::{Level, Match, Opponent, Player, TouchError};
use crate::coop::{Reason, Touch, TouchResult};
use crate::words::tr;

impl Match {
    /// What a player is called.
    pub fn name(&self, player: Player) -> &'static str {
        match (self.opponent, player) {
            (Opponent::Computer(_), Player::You) => tr!(coop_duel::name_you),
            (Opponent::Computer(_), Player::Opponent) => tr!(coop_duel::name_computer),
            (Opponent::Friend, Player::You) => tr!(coop_duel::name_first),
            (Opponent::Friend, Player::Opponent) => tr!(coop_duel::name_second),
        }
    }

    /// Whether sentences speak to this player, and so have no use for a name.
    pub fn is_called_you(&self, player: Player) -> bool {
        player == Player::You && self.opponent != Opponent::Friend
    }

    /// Each touch of the present game, in words.
    pub fn story(&self) -> Vec<String> {
        let words = |(touch, beside): (Touch, _)| {
            let player = self.player(touch.thief);
            let (name, chicken) = (self.name(player), touch.chicken);
            let deed = match (touch.result, self.is_called_you(player)) {
                (TouchResult::Stolen, true) => tr!(coop_duel::you_stole, chicken),
                (TouchResult::Stolen, false) => tr!(coop_duel::other_stole, name, chicken),
                (TouchResult::Pecked, true) => tr!(coop_duel::you_were_pecked, chicken),
                (TouchResult::Pecked, false) => tr!(coop_duel::other_was_pecked, name, chicken),
            };
            let clue = match beside {
                0 => tr!(coop_duel::clue_none),
                1 => tr!(coop_duel::clue_one),
                _ => tr!(coop_duel::clue_both),
            };
            format!("{deed} {clue}")
        };
        self.game.clues().revealed().map(words).collect()
    }

    /// Who won the present game and how, in words, once it is over.
    pub fn result(&self) -> Option<String> {
        let outcome = self.game.clues().outcome()?;
        let [winner, loser] = [outcome.winner, outcome.winner.other()].map(|side| self.player(side));
        Some(match outcome.reason {
            Reason::Chickens if self.is_called_you(winner) => tr!(coop_duel::you_won_by_chickens).to_owned(),
            Reason::Chickens => tr!(coop_duel::other_won_by_chickens, winner = self.name(winner)),
            Reason::Death if self.is_called_you(winner) => tr!(coop_duel::computer_died).to_owned(),
            Reason::Death if self.is_called_you(loser) => tr!(coop_duel::you_died).to_owned(),
            Reason::Death => tr!(coop_duel::friend_died, loser = self.name(loser), winner = self.name(winner)),
        })
    }

    /// The score of the match in words, such as `You lead by 2 to 1`.
    pub fn score(&self) -> String {
        let [yours, theirs] = self.wins();
        let Some(leader) = self.leader() else { return tr!(coop_duel::score_level, wins = yours) };
        let (name, more, fewer) = (self.name(leader), yours.max(theirs), yours.min(theirs));
        match (self.champion(), self.is_called_you(leader)) {
            (Some(_), true) => tr!(coop_duel::score_you_won, more, fewer),
            (Some(_), false) => tr!(coop_duel::score_other_won, name, more, fewer),
            (None, true) => tr!(coop_duel::score_you_lead, more, fewer),
            (None, false) => tr!(coop_duel::score_other_leads, name, more, fewer),
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Random => tr!(coop_duel::level_easy),
            Self::Likeliest => tr!(coop_duel::level_hard),
            Self::Perfect => tr!(coop_duel::level_perfect),
        })
    }
}

impl fmt::Display for TouchError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Over => tr!(coop_duel::refused_over).to_owned(),
            Self::Touched(chicken) => tr!(coop_duel::refused_touched, chicken),
            Self::ComputersTurn => tr!(coop_duel::refused_turn).to_owned(),
        })
    }
}
