//! How far a player has come along a route.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Company, FIGHTS, Offer, Rank, Route};
use crate::battle::rules::dice::Seeded;
use crate::battle::{Action, ActionError, BorgKind, Class, Hero, Lineup, State, Winner};
use crate::credit::Author;

/// One fight of an expedition, as the heroes meet it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fight {
    pub rank: Rank,
    /// Its place in the expedition, from 1.
    pub number: usize,
    pub lineup: Lineup,
    pub seed: u64,
}

/// A fight that the heroes have left behind.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WonFight {
    /// Its place among the fights that were on offer.
    pub choice: usize,
    pub actions: Vec<(Action, Author)>,
    /// The state in which it ended.
    pub end: State,
}

/// How far an expedition came. The greater of two has more fights won, then more heroes left, then more health.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct ExpeditionScore {
    pub fights_won: usize,
    pub heroes: usize,
    pub health: u32,
}

impl ExpeditionScore {
    /// Whether every fight was won.
    pub fn is_finished(self) -> bool {
        self.fights_won == FIGHTS
    }

    /// Whether some expedition could end in this way.
    pub fn is_possible(self) -> bool {
        let heroes = if self.is_finished() { 1..=Class::ALL.len() } else { 0..=0 };
        self.fights_won <= FIGHTS
            && heroes.contains(&self.heroes)
            && (self.heroes as u32..=self.heroes as u32 * Hero::MAX_HEALTH).contains(&self.health)
    }
}

/// Why an expedition cannot go on in this way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ExpeditionError {
    Chosen,
    NotChosen,
    NotOnOffer,
    NotWon,
    AtTheEnd,
    Action(#[from] ActionError),
}

/// An expedition up to the start of its present fight.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Expedition {
    route: Arc<Route>,
    won: Vec<WonFight>,
    company: Company,
    /// The present fight's place among those on offer, once it is chosen.
    choice: Option<usize>,
}

impl Expedition {
    pub fn new(route: Arc<Route>) -> Self {
        Self { route, won: Vec::new(), company: Company::START, choice: None }
    }

    pub fn route(&self) -> &Arc<Route> {
        &self.route
    }

    /// The fights before the present one.
    pub fn won(&self) -> &[WonFight] {
        &self.won
    }

    /// The heroes at the start of the present fight.
    pub fn company(&self) -> Company {
        self.company
    }

    pub fn choice(&self) -> Option<usize> {
        self.choice
    }

    /// The present fight's place in the expedition, from 1.
    pub fn number(&self) -> usize {
        self.won.len() + 1
    }

    /// The fights on offer at the present stage.
    pub fn offers(&self) -> &[Offer] {
        &self.route.stages()[self.won.len()]
    }

    /// The fight that was chosen, or until then the first on offer.
    pub fn offer(&self) -> &Offer {
        &self.offers()[self.choice.unwrap_or(0)]
    }

    /// The start of [`Self::offer`].
    pub fn fight(&self) -> Fight {
        let offer = self.offer();
        Fight { rank: self.route.rank, number: self.number(), lineup: offer.against(self.company), seed: offer.seed }
    }

    /// Whether the heroes have beaten this kind of Borg in an earlier fight.
    pub fn has_met(&self, kind: BorgKind) -> bool {
        self.won.iter().any(|fight| fight.end.special_kinds().contains(&kind))
    }

    pub fn choose(&mut self, choice: usize) -> Result<(), ExpeditionError> {
        match self.choice {
            Some(_) => return Err(ExpeditionError::Chosen),
            None if choice >= self.offers().len() => return Err(ExpeditionError::NotOnOffer),
            None => self.choice = Some(choice),
        }
        Ok(())
    }

    /// Leaves the present fight behind, which these `actions` must win, and takes its reward.
    pub fn go_on(&mut self, actions: Vec<(Action, Author)>) -> Result<(), ExpeditionError> {
        let choice = self.choice.ok_or(ExpeditionError::NotChosen)?;
        let Fight { lineup, seed, .. } = self.fight();
        let mut end = lineup.start();
        for &(action, _) in &actions {
            end.check(action)?;
            end = end.after(action, Seeded(seed));
        }
        if end.winner() != Some(Winner::Heroes) {
            return Err(ExpeditionError::NotWon);
        }
        if self.number() == FIGHTS {
            return Err(ExpeditionError::AtTheEnd);
        }
        self.company = self.company.after(&end).rewarded(self.offer().reward);
        self.won.push(WonFight { choice, actions, end });
        self.choice = None;
        Ok(())
    }

    /// The expedition's score, if it is over once the present fight stands at `state`.
    pub fn final_score(&self, state: &State) -> Option<ExpeditionScore> {
        let fights_won = match state.winner()? {
            Winner::Heroes if self.number() < FIGHTS => return None,
            Winner::Heroes => FIGHTS,
            Winner::Borg => self.won.len(),
        };
        let company = self.company.after(state);
        Some(ExpeditionScore { fights_won, heroes: company.living().count(), health: company.health() })
    }
}
