//! The questions about an expedition, outside its fights.

use std::rc::Rc;
use std::sync::Arc;

use super::play::PATIENCE;
use crate::analysis::Analysis;
use crate::battle::expedition::players::{BestOffer, best_offer};
use crate::battle::expedition::{Expedition, Rank, Route, scout};
use crate::platform::clock::Deadline;

impl Analysis {
    /// The route of a rank and a seed.
    pub fn route(&self, rank: Rank, seed: u64) -> Option<Rc<Arc<Route>>> {
        self.answers.ask("route", (rank, seed), move |watch| scout(rank, seed, watch).map(Arc::new)).answer
    }

    /// The fight that the computer would take next.
    pub fn best_offer(&self, expedition: &Expedition) -> Option<Rc<BestOffer>> {
        let (offers, company) = (expedition.offers().to_vec(), expedition.company());
        let asked = self.answers.ask("offer", (offers.clone(), company), move |watch| {
            best_offer(&offers, company, &Deadline::within(watch, PATIENCE))
        });
        asked.answer
    }
}
