//! An expedition as a file keeps it. The whole route is written out, so that opening it needs no search.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::turn::{MOST_TURNS, TurnFile};
use crate::battle::expedition::{Expedition, FIGHTS, Offer, Rank, Reward, Route, WonFight};
use crate::battle::{BorgKind, ListedBorg, Rolls, Span};
use crate::save::Fault;
use crate::save::format::authors::AuthorRuns;
use crate::save::format::json::{Capped, Text};
use crate::words::tr;

#[derive(Serialize, Deserialize)]
pub(super) struct ExpeditionFile {
    rank: Rank,
    seed: Text<u64>,
    stages: Capped<Capped<OfferFile, 2>, FIGHTS>,
    won: Capped<WonFile, FIGHTS>,
    /// The present fight's place among those of its stage, from 0, once it is chosen.
    #[serde(skip_serializing_if = "Option::is_none")]
    choice: Option<usize>,
}

#[derive(Serialize, Deserialize)]
struct OfferFile {
    borg: Capped<Text<ListedBorg>, { BorgKind::MAX_BORG }>,
    damage: Text<Span>,
    seed: Text<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reward: Option<Reward>,
}

/// A fight that is won. Its seed gives the rolls.
#[derive(Serialize, Deserialize)]
struct WonFile {
    choice: usize,
    turns: Capped<TurnFile, MOST_TURNS>,
    #[serde(default, skip_serializing_if = "AuthorRuns::is_empty")]
    authors: AuthorRuns,
}

impl ExpeditionFile {
    pub fn of(expedition: &Expedition) -> Self {
        let route = expedition.route();
        Self {
            rank: route.rank,
            seed: Text(route.seed),
            stages: route.stages().iter().map(|offers| offers.iter().map(OfferFile::of).collect()).collect(),
            won: expedition.won().iter().map(WonFile::of).collect(),
            choice: expedition.choice(),
        }
    }

    pub fn replay(self) -> Result<Expedition, Fault> {
        let offers = |stage: Capped<OfferFile, 2>| stage.0.into_iter().map(OfferFile::offer).collect();
        let stages = self.stages.0.into_iter().map(offers).collect::<Result<_, _>>()?;
        let route = Route::new(self.rank, self.seed.0, stages).map_err(Fault::content)?;
        let mut expedition = Expedition::new(Arc::new(route));
        for (fight, number) in self.won.0.into_iter().zip(1..) {
            fight.replay(&mut expedition).map_err(|fault| Fault::at(tr!(file_faults::place_fight, number), fault))?;
        }
        if let Some(choice) = self.choice {
            expedition.choose(choice).map_err(Fault::content)?;
        }
        Ok(expedition)
    }
}

impl OfferFile {
    fn of(offer: &Offer) -> Self {
        let borg = offer.borg().into_iter().map(Text).collect();
        Self { borg, damage: Text(offer.hit()), seed: Text(offer.seed), reward: offer.reward }
    }

    fn offer(self) -> Result<Offer, Fault> {
        let borg: Vec<ListedBorg> = self.borg.0.into_iter().map(|borg| borg.0).collect();
        Offer::new(&borg, self.damage.0, self.seed.0, self.reward).map_err(Fault::content)
    }
}

impl WonFile {
    fn of(fight: &WonFight) -> Self {
        Self {
            choice: fight.choice,
            turns: fight.actions.iter().map(|&(action, _)| TurnFile::of(action, &Rolls::default())).collect(),
            authors: AuthorRuns::of(fight.actions.iter().map(|&(_, author)| author)),
        }
    }

    fn replay(self, expedition: &mut Expedition) -> Result<(), Fault> {
        let actions = self.turns.0.iter().map(TurnFile::action).collect::<Result<Vec<_>, _>>()?;
        expedition.choose(self.choice).map_err(Fault::content)?;
        expedition.go_on(actions.into_iter().zip(self.authors.read()).collect()).map_err(Fault::content)
    }
}
