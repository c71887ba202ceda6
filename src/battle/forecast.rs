use super::dice::Loaded;
use super::{Action, ActionError, Span, State};

/// What an action is likely to do, found by playing each of its rolls through the rules.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Forecast {
    /// The least and most damage, or healing for each hero, before any cap.
    pub amount: Span,
    /// The average of that.
    pub mean_amount: f64,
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
        let mut events = Vec::new();
        for roll in action.die().map_or(0..=0, Span::values) {
            let mut first = None;
            state
                .clone()
                .act(action, &mut Loaded { hero: Some(roll), hits: &[] }, &mut |event| first = first.or(Some(event)));
            events.extend(first);
        }
        let mean =
            |value: fn(&super::Event) -> u32| f64::from(events.iter().map(value).sum::<u32>()) / events.len() as f64;
        let amounts = || events.iter().map(|event| event.amount);
        let kill_chance = mean(|event| event.fatal.into());
        Ok(Self {
            amount: Span::new(amounts().min().unwrap_or(0), amounts().max().unwrap_or(0)),
            mean_amount: mean(|event| event.amount),
            mean_effect: mean(|event| event.effect),
            kill_chance,
            loss: events.first().map_or(0, |event| event.loss),
            borg_damage: (state.borg_left() as f64 - kill_chance) * state.hit().mean(),
        })
    }
}
