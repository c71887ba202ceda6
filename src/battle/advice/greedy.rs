//! Players who see the open dice, but never think past the action at hand.
//!
//! A daily battle is one that all of them fail, so what they choose is part of what a date gives and must not change.

use std::cmp::Reverse;

use crate::battle::rules::dice::Seeded;
use crate::battle::{Action, Borg, Class, Event, State};

/// Which Borg a player strikes when no kill is on offer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    First,
    Weakest,
    Strongest,
}

/// When a player uses Berserk and Lightning.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Specials {
    Never,
    /// Only where the special kills, and an attack does not.
    ToKill,
    Always,
}

/// When a player uses Heal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Healing {
    Never,
    /// Only when a hero would otherwise die in this round.
    ToSave,
    Always,
}

/// One simple way to play. The heroes act in order, and each takes the largest kill that there is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Greedy {
    pub aim: Aim,
    pub specials: Specials,
    pub healing: Healing,
}

impl Greedy {
    /// The player who only attacks, and wears the weakest Borg down.
    pub const PLAIN: Self = Self { aim: Aim::Weakest, specials: Specials::Never, healing: Healing::Never };

    pub fn all() -> impl Iterator<Item = Self> {
        let with_healing = |aim, specials| {
            [Healing::Never, Healing::ToSave, Healing::Always].map(|healing| Self { aim, specials, healing })
        };
        let with_specials = move |aim| {
            [Specials::Never, Specials::ToKill, Specials::Always].map(|specials| with_healing(aim, specials))
        };
        [Aim::Weakest, Aim::Strongest, Aim::First].into_iter().flat_map(with_specials).flatten()
    }

    /// Plays to the end with the dice of `seed`, and returns the actions and the last state.
    pub fn play(self, start: &State, seed: u64) -> (Vec<Action>, State) {
        let mut state = start.clone();
        let mut actions = Vec::new();
        while let Some(action) = self.choose(&state, Seeded(seed)) {
            state = state.after(action, Seeded(seed));
            actions.push(action);
        }
        (actions, state)
    }

    fn choose(self, state: &State, dice: Seeded) -> Option<Action> {
        let hero = state.next_hero()?;
        let (attack, attack_kills) = self.blow(state, dice, |borg| Action::Attack(hero, borg.id))?;
        if !state.can_afford(hero) {
            return Some(attack);
        }
        if hero == Class::Healer {
            let kills_a_hero = |event: &Event| event.fatal && event.is_borg_hit();
            let heals = match self.healing {
                Healing::Never => false,
                Healing::ToSave => state.round_ending_with(Some(attack), dice).0.iter().any(kills_a_hero),
                Healing::Always => true,
            };
            return Some(if heals { Action::Heal } else { attack });
        }
        let (special, special_kills) = self.blow(state, dice, |borg| Action::special(hero, borg.id))?;
        let is_special = match self.specials {
            Specials::Never => false,
            Specials::ToKill => special_kills && !attack_kills,
            Specials::Always => true,
        };
        Some(if is_special { special } else { attack })
    }

    /// The blow that this player deals among those that `on` makes, and whether it kills.
    fn blow(self, state: &State, dice: Seeded, on: impl Fn(Borg) -> Action) -> Option<(Action, bool)> {
        let damage = state.amount(on(state.living_borg().next()?), state.round(), dice);
        let strongest = |borg: &Borg| Reverse(borg.health);
        if let Some(victim) = state.living_borg().filter(|borg| borg.health <= damage).min_by_key(strongest) {
            return Some((on(victim), true));
        }
        let target = match self.aim {
            Aim::First => state.living_borg().next(),
            Aim::Weakest => state.living_borg().min_by_key(|borg| borg.health),
            Aim::Strongest => state.living_borg().min_by_key(strongest),
        };
        Some((on(target?), false))
    }
}
