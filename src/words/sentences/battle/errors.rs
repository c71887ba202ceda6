//! Why an action, some figures or a recorded battle is refused.

use std::fmt;

use crate::battle::{
    ActionError, BorgKind, Encounter, EncounterError, Hero, Lineup, LineupError, PartyError, ReplayError, SpanError,
    Stat,
};
use crate::text::quoted;
use crate::words::tr;

impl fmt::Display for ActionError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Over => tr!(battle_errors::over).to_owned(),
            Self::Absent(hero) => tr!(battle_errors::hero_absent, hero = hero.to_string()),
            Self::Dead(hero) => tr!(battle_errors::hero_dead, hero = hero.to_string()),
            Self::Done(hero) => tr!(battle_errors::hero_done, hero = hero.to_string()),
            Self::NoPoints(hero) => tr!(
                battle_errors::no_points,
                special = hero.special().to_string(),
                points = hero.special_cost(),
                skill = hero.skill(),
                hero = hero.to_string()
            ),
            Self::NoTarget(target) => tr!(battle_errors::no_target, target = target.to_string()),
        })
    }
}

impl fmt::Display for ReplayError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Health(encounter) => tr!(battle_errors::replay_health, encounter = encounter.to_string()),
            Self::Action(refusal) => refusal.to_string(),
            Self::Roll(action) => {
                let (hero, deed) = (action.hero().to_string(), action.deed().to_string());
                match action.die() {
                    Some(range) => tr!(battle_errors::replay_roll, hero, deed, range = range.to_string()),
                    None => tr!(battle_errors::replay_surplus_roll, deed),
                }
            }
            Self::Hits(range) => tr!(battle_errors::replay_hits, range = range.to_string()),
            Self::OtherDice => tr!(battle_errors::replay_other_dice).to_owned(),
        })
    }
}

impl fmt::Display for EncounterError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Count(count) => tr!(battle_errors::borg_count, most = Encounter::MAX_BORG, count = count.to_string()),
            Self::Outside(Stat::Health, range, most) => {
                tr!(battle_errors::health_outside, most, range = range.to_string())
            }
            Self::Outside(Stat::Damage, range, most) => {
                tr!(battle_errors::damage_outside, most, range = range.to_string())
            }
            Self::Backwards(Stat::Health, range) => tr!(battle_errors::health_backwards, range = range.to_string()),
            Self::Backwards(Stat::Damage, range) => tr!(battle_errors::damage_backwards, range = range.to_string()),
        })
    }
}

impl fmt::Display for LineupError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::TooMany(count) => {
                tr!(battle_errors::too_many_listed, most = Lineup::MAX_BORG, count = count.to_string())
            }
            Self::TooManyWithKinds(count) => {
                tr!(battle_errors::too_many_with_kinds, most = BorgKind::MAX_BORG, count = count.to_string())
            }
            Self::Kind(text) => tr!(battle_errors::unknown_kind, text = quoted(text)),
            Self::Entry(text) => tr!(battle_errors::bad_entry, text = quoted(text)),
            Self::Encounter(error) => error.to_string(),
        })
    }
}

impl fmt::Display for PartyError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Empty => tr!(battle_errors::empty_party).to_owned(),
            Self::Twice(hero) => tr!(battle_errors::hero_twice, hero = hero.to_string()),
            Self::Outside(hero) => tr!(
                battle_errors::hero_outside,
                hero = hero.to_string(),
                health = Hero::MAX_HEALTH,
                points = hero.max_points(),
                skill = hero.skill()
            ),
        })
    }
}

impl fmt::Display for SpanError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&tr!(battle_errors::bad_range, text = quoted(&self.0)))
    }
}
