//! One turn of a battle, as a file keeps it.

use serde::{Deserialize, Serialize};

use crate::battle::{Action, BorgId, Class, Deed, Encounter, Rolls};
use crate::save::Fault;
use crate::save::format::json::Capped;
use crate::words::tr;

/// Far more than a battle can last: the Borg take a point of health every round.
pub(super) const MOST_TURNS: usize = 10_000;

#[derive(Serialize, Deserialize)]
pub(super) struct TurnFile {
    hero: Class,
    action: Deed,
    #[serde(skip_serializing_if = "Option::is_none")]
    target: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    roll: Option<u32>,
    #[serde(default, skip_serializing_if = "Capped::is_empty")]
    hits: Capped<HitFile, { Encounter::MAX_BORG }>,
}

#[derive(Serialize, Deserialize)]
struct HitFile {
    on: Class,
    roll: u32,
}

impl TurnFile {
    pub fn of(action: Action, rolls: &Rolls) -> Self {
        Self {
            hero: action.hero(),
            action: action.deed(),
            target: action.target().map(BorgId::number),
            roll: rolls.hero,
            hits: rolls.hits.iter().map(|&(on, roll)| HitFile { on, roll }).collect(),
        }
    }

    pub fn action(&self) -> Result<Action, Fault> {
        let action = match (self.action, self.target.map(BorgId::from_number)) {
            (deed, _) if deed != Deed::Attack && deed != self.hero.special() => {
                Err(tr!(file_faults::deed_of_another, hero = self.hero.to_string(), deed = deed.to_string()))
            }
            (Deed::Heal, None) => Ok(Action::Heal),
            (Deed::Heal, Some(_)) => Err(tr!(file_faults::heal_with_target).to_owned()),
            (Deed::Attack, Some(Some(target))) => Ok(Action::Attack(self.hero, target)),
            (_, Some(Some(target))) => Ok(Action::special(self.hero, target)),
            (deed, _) => Err(tr!(file_faults::target_missing, deed = deed.to_string())),
        };
        action.map_err(Fault::content)
    }

    pub fn rolls(&self) -> Rolls {
        Rolls { hero: self.roll, hits: self.hits.0.iter().map(|hit| (hit.on, hit.roll)).collect() }
    }
}
