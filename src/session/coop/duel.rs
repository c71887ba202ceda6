//! The actions of Play a thief.

use crate::Random;
use crate::coop::duel::{Match, Opponent, Player, TouchError};
use crate::coop::{Chicken, GoodChickens};
use crate::session::refusal::Applied;
use crate::session::{Open, Session, SessionEvent};

/// A change to the match in Play a thief. Each seed fixes what is left to chance.
#[derive(Clone, Copy, Debug)]
pub enum DuelAction {
    /// A person's thief touches this chicken.
    Touch(Chicken),
    /// The computer moves, if it is the computer's turn.
    Step { seed: u64 },
    /// Shows or hides the chances of each touch. Showing them during a game counts as help.
    ShowChances(bool),
    /// Starts the next game, if the present one is over. After a match's last, that starts another match.
    NextGame { seed: u64 },
    /// Starts a new match, unless a game is under way, which would be lost.
    NewMatch { opponent: Opponent, seed: u64 },
}

impl Session {
    pub(in crate::session) fn apply_to_duel(&mut self, action: DuelAction) -> Applied {
        let hidden = |seed| GoodChickens::random(&mut Random::new(seed));
        match action {
            DuelAction::Touch(_) if self.duel.computer_to_move().is_some() => {
                return Err(TouchError::ComputersTurn.into());
            }
            DuelAction::Touch(chicken) => return self.touch(chicken),
            DuelAction::Step { seed } => {
                let level = self.duel.computer_to_move();
                if let Some(chicken) =
                    level.and_then(|level| level.choose(self.duel.game.clues(), &mut Random::new(seed)))
                {
                    return self.touch(chicken);
                }
            }
            DuelAction::ShowChances(is_on) if is_on != self.duel.is_lantern_lit => {
                let duel = self.duel.edit();
                duel.is_lantern_lit = is_on;
                duel.is_helped |= is_on && duel.winner().is_none();
            }
            DuelAction::NextGame { seed } if self.duel.winner().is_some() => {
                self.duel = Open::new(self.duel.next(hidden(seed)))
            }
            DuelAction::NewMatch { opponent, seed } if !self.duel.is_under_way() => {
                self.duel = Open::new(Match::new(opponent, hidden(seed)));
            }
            DuelAction::ShowChances(_) | DuelAction::NextGame { .. } | DuelAction::NewMatch { .. } => {}
        }
        Ok(Vec::new())
    }

    fn touch(&mut self, chicken: Chicken) -> Applied {
        self.duel.game.clues().check(chicken)?;
        self.duel.edit().game.touch(chicken)?;
        if let (Opponent::Computer(level), Some(winner)) = (self.duel.opponent, self.duel.winner()) {
            self.records.edit().duels.count(&self.run, level, winner == Player::You, self.duel.credit());
        }
        Ok(vec![SessionEvent::ChickenTouched])
    }
}
