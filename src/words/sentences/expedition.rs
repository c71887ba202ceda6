//! The expedition, the missions and their scores.

use std::fmt;

use crate::battle::BorgKind::{Adapter, Bomb, Shield};
use crate::battle::Mission;
use crate::battle::expedition::{ExpeditionError, ExpeditionScore, FIGHTS, Offer, Rank, RankError, Reward, RouteError};
use crate::battle::missions::Help;
use crate::battle::missions::score::Score;
use crate::words::{Keyed, tr};

impl Mission {
    pub fn shown_name(&self) -> &str {
        Keyed::Missions.get(&format!("{} name", self.name)).unwrap_or(&self.name)
    }

    pub fn shown_chapter(&self) -> &str {
        Keyed::Missions.get(&format!("{} chapter", self.chapter)).unwrap_or(&self.chapter)
    }

    /// What the mission teaches, in a sentence or two.
    pub fn idea(&self) -> &'static str {
        Keyed::Missions.get(&format!("{} idea", self.name)).unwrap_or_default()
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { rounds, deaths } = *self;
        f.write_str(&match deaths {
            0 => tr!(expedition::score_without_deaths, rounds),
            _ => tr!(expedition::score, rounds, deaths),
        })
    }
}

impl Help {
    /// A phrase that says who played the battle.
    pub fn who_played(self) -> &'static str {
        match self {
            Self::None => tr!(expedition::played_by_hand),
            Self::Advice => tr!(expedition::played_with_advice),
            Self::Script => tr!(expedition::played_by_script),
            Self::Advisor => tr!(expedition::played_by_advisor),
            Self::Mixed => tr!(expedition::played_in_part),
        }
    }
}

impl fmt::Display for Rank {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&tr!(expedition::rank, rank = self.number()))
    }
}

impl Offer {
    /// What the fight is called, after the kinds of its Borg.
    pub fn name(&self) -> &'static str {
        self.name_and_hint().0
    }

    /// The sentence that advises taking this fight.
    pub fn hint(&self) -> &'static str {
        self.name_and_hint().1
    }

    /// The hint is a message of its own, since some languages inflect the name in it.
    fn name_and_hint(&self) -> (&'static str, &'static str) {
        match self.kinds()[..] {
            [] => (tr!(expedition::fight_patrol), tr!(expedition::hint_patrol)),
            [Adapter] => (tr!(expedition::fight_quick_learners), tr!(expedition::hint_quick_learners)),
            [Shield] => (tr!(expedition::fight_shield_wall), tr!(expedition::hint_shield_wall)),
            [Bomb] => (tr!(expedition::fight_minefield), tr!(expedition::hint_minefield)),
            [Adapter, Shield] => (tr!(expedition::fight_fortress), tr!(expedition::hint_fortress)),
            [Adapter, Bomb] => (tr!(expedition::fight_ambush), tr!(expedition::hint_ambush)),
            [Shield, Bomb] => (tr!(expedition::fight_powder_store), tr!(expedition::hint_powder_store)),
            _ => (tr!(expedition::fight_hive), tr!(expedition::hint_hive)),
        }
    }
}

impl fmt::Display for Reward {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Rest => tr!(expedition::rest),
            Self::Focus => tr!(expedition::focus),
            Self::Edge(_) => tr!(expedition::edge),
            Self::Revive => tr!(expedition::revive),
        })
    }
}

impl Reward {
    /// What the reward does, in a sentence.
    pub fn description(self) -> String {
        match self {
            Self::Rest => tr!(expedition::rest_effect, health = Self::REST_HEALTH),
            Self::Focus => tr!(expedition::focus_effect, points = Self::FOCUS_POINTS),
            Self::Edge(hero) => tr!(expedition::edge_effect, hero = hero.to_string()),
            Self::Revive => tr!(expedition::revive_effect, health = Self::REVIVED_HEALTH),
        }
    }
}

impl fmt::Display for ExpeditionScore {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&if self.is_finished() {
            tr!(expedition::score_finished, heroes = self.heroes, health = self.health)
        } else {
            tr!(expedition::score_unfinished, won = self.fights_won, fights = FIGHTS)
        })
    }
}

impl fmt::Display for RankError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&tr!(expedition::no_such_rank, number = self.0.to_string()))
    }
}

impl fmt::Display for RouteError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(tr!(expedition::malformed_route))
    }
}

impl fmt::Display for ExpeditionError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Chosen => tr!(expedition::already_chosen),
            Self::NotChosen => tr!(expedition::not_chosen),
            Self::NotOnOffer => tr!(expedition::not_on_offer),
            Self::NotWon => tr!(expedition::not_won),
            Self::AtTheEnd => tr!(expedition::at_the_end),
            Self::Action(error) => return error.fmt(f),
        })
    }
}
