//! All that a battle starts from, but for its dice.

use jiff::civil::Date;

use super::expedition::Fight;
use super::rules::dice::Seeded;
use super::{DailyBattle, Design, Encounter, Lineup, LineupError, ListedBorg, Mission, Party, Preset, State};
use crate::Random;

/// The heroes and the Borg of a battle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setup {
    /// A battle with hidden dice, which also give the Borg their health.
    Rolled(Encounter, Party),
    /// A battle with hidden dice, in which the player has listed each Borg's health.
    Listed(Lineup),
    /// A mission, which fixes the party and each Borg's health.
    Mission(&'static Mission),
    /// The battle of one date.
    Daily(DailyBattle),
    /// A battle of the player's own, with open dice.
    Designed(Design),
    /// One fight of an expedition.
    Fight(Fight),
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
            Self::Listed(lineup)
            | Self::Mission(&Mission { lineup, .. })
            | Self::Daily(DailyBattle { lineup, .. })
            | Self::Designed(Design { lineup, .. })
            | Self::Fight(Fight { lineup, .. }) => lineup.encounter(),
        }
    }

    /// Both sides, unless the dice give the Borg their health.
    pub fn lineup(self) -> Option<Lineup> {
        match self {
            Self::Rolled(..) => None,
            Self::Listed(lineup)
            | Self::Mission(&Mission { lineup, .. })
            | Self::Daily(DailyBattle { lineup, .. })
            | Self::Designed(Design { lineup, .. })
            | Self::Fight(Fight { lineup, .. }) => Some(lineup),
        }
    }

    /// The heroes who take part.
    pub fn party(self) -> Party {
        match self {
            Self::Rolled(_, party) => party,
            _ => self.lineup().map_or(Party::FULL, |lineup| lineup.party()),
        }
    }

    /// The seed of the open dice that the battle has of its own.
    pub fn own_seed(self) -> Option<u64> {
        match self {
            Self::Mission(&Mission { seed, .. })
            | Self::Daily(DailyBattle { seed, .. })
            | Self::Designed(Design { seed, .. })
            | Self::Fight(Fight { seed, .. }) => Some(seed),
            Self::Rolled(..) | Self::Listed(_) => None,
        }
    }

    /// Whether the battle cannot be planned without the rolls of later rounds.
    pub fn needs_later_rolls(self) -> bool {
        self.mission().map_or(self.own_seed().is_some(), |mission| mission.needs_later_rolls)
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
            Self::Designed(design) => design.par_rounds,
            Self::Rolled(..) | Self::Listed(_) | Self::Fight(_) => None,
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

    /// The rounds allowed for the last star, where there is a par.
    pub fn par_rounds(self) -> Option<u32> {
        match self {
            Self::Mission(&Mission { par_rounds, .. }) | Self::Daily(DailyBattle { par_rounds, .. }) => {
                Some(par_rounds)
            }
            Self::Designed(design) => design.par_rounds,
            Self::Rolled(..) | Self::Listed(_) | Self::Fight(_) => self.preset().and_then(Preset::par_rounds),
        }
    }

    /// The state before the first action.
    pub(super) fn start(self, dice: Seeded) -> State {
        match self.lineup() {
            Some(lineup) => lineup.start(),
            None => State::rolled(self.encounter(), dice).with_party(self.party()),
        }
    }

    /// The same start with open dice, in which each Borg has the health that `seed` gives it.
    pub fn with_open_dice(self, seed: u64) -> Result<Design, LineupError> {
        let start = self.start(Seeded(seed));
        let borg: Vec<ListedBorg> = start.borg().map(ListedBorg::from).collect();
        Ok(Design::new(Lineup::of(self.party(), &borg, self.encounter().hit())?, seed))
    }
}
