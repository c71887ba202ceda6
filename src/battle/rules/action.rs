//! What a hero can do, why it may be refused, and the event that comes of it.

use super::{BorgId, Class, Deed, Healer, Span};

/// What a hero does with a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    /// Any hero's plain attack.
    Attack(Class, BorgId),
    /// The Fighter's special.
    Berserk(BorgId),
    /// The Magician's special.
    Lightning(BorgId),
    /// The Healer's special.
    Heal,
}

impl Action {
    /// A hero's special. Heal ignores the target.
    #[inline]
    pub fn special(hero: Class, target: BorgId) -> Self {
        match hero {
            Class::Fighter => Self::Berserk(target),
            Class::Magician => Self::Lightning(target),
            Class::Healer => Self::Heal,
        }
    }

    /// The hero who acts.
    #[inline]
    pub fn hero(self) -> Class {
        match self {
            Self::Attack(hero, _) => hero,
            Self::Berserk(_) => Class::Fighter,
            Self::Lightning(_) => Class::Magician,
            Self::Heal => Class::Healer,
        }
    }

    /// The Borg that is struck. Heal has none.
    #[inline]
    pub fn target(self) -> Option<BorgId> {
        match self {
            Self::Attack(_, target) | Self::Berserk(target) | Self::Lightning(target) => Some(target),
            Self::Heal => None,
        }
    }

    /// The kind of action, without its hero and target.
    #[inline]
    pub fn deed(self) -> Deed {
        match self {
            Self::Attack(..) => Deed::Attack,
            special => special.hero().special(),
        }
    }

    /// The range from which the action rolls. Berserk rolls nothing.
    #[inline]
    pub(crate) fn die(self) -> Option<Span> {
        match self {
            Self::Attack(..) | Self::Lightning(_) => Some(self.hero().attack()),
            Self::Berserk(_) => None,
            Self::Heal => Some(Healer::HEAL),
        }
    }
}

/// Why an action is not allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ActionError {
    /// One side is all dead.
    Over,
    /// This hero takes no part in the battle.
    Absent(Class),
    /// This hero is dead.
    Dead(Class),
    /// This hero has had a turn this round.
    Done(Class),
    /// This hero cannot pay for the special.
    NoPoints(Class),
    /// This Borg is dead, or not in the battle.
    NoTarget(BorgId),
}

/// Anyone in the battle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Actor {
    /// One of the heroes.
    Hero(Class),
    /// One of the Borg.
    Borg(BorgId),
}

/// One blow, blast or Heal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Event {
    /// The round in which the event happened, from 1.
    pub round: u32,
    /// The hero or Borg who acted.
    pub actor: Actor,
    /// The kind of action that the actor took.
    pub deed: Deed,
    /// The hero or Borg who was struck. Heal has no target.
    pub target: Option<Actor>,
    /// The damage or healing, before any cap at 0 or 100.
    pub amount: u32,
    /// The damage that a shield or an adapter took off the blow. It is not part of `amount`.
    pub blocked: u32,
    /// The health that the target really lost, or that the party really gained.
    pub effect: u32,
    /// The health that the actor paid.
    pub loss: u32,
    /// Whether the target died.
    pub fatal: bool,
}

impl Event {
    /// Whether this is a Borg's hit on a hero, at the end of a round.
    pub fn is_borg_hit(&self) -> bool {
        matches!(self.target, Some(Actor::Hero(_)))
    }
}
