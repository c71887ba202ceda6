//! What a player sees with open dice: each hero's figures, whom each Borg will hit, and the rolls to come.

use super::rules::dice::{Dice, Seeded};
use super::{Action, ActionError, Actor, Battle, BorgId, Class, Forecast, Intent, State};

/// What would happen if the round ended now.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Preview {
    /// The intent of each Borg that would be alive to strike.
    pub intents: Vec<Intent>,
    /// The state after the action and its blasts, before the Borg's blows.
    pub struck: State,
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
        self.open_dice_after(self.played())
    }

    /// The rolls that were to come after this many turns.
    pub fn open_dice_after(&self, turns: usize) -> Option<OpenDice<'_>> {
        let state = self.state_after(turns);
        (self.has_open_dice() && state.winner().is_none()).then(|| OpenDice { state, dice: Seeded(self.seed()) })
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

impl<'a> OpenDice<'a> {
    /// The moment from which the rolls are seen.
    pub fn state(self) -> &'a State {
        self.state
    }

    /// The damage of a hero's attack in `round`.
    pub fn attack(self, hero: Class, round: u32) -> u32 {
        self.state.amount(Action::Attack(hero, BorgId::FIRST), round, self.dice)
    }

    /// The damage or healing of a hero's special in `round`, if he may be able to use it then. Berserk goes by the
    /// Fighter's health, so it is known only for the present round.
    pub fn special(self, hero: Class, round: u32) -> Option<u32> {
        let may_be_healed = self.state.health(Class::Healer) > 0 && self.state.can_afford(Class::Healer);
        let is_known = hero != Class::Fighter || round == self.state.round();
        let amount = self.state.amount(Action::special(hero, BorgId::FIRST), round, self.dice);
        (is_known && (self.state.can_afford(hero) || may_be_healed)).then_some(amount)
    }

    /// What would happen if the round ended with `action`, or right now if that is missing or not allowed.
    pub fn preview(self, action: Option<Action>) -> Preview {
        let action = action.filter(|&action| self.state.check(action).is_ok());
        let struck = action.map_or_else(|| self.state.clone(), |action| self.state.before_answer(action, self.dice));
        let (hits, after) = struck.round_ending_with(None, self.dice);
        let mut health = Class::ALL.map(|hero| struck.health(hero));
        let mut intents = self.aims(&struck, struck.round(), &mut health);
        for (intent, hit) in intents.iter_mut().zip(hits) {
            match hit.target {
                Some(Actor::Hero(other)) if other != intent.victim => intent.turned_to = Some(other),
                _ => intent.is_fatal |= hit.fatal,
            }
        }
        Preview { intents, struck, after }
    }

    /// What the Borg that `preview` leaves would do in so many `rounds`, from the present one on, if nobody else died. A
    /// blow counts as fatal only in the first round that its victim would not live through.
    pub fn intents_by_round(self, preview: &Preview, rounds: usize) -> Vec<Vec<Intent>> {
        let Preview { struck, intents, .. } = preview;
        let mut health = Class::ALL.map(|hero| struck.health(hero));
        let mut is_doomed = [false; Class::ALL.len()];
        let mut all = Vec::new();
        for round in (struck.round()..).take(rounds) {
            let mut aims = self.aims(struck, round, &mut health);
            if round == struck.round() {
                aims.clone_from(intents);
            }
            for intent in &mut aims {
                intent.is_fatal &= !is_doomed[intent.victim as usize];
            }
            for intent in aims.iter().filter(|intent| intent.is_fatal) {
                is_doomed[intent.victim as usize] = true;
            }
            all.push(aims);
        }
        all
    }

    /// Whom each living Borg of `state` aims at in `round`. The blows that are not fatal are taken off `health`.
    fn aims(mut self, state: &State, round: u32, health: &mut [u32; Class::ALL.len()]) -> Vec<Intent> {
        let mut intents = Vec::new();
        for borg in state.living_borg() {
            let (victim, damage) = self.dice.borg_hit(round, borg.id, state.living_heroes(), state.hit());
            let is_fatal = damage >= health[victim as usize];
            if !is_fatal {
                health[victim as usize] -= damage;
            }
            intents.push(Intent { borg: borg.id, victim, damage, is_fatal, turned_to: None });
        }
        intents
    }
}
