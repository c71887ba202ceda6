//! The exact range and average of what one action does.

use crate::battle::{Action, ActionError, Event, Span, State};

/// What an action is likely to do, found by playing each of its rolls through the rules.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Forecast {
    /// The least and most damage, or healing for each hero, before any cap, shield or adapter.
    pub amount: Span,
    /// The average damage, or healing for each hero, before any cap.
    pub mean_amount: f64,
    /// The least and most health that the target really loses, or that the party really gains.
    pub effect: Span,
    /// The average health that the target really loses, or that the party really gains.
    pub mean_effect: f64,
    /// The exact chance that the target dies.
    pub kill_chance: f64,
    /// The health that the hero pays.
    pub loss: u32,
    /// The average total of the Borg's hits this round, if no other Borg falls first.
    pub borg_damage: f64,
}

impl Forecast {
    /// The forecast for an action that is allowed in `state`.
    pub fn of(state: &State, action: Action) -> Result<Self, ActionError> {
        state.check(action)?;
        let events: Vec<Event> = state.outcomes(action).map(|(_, event)| event).collect();
        Ok(Self::of_events(state, &events))
    }

    /// The forecast for an action that has each of these `events` with the same chance.
    pub(in crate::battle) fn of_events(state: &State, events: &[Event]) -> Self {
        let mean = |value: fn(&Event) -> u32| f64::from(events.iter().map(value).sum::<u32>()) / events.len() as f64;
        let range = |value: fn(&Event) -> u32| {
            Span::new(events.iter().map(value).min().unwrap_or(0), events.iter().map(value).max().unwrap_or(0))
        };
        let kill_chance = mean(|event| event.fatal.into());
        Self {
            amount: range(|event| event.amount + event.blocked),
            effect: range(|event| event.effect),
            mean_amount: mean(|event| event.amount + event.blocked),
            mean_effect: mean(|event| event.effect),
            kill_chance,
            loss: events.first().map_or(0, |event| event.loss),
            borg_damage: (state.borg_left() as f64 - kill_chance) * state.hit().mean(),
        }
    }
}
