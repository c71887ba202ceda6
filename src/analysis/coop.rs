//! The questions about the coop.

use std::rc::Rc;

use super::Analysis;
use crate::coop::duel::{Match, Prospect, Regret, costliest_touch, prospects};
use crate::coop::{GoodChickens, Side, Tally};
use crate::session::Open;

impl Analysis {
    /// How the raids of a list have ended.
    pub fn tally(&self, raids: &Open<Vec<GoodChickens>>) -> Option<Tally> {
        let games = raids.share();
        self.answers
            .ask("tally", raids.revision(), move |_| Some(Tally::of(games.iter().copied())))
            .answer
            .as_deref()
            .copied()
    }

    /// The chances of each touch that can be made now.
    pub fn prospects(&self, duel: &Open<Match>) -> Option<Rc<Vec<Prospect>>> {
        let shared = duel.share();
        self.answers.ask("chances", duel.revision(), move |_| Some(prospects(shared.game.clues()))).answer
    }

    /// The costliest touch that a person made in a finished game, if any cost anything.
    pub fn regret(&self, duel: &Open<Match>) -> Option<Rc<Option<Regret>>> {
        let people: Vec<Side> = Side::BOTH.into_iter().filter(|&side| duel.computer(side).is_none()).collect();
        let shared = duel.share();
        self.answers
            .ask("costliest touch", duel.revision(), move |_| Some(costliest_touch(&shared.game, &people)))
            .answer
    }
}
