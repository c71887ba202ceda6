//! What a battle is called, and what it starts from.

use std::fmt;

use crate::battle::expedition::FIGHTS;
use crate::battle::{Encounter, Member, Party, Preset, Setup};
use crate::words::{in_english, long_date, tr};

impl Setup {
    /// The English name, under which records are kept.
    pub fn name(self) -> Option<String> {
        in_english(|| self.shown_title()).or(self.preset().map(|preset| preset.name().to_owned()))
    }

    /// The title in the language in use.
    pub fn shown_title(self) -> Option<String> {
        match self {
            Self::Mission(mission) => Some(mission.shown_name().to_owned()),
            Self::Daily(daily) => Some(tr!(battle_setup::daily_title, date = long_date(daily.date))),
            Self::Designed(design) => design.name().map(str::to_owned),
            Self::Fight(fight) => Some(tr!(battle_setup::fight_title, number = fight.number, fights = FIGHTS)),
            Self::Rolled(..) | Self::Listed(_) => None,
        }
    }

    /// The title in the language in use, or else the name of the preset.
    pub fn shown_name(self) -> Option<String> {
        self.shown_title().or(self.preset().map(|preset| preset.to_string()))
    }
}

impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut sides = self.encounter().to_string();
        if !self.is_plain() {
            sides = tr!(battle_setup::both_sides, party = self.party().to_string(), encounter = sides);
        }
        f.write_str(&match self.shown_title() {
            Some(title) => tr!(battle_setup::titled, title, sides),
            None => sides,
        })
    }
}

impl fmt::Display for Party {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let describe = |member @ Member { hero, health, points, .. }| {
            if member == Member::fresh(hero) {
                hero.to_string()
            } else {
                tr!(battle_setup::worn_member, hero = hero.to_string(), health, points, skill = hero.skill())
            }
        };
        f.write_str(&self.members().map(describe).collect::<Vec<_>>().join(", "))
    }
}

impl fmt::Display for Encounter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (health, hit) = (self.health().to_string(), self.hit().to_string());
        f.write_str(&tr!(battle_setup::encounter, count = self.borg(), health, hit))
    }
}

impl fmt::Display for Preset {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Cadet => tr!(battle_setup::cadet),
            Self::Captain => tr!(battle_setup::captain),
            Self::Classic => tr!(battle_setup::classic),
        })
    }
}

impl Preset {
    /// A sentence on how hard the preset is.
    pub fn description(self) -> &'static str {
        match self {
            Self::Cadet => tr!(battle_setup::cadet_difficulty),
            Self::Captain => tr!(battle_setup::captain_difficulty),
            Self::Classic => tr!(battle_setup::classic_difficulty),
        }
    }
}
