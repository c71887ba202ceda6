//! What winning a fight gives.

use serde::{Deserialize, Serialize};

use crate::battle::{Class, Hero, Member};

/// What the heroes get after a fight. Prints as its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Reward {
    /// Each living hero gains health.
    Rest,
    /// Each living hero gains skill points.
    Focus,
    /// This hero's attack rolls rise by one for good.
    Edge(Class),
    /// The dead return, and no hero is left with less health than they have.
    Revive,
}

impl Reward {
    pub(crate) const REST_HEALTH: u32 = 15;
    pub(crate) const FOCUS_POINTS: u32 = 1;
    pub(crate) const REVIVED_HEALTH: u32 = 40;

    /// A hero after the reward. One with no health is dead.
    pub(super) fn given_to(self, member: Member) -> Member {
        let Member { hero, health, points, edge } = member;
        match self {
            Self::Revive => Member { health: health.max(Self::REVIVED_HEALTH), ..member },
            Self::Edge(chosen) if chosen == hero => Member { edge: Member::MAX_EDGE.min(edge + 1), ..member },
            Self::Rest if health > 0 => Member { health: Hero::MAX_HEALTH.min(health + Self::REST_HEALTH), ..member },
            Self::Focus if health > 0 => {
                Member { points: hero.max_points().min(points + Self::FOCUS_POINTS), ..member }
            }
            Self::Rest | Self::Focus | Self::Edge(_) => member,
        }
    }
}
