use crate::session::{Place, Snapshot};

/// Why a file is being chosen. It is fixed when the player asks, since they may play on meanwhile.
#[derive(Clone)]
pub enum Purpose {
    Open(Place),
    Save(Snapshot),
}
