//! Every fight that an expedition offers.

use super::{Company, Rank, Reward};
use crate::battle::{BorgKind, Lineup, LineupError, ListedBorg, Party, Span};

/// The number of fights in an expedition.
pub const FIGHTS: usize = 7;

/// A fight that may be chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Offer {
    /// The Borg. Its party only holds the place of the heroes who come.
    lineup: Lineup,
    /// The seed of the fight's open dice.
    pub seed: u64,
    /// The last fight has none.
    pub reward: Option<Reward>,
}

impl Offer {
    pub fn new(borg: &[ListedBorg], hit: Span, seed: u64, reward: Option<Reward>) -> Result<Self, LineupError> {
        Ok(Self { lineup: Lineup::of(Party::FULL, borg, hit)?, seed, reward })
    }

    pub fn borg(&self) -> Vec<ListedBorg> {
        self.lineup.borg()
    }

    pub fn hit(&self) -> Span {
        self.lineup.encounter().hit()
    }

    /// The kinds of Borg in the fight but for drones, each once.
    pub fn kinds(&self) -> Vec<BorgKind> {
        self.lineup.start().special_kinds()
    }

    /// The start of the fight for the living heroes of `company`.
    pub fn against(&self, company: Company) -> Lineup {
        company.party().map_or(self.lineup, |party| self.lineup.with_party(party))
    }
}

/// The two fights on offer at each of six stages, and the one at the last.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    pub rank: Rank,
    pub seed: u64,
    stages: Vec<Vec<Offer>>,
}

/// Some stages that are not a route.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub struct RouteError;

impl Route {
    pub fn new(rank: Rank, seed: u64, stages: Vec<Vec<Offer>>) -> Result<Self, RouteError> {
        let has_its_shape = stages.iter().map(Vec::len).eq((1..=FIGHTS).map(offers_at));
        if has_its_shape { Ok(Self { rank, seed, stages }) } else { Err(RouteError) }
    }

    /// The fights on offer at each stage.
    pub fn stages(&self) -> &[Vec<Offer>] {
        &self.stages
    }
}

/// The number of fights to choose from for the fight with this number.
pub(super) fn offers_at(number: usize) -> usize {
    if number == FIGHTS { 1 } else { 2 }
}
