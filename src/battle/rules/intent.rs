//! What a Borg is about to do, which open dice show.

use crate::battle::{BorgId, Class};

/// The blow that a Borg is about to deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Intent {
    pub borg: BorgId,
    /// The hero at whom it aims, and whom it hits unless somebody dies first.
    pub victim: Class,
    pub damage: u32,
    /// Whether the blow would kill that hero even if the earlier fatal ones were stopped. So the hero is saved only once
    /// every such blow is.
    pub is_fatal: bool,
    /// The other hero on whom the blow would fall, because of a death earlier in the round.
    pub turned_to: Option<Class>,
}
