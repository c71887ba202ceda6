//! The three heroes: their fixed figures, and one hero's state.

use serde::{Deserialize, Serialize};

use super::{Deed, Span};

/// The Fighter's figures and his special.
#[derive(Clone, Copy, Debug)]
pub struct Fighter;

impl Fighter {
    /// The damage of the Fighter's plain attack.
    pub const ATTACK: Span = Span::new(7, 10);
    /// The Fighter's skill points at the start.
    pub const STRENGTH: u32 = 3;
    /// The points that Berserk takes.
    pub const BERSERK_COST: u32 = 1;

    /// What Berserk deals at this health: a third, to the nearest.
    pub fn berserk_damage(health: u32) -> u32 {
        nearest_share(health, 3)
    }

    /// What Berserk takes from this health: a quarter, to the nearest, halves up.
    pub fn berserk_loss(health: u32) -> u32 {
        nearest_share(health, 4)
    }
}

/// Divides `whole` by `parts`, to the nearest whole number, with halves rounded up.
fn nearest_share(whole: u32, parts: u32) -> u32 {
    whole.saturating_add(parts / 2) / parts
}

/// The Magician's figures.
#[derive(Clone, Copy, Debug)]
pub struct Magician;

impl Magician {
    /// The damage of the Magician's plain attack.
    pub const ATTACK: Span = Span::new(4, 6);
    /// The Magician's skill points at the start.
    pub const MANA: u32 = 4;
    /// The points that Lightning takes.
    pub const LIGHTNING_COST: u32 = 1;
    /// Lightning is one attack roll times this.
    pub const LIGHTNING_FACTOR: u32 = 4;
}

/// The Healer's figures.
#[derive(Clone, Copy, Debug)]
pub struct Healer;

impl Healer {
    /// The damage of the Healer's plain attack.
    pub const ATTACK: Span = Span::new(3, 5);
    /// The Healer's skill points at the start.
    pub const DEXTERITY: u32 = 4;
    /// The points that Heal takes.
    pub const HEAL_COST: u32 = 2;
    /// The health that Heal gives each living hero.
    pub const HEAL: Span = Span::new(5, 10);
    /// The skill points that Heal gives each living hero.
    pub const HEAL_POINTS: u32 = 1;
}

/// One of the three kinds of hero.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Class {
    /// The hero whose special is Berserk. [`Fighter`] has his figures.
    Fighter,
    /// The hero whose special is Lightning. [`Magician`] has his figures.
    Magician,
    /// The hero whose special is Heal. [`Healer`] has her figures.
    Healer,
}

impl Class {
    /// The three heroes, in the order of the party.
    pub const ALL: [Self; 3] = [Self::Fighter, Self::Magician, Self::Healer];

    /// The name that the hero is stored under until the player gives another. All three are figures of the same folk
    /// tales as Baba Yaga.
    pub fn default_name(self) -> &'static str {
        ["Ilya", "Volkh", "Vasilisa"][self as usize]
    }

    /// The range of a plain attack.
    #[inline]
    pub fn attack(self) -> Span {
        [Fighter::ATTACK, Magician::ATTACK, Healer::ATTACK][self as usize]
    }

    /// The skill points at the start, which are also the most.
    #[inline]
    pub const fn max_points(self) -> u32 {
        [Fighter::STRENGTH, Magician::MANA, Healer::DEXTERITY][self as usize]
    }

    /// The points that the special takes.
    #[inline]
    pub fn special_cost(self) -> u32 {
        [Fighter::BERSERK_COST, Magician::LIGHTNING_COST, Healer::HEAL_COST][self as usize]
    }

    /// The kind of action that is this hero's special.
    pub fn special(self) -> Deed {
        [Deed::Berserk, Deed::Lightning, Deed::Heal][self as usize]
    }
}

/// A hero at one moment of a battle. Prints as its state.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hero {
    /// The hero's name, which is never blank.
    pub name: String,
    /// Which of the three heroes this is.
    pub class: Class,
    /// The health that the hero has left. At 0 the hero is dead.
    pub health: u32,
    /// The skill points that the hero has left.
    pub points: u32,
}

impl Hero {
    /// The health at the start, which is also the most.
    pub const MAX_HEALTH: u32 = 100;
    /// The name that a hero gets in place of a blank one.
    pub const ANONYMOUS: &str = "anonymous";
}
