//! Which heroes take part, and how they start.

use serde::{Deserialize, Serialize};

use super::{Class, Hero};

/// One hero at the start of a battle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Member {
    pub hero: Class,
    pub health: u32,
    pub points: u32,
    /// What is added to the hero's attack rolls. Only an expedition's rewards give any, so it is never stored.
    #[serde(skip)]
    pub edge: u8,
}

impl Member {
    /// The most edge. With more, Lightning would be harder than the hardest blow that the solver allows for.
    pub const MAX_EDGE: u8 = 2;

    pub const fn new(hero: Class, health: u32, points: u32) -> Self {
        Self { hero, health, points, edge: 0 }
    }

    pub const fn fresh(hero: Class) -> Self {
        Self::new(hero, Hero::MAX_HEALTH, hero.max_points())
    }
}

/// One to three different heroes, all alive.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<Member>", into = "Vec<Member>")]
pub struct Party([Option<Member>; Class::ALL.len()]);

/// Why some members are not a party.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PartyError {
    Empty,
    Twice(Class),
    Outside(Class),
}

impl Party {
    /// The assignment's party: all three heroes, with all their health and points.
    pub const FULL: Self = Self([
        Some(Member::fresh(Class::Fighter)),
        Some(Member::fresh(Class::Magician)),
        Some(Member::fresh(Class::Healer)),
    ]);

    /// A party of these heroes, with all their health and points.
    pub fn of(heroes: &[Class]) -> Result<Self, PartyError> {
        heroes.iter().copied().map(Member::fresh).collect::<Vec<_>>().try_into()
    }

    /// The members, in the order of [`Class::ALL`].
    pub fn members(self) -> impl Iterator<Item = Member> {
        self.0.into_iter().flatten()
    }

    pub fn heroes(self) -> impl Iterator<Item = Class> {
        self.members().map(|member| member.hero)
    }
}

impl TryFrom<Vec<Member>> for Party {
    type Error = PartyError;

    fn try_from(members: Vec<Member>) -> Result<Self, PartyError> {
        let mut party = Self([None; Class::ALL.len()]);
        for &member @ Member { hero, health, points, edge } in &members {
            if !(1..=Hero::MAX_HEALTH).contains(&health) || points > hero.max_points() || edge > Member::MAX_EDGE {
                return Err(PartyError::Outside(hero));
            }
            if party.0[hero as usize].replace(member).is_some() {
                return Err(PartyError::Twice(hero));
            }
        }
        if members.is_empty() { Err(PartyError::Empty) } else { Ok(party) }
    }
}

impl From<Party> for Vec<Member> {
    fn from(party: Party) -> Self {
        party.members().collect()
    }
}
