//! The heroes, the Borg and their actions.

use std::fmt;

use crate::battle::open_dice::OpenDice;
use crate::battle::{Action, Battle, Borg, BorgId, BorgKind, Class, Deed, Hero, Intent};
use crate::words::tr;

impl fmt::Display for Class {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Fighter => tr!(battle_sides::fighter),
            Self::Magician => tr!(battle_sides::magician),
            Self::Healer => tr!(battle_sides::healer),
        })
    }
}

impl Class {
    /// What the skill points are called.
    pub fn skill(self) -> &'static str {
        match self {
            Self::Fighter => tr!(battle_sides::fighter_skill),
            Self::Magician => tr!(battle_sides::magician_skill),
            Self::Healer => tr!(battle_sides::healer_skill),
        }
    }
}

impl Battle {
    /// A hero's name, which is translated unless the player gave it.
    pub fn shown_name(&self, class: Class) -> String {
        self.hero(class).shown_name().to_owned()
    }
}

impl Hero {
    fn shown_name(&self) -> &str {
        match self.class {
            _ if self.name == Self::ANONYMOUS => tr!(battle_sides::blank_name),
            _ if self.name != self.class.default_name() => &self.name,
            Class::Fighter => tr!(battle_sides::fighter_name),
            Class::Magician => tr!(battle_sides::magician_name),
            Class::Healer => tr!(battle_sides::healer_name),
        }
    }

    /// The name with the class, such as `Ilya the Fighter`.
    pub fn title(&self) -> String {
        let name = self.shown_name();
        match self.class {
            Class::Fighter => tr!(battle_sides::fighter_title, name),
            Class::Magician => tr!(battle_sides::magician_title, name),
            Class::Healer => tr!(battle_sides::healer_title, name),
        }
    }
}

impl fmt::Display for Hero {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let title = self.title();
        f.write_str(&match self.health {
            0 => tr!(battle_sides::dead_hero, title),
            health => tr!(battle_sides::living_hero, title, health, points = self.points, skill = self.class.skill()),
        })
    }
}

impl fmt::Display for BorgId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&tr!(battle_sides::borg_name, number = self.number()))
    }
}

impl fmt::Display for Borg {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (borg, health) = (self.id.to_string(), self.health.to_string());
        f.write_str(&match self.kind {
            _ if self.health == 0 => tr!(battle_sides::dead_borg, borg),
            BorgKind::Drone => tr!(battle_sides::living_drone, borg, health),
            BorgKind::Adapter => tr!(battle_sides::living_adapter, borg, health),
            BorgKind::Shield => tr!(battle_sides::living_shield, borg, health),
            BorgKind::Bomb => tr!(battle_sides::living_bomb, borg, health),
        })
    }
}

impl fmt::Display for BorgKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Drone => tr!(battle_sides::drone),
            Self::Adapter => tr!(battle_sides::adapter),
            Self::Shield => tr!(battle_sides::shield),
            Self::Bomb => tr!(battle_sides::bomb),
        })
    }
}

impl BorgKind {
    /// The kind's rule in a sentence. A drone has none.
    pub fn rule(self) -> Option<String> {
        match self {
            Self::Drone => None,
            Self::Adapter => Some(tr!(battle_sides::adapter_rule).to_owned()),
            Self::Shield => Some(tr!(battle_sides::shield_rule, damage = Self::SHIELDING)),
            Self::Bomb => Some(tr!(battle_sides::bomb_rule, damage = Self::BLAST)),
        }
    }
}

impl fmt::Display for Deed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Attack => tr!(battle_sides::attack),
            Self::Berserk => tr!(battle_sides::berserk),
            Self::Lightning => tr!(battle_sides::lightning),
            Self::Heal => tr!(battle_sides::heal),
            Self::Blast => tr!(battle_sides::blast),
        })
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (hero, deed) = (self.hero().to_string(), self.deed().to_string());
        f.write_str(&match self.target() {
            Some(target) => tr!(battle_sides::action_on_target, hero, deed, target = target.to_string()),
            None => tr!(battle_sides::action, hero, deed),
        })
    }
}

impl fmt::Display for Intent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (victim, damage) = (self.victim.to_string(), self.damage.to_string());
        f.write_str(&match (self.is_fatal, self.turned_to.map(|other| other.to_string())) {
            (true, None) => tr!(battle_sides::intent_to_kill, victim, damage),
            (false, None) => tr!(battle_sides::intent_to_hit, victim, damage),
            (true, Some(other)) => tr!(battle_sides::intent_to_kill_or_turn, victim, damage, other),
            (false, Some(other)) => tr!(battle_sides::intent_to_hit_or_turn, victim, damage, other),
        })
    }
}

impl OpenDice<'_> {
    /// A hero's figures for `round`, such as `Attack 5, Lightning 20`.
    pub fn figures(self, hero: Class, round: u32) -> String {
        let attack = self.attack(hero, round);
        match self.special(hero, round) {
            Some(amount) => {
                tr!(battle_sides::attack_and_special_rolls, attack, special = hero.special().to_string(), amount)
            }
            None => tr!(battle_sides::attack_roll, attack),
        }
    }
}
