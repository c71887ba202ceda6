//! A match of Play a thief, as the autosave keeps it.

use serde::{Deserialize, Serialize};

use super::json::Text;
use crate::coop::duel::{Duel, Match, Opponent};
use crate::coop::{Chicken, GoodChickens, InputError};
use crate::save::Fault;

#[derive(Serialize, Deserialize)]
pub(super) struct DuelFile {
    opponent: Opponent,
    earlier_wins: [u32; 2],
    good: Text<GoodChickens>,
    /// The chickens' letters, in order.
    touches: String,
    lantern: bool,
    helped: bool,
}

impl DuelFile {
    pub fn of(duel: &Match) -> Self {
        Self {
            opponent: duel.opponent,
            earlier_wins: duel.earlier_wins,
            good: Text(duel.game.good()),
            touches: duel.game.clues().touches().iter().map(|touch| touch.chicken.letter()).collect(),
            lantern: duel.is_lantern_lit,
            helped: duel.is_helped,
        }
    }

    pub fn replay(self) -> Result<Match, Fault> {
        let Self { opponent, earlier_wins, good, touches, lantern, helped } = self;
        let mut game = Duel::new(good.0);
        for letter in touches.chars() {
            let chicken = Chicken::from_letter(letter).ok_or_else(|| Fault::content(InputError::Outside(letter)))?;
            game.touch(chicken).map_err(Fault::content)?;
        }
        Ok(Match { opponent, earlier_wins, game, is_lantern_lit: lantern, is_helped: helped })
    }
}
