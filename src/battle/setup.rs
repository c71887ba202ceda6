//! All that a battle starts from, but for its dice.

use std::fmt;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::rules::dice::Seeded;
use super::{DailyBattle, Encounter, Lineup, LineupError, Mission, Party, Preset, State};
use crate::Random;
use crate::words::long_date;

/// The heroes and the Borg of a battle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setup {
    /// A battle in which the dice give the Borg their health.
    Rolled(Encounter, Party),
    /// A mission, which fixes the party and each Borg's health.
    Mission(&'static Mission),
    /// The battle of one date.
    Daily(DailyBattle),
    /// A battle of the player's own, in which each Borg's health is fixed.
    Designed(Lineup, Visibility),
}

/// Whether the player sees the coming rolls.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Visibility {
    /// The rolls are a surprise, as in the assignment.
    Hidden,
    /// Every roll is on show before it is used.
    Open,
}

impl From<Encounter> for Setup {
    fn from(encounter: Encounter) -> Self {
        Self::Rolled(encounter, Party::FULL)
    }
}

impl Setup {
    /// The number of Borg, their health and their hits.
    pub fn encounter(self) -> Encounter {
        match self {
            Self::Rolled(encounter, _) => encounter,
            Self::Mission(&Mission { lineup, .. })
            | Self::Daily(DailyBattle { lineup, .. })
            | Self::Designed(lineup, _) => lineup.encounter(),
        }
    }

    /// The heroes who take part.
    pub fn party(self) -> Party {
        match self {
            Self::Rolled(_, party) => party,
            Self::Mission(&Mission { lineup, .. })
            | Self::Daily(DailyBattle { lineup, .. })
            | Self::Designed(lineup, _) => lineup.party(),
        }
    }

    /// The seed that a mission or a daily battle has of its own.
    pub fn own_seed(self) -> Option<u64> {
        match self {
            Self::Mission(&Mission { seed, .. }) | Self::Daily(DailyBattle { seed, .. }) => Some(seed),
            Self::Rolled(..) | Self::Designed(..) => None,
        }
    }

    /// The setup's own seed, or else a fresh one on each call.
    pub fn usual_seed(self) -> u64 {
        self.own_seed().unwrap_or_else(Random::fresh_seed)
    }

    /// The fewest rounds in which the setup's own seed allows a win with no death.
    pub fn fewest_rounds(self) -> Option<u32> {
        match self {
            Self::Mission(mission) => Some(mission.fewest_rounds),
            Self::Daily(daily) => Some(daily.par_rounds),
            Self::Rolled(..) | Self::Designed(..) => None,
        }
    }

    /// The date, if the battle is a daily one.
    pub fn date(self) -> Option<Date> {
        if let Self::Daily(daily) = self { Some(daily.date) } else { None }
    }

    /// The mission, if the battle is one.
    pub fn mission(self) -> Option<&'static Mission> {
        if let Self::Mission(mission) = self { Some(mission) } else { None }
    }

    /// Whether the battle has the assignment's party, and is no mission.
    pub fn is_plain(self) -> bool {
        matches!(self, Self::Rolled(_, Party::FULL))
    }

    /// The preset that this setup is. A smaller party or a mission is never one.
    pub fn preset(self) -> Option<Preset> {
        if self.is_plain() { self.encounter().preset() } else { None }
    }

    /// The name of the mission or the daily battle.
    pub fn title(self) -> Option<String> {
        match self {
            Self::Mission(mission) => Some(mission.name.clone()),
            Self::Daily(daily) => Some(format!("Battle of {}", long_date(daily.date))),
            Self::Rolled(..) | Self::Designed(..) => None,
        }
    }

    /// The name of the mission, the daily battle or the preset. Other setups have none.
    pub fn name(self) -> Option<String> {
        self.title().or(self.preset().map(|preset| preset.to_string()))
    }

    /// The rounds allowed for the last star, where there is a par.
    pub fn par_rounds(self) -> Option<u32> {
        match self {
            Self::Mission(&Mission { par_rounds, .. }) | Self::Daily(DailyBattle { par_rounds, .. }) => {
                Some(par_rounds)
            }
            Self::Rolled(..) | Self::Designed(..) => self.preset().and_then(Preset::par_rounds),
        }
    }

    /// The state before the first action.
    pub(super) fn start(self, dice: Seeded) -> State {
        match self {
            Self::Rolled(encounter, party) => State::rolled(encounter, dice).with_party(party),
            Self::Mission(&Mission { lineup, .. })
            | Self::Daily(DailyBattle { lineup, .. })
            | Self::Designed(lineup, _) => lineup.start(),
        }
    }

    /// The same start with open dice, in which each Borg has the health that `seed` gives it.
    pub fn with_open_dice(self, seed: u64) -> Result<Self, LineupError> {
        let borg_health: Vec<u32> = self.start(Seeded(seed)).borg().map(|borg| borg.health).collect();
        Ok(Self::Designed(Lineup::new(self.party(), &borg_health, self.encounter().hit())?, Visibility::Open))
    }
}

impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(title) = self.title() {
            write!(f, "{title}: ")?;
        }
        if !self.is_plain() {
            write!(f, "{} against ", self.party())?;
        }
        self.encounter().fmt(f)
    }
}
