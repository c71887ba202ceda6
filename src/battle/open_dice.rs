//! What a player sees with open dice: each hero's figures, whom each Borg will hit, and the rolls to come.

use std::fmt;

use super::rules::dice::{Dice, Seeded};
use super::{Action, ActionError, Actor, Battle, BorgId, Class, Forecast, State};

/// The blow that a Borg is about to deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Intent {
    pub borg: BorgId,
    pub victim: Class,
    pub damage: u32,
    pub is_fatal: bool,
}

impl fmt::Display for Intent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { victim, damage, .. } = self;
        if self.is_fatal {
            write!(f, "will kill the {victim} with {damage}")
        } else {
            write!(f, "will hit the {victim} for {damage}")
        }
    }
}

/// What would happen if the round ended now.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Preview {
    /// The intent of each Borg that would be alive to strike.
    pub intents: Vec<Intent>,
    /// The state after the Borg's blows.
    pub after: State,
}

impl Preview {
    pub fn intent_of(&self, borg: BorgId) -> Option<Intent> {
        self.intents.iter().copied().find(|intent| intent.borg == borg)
    }
}

/// The rolls of a battle that is under way with open dice.
#[derive(Clone, Copy)]
pub struct OpenDice<'a> {
    state: &'a State,
    dice: Seeded,
}

impl Battle {
    /// The coming rolls, if the battle shows them and is not over.
    pub fn open_dice(&self) -> Option<OpenDice<'_>> {
        let is_shown = self.has_open_dice() && self.state().winner().is_none();
        is_shown.then(|| OpenDice { state: self.state(), dice: Seeded(self.seed()) })
    }

    /// What an action will do as far as the player can tell, which with open dice is exactly.
    pub fn forecast(&self, action: Action) -> Result<Forecast, ActionError> {
        let Some(OpenDice { state, dice }) = self.open_dice() else { return Forecast::of(self.state(), action) };
        state.check(action)?;
        let (mut events, _) = state.round_ending_with(Some(action), dice);
        events.truncate(1);
        Ok(Forecast::of_events(state, &events))
    }
}

impl OpenDice<'_> {
    /// The damage of a hero's attack in `round`.
    pub fn attack(self, hero: Class, round: u32) -> u32 {
        self.state.amount(Action::Attack(hero, BorgId::FIRST), round, self.dice)
    }

    /// The damage or healing of a hero's special in `round`. Berserk goes by the Fighter's present health.
    pub fn special(self, hero: Class, round: u32) -> u32 {
        self.state.amount(Action::special(hero, BorgId::FIRST), round, self.dice)
    }

    /// A hero's figures for `round`, such as `Attack 5, Lightning 20`. A special that he can never use is left out.
    pub fn figures(self, hero: Class, round: u32) -> String {
        let may_be_healed = self.state.health(Class::Healer) > 0 && self.state.can_afford(Class::Healer);
        let is_known = hero != Class::Fighter || round == self.state.round();
        let attack = format!("Attack {}", self.attack(hero, round));
        if is_known && (self.state.can_afford(hero) || may_be_healed) {
            format!("{attack}, {} {}", hero.special(), self.special(hero, round))
        } else {
            attack
        }
    }

    /// What would happen if the round ended with `action`, or right now if that is missing or not allowed.
    pub fn preview(self, action: Option<Action>) -> Preview {
        let action = action.filter(|&action| self.state.check(action).is_ok());
        let (events, after) = self.state.round_ending_with(action, self.dice);
        let mut intents = Vec::new();
        for event in events {
            if let (Actor::Borg(borg), Some(Actor::Hero(victim))) = (event.actor, event.target) {
                intents.push(Intent { borg, victim, damage: event.amount, is_fatal: event.fatal });
            }
        }
        // The Borg that are left when the last hero falls never strike, but the player needs to know what they would.
        if let Some(&last) = intents.last() {
            let late = after.living_borg().filter(|borg| borg.id > last.borg);
            intents.extend(late.map(|borg| self.intent(borg.id, self.state.round(), &[last.victim])));
        }
        Preview { intents, after }
    }

    /// What each living Borg would do in a later `round`, if nobody had died by then.
    pub fn later_intents(self, round: u32) -> Vec<Intent> {
        self.state.living_borg().map(|borg| self.intent(borg.id, round, self.state.living_heroes())).collect()
    }

    fn intent(mut self, borg: BorgId, round: u32, living: &[Class]) -> Intent {
        let (victim, damage) = self.dice.borg_hit(round, borg, living, self.state.hit());
        Intent { borg, victim, damage, is_fatal: false }
    }
}
