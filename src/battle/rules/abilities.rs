//! What the Borg of a battle can do that drones cannot.

use super::{BorgId, BorgKind, Class};

/// The kind of each Borg in a battle that has any but drones, and what its adapters have learnt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(in crate::battle) struct Abilities {
    kinds: [BorgKind; BorgKind::MAX_BORG],
    adapted_to: [Option<Class>; BorgKind::MAX_BORG],
}

impl Abilities {
    /// The kinds at the start of a battle. There are none if all are drones.
    pub fn of(listed: &[BorgKind]) -> Option<Self> {
        let kinds = std::array::from_fn(|index| listed.get(index).copied().unwrap_or_default());
        let has_any = kinds.iter().any(|&kind| kind != BorgKind::Drone);
        has_any.then_some(Self { kinds, adapted_to: [None; BorgKind::MAX_BORG] })
    }

    #[inline]
    pub fn kind(&self, borg: BorgId) -> BorgKind {
        self.kinds.get(borg.index()).copied().unwrap_or_default()
    }

    #[inline]
    pub fn adapted_to(&self, borg: BorgId) -> Option<Class> {
        self.adapted_to.get(borg.index()).copied().flatten()
    }

    /// Notes the hero from whom `borg` takes nothing from now on, if it is an adapter.
    pub fn adapt(&mut self, borg: BorgId, hero: Option<Class>) {
        if self.kind(borg) == BorgKind::Adapter {
            self.adapted_to[borg.index()] = hero;
        }
    }
}
