//! The one store of what is known. Boards with the same start share it, and it outlives a restart of the game.

use std::sync::Arc;

use crate::analysis::peg::Knowledge;
use crate::peg::Position;

/// Names one start in the store.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StartId(u64);

#[derive(Default)]
pub struct Store {
    /// Each start with its knowledge, the least recently opened first.
    starts: Vec<(StartId, Arc<Position>, Knowledge)>,
    next_id: u64,
}

impl Store {
    /// Finds a start in the store, or adds it.
    pub fn open(&mut self, start: Arc<Position>) -> StartId {
        let entry = match self.starts.iter().position(|(_, known, _)| *known == start) {
            Some(index) => self.starts.remove(index),
            None => {
                self.next_id += 1;
                let knowledge = Knowledge::shipped_for(&start);
                (StartId(self.next_id), start, knowledge)
            }
        };
        let id = entry.0;
        self.starts.push(entry);
        id
    }

    pub fn get(&mut self, id: StartId) -> Option<&mut Knowledge> {
        self.starts.iter_mut().find(|entry| entry.0 == id).map(|entry| &mut entry.2)
    }

    /// Forgets the starts that are not in use, but for the latest few small ones.
    pub fn forget_unused(&mut self, in_use: &[StartId]) {
        const MOST_STARTS: usize = 64;
        const MOST_HOLES: usize = 2000;
        self.starts.retain(|(id, start, _)| in_use.contains(id) || start.holes() <= MOST_HOLES);
        while self.starts.len() > MOST_STARTS
            && let Some(index) = self.starts.iter().position(|entry| !in_use.contains(&entry.0))
        {
            self.starts.remove(index);
        }
    }

    /// Drops tablebases until the rest fit their memory: first those of other starts than `coached`, then the oldest.
    /// With no board coached, all of them go.
    pub fn trim_tablebases(&mut self, coached: Option<StartId>) {
        const MOST_BYTES: usize = 120 << 20;
        const MOST_TABLEBASES: usize = 16;
        loop {
            let all = || self.starts.iter().flat_map(|entry| &entry.2.tablebases);
            let count = all().count();
            let bytes: usize = all().map(|tablebase| tablebase.bytes()).sum();
            if coached.is_some() && (count <= 1 || (count <= MOST_TABLEBASES && bytes <= MOST_BYTES)) {
                return;
            }
            let holders = self.starts.iter_mut().filter(|entry| !entry.2.tablebases.is_empty());
            let Some((_, _, knowledge)) = holders.min_by_key(|entry| Some(entry.0) == coached) else { return };
            knowledge.tablebases.remove(0);
        }
    }
}
