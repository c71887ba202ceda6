//! What a battle has to teach.

use super::advisor::Trial;
use super::{Action, Actor, Battle, Class, Deed, Forecast, advise};
use crate::Watch;
use crate::watch::StopOnly;

/// What one hero did and suffered.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Deeds {
    /// The health taken from the Borg.
    pub damage: u32,
    /// The health given to the party.
    pub healing: u32,
    /// The Borg killed.
    pub kills: u32,
}

/// A total of rolls beside its expectation.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Luck {
    /// What was rolled.
    pub rolled: u32,
    /// What the same dice give on average.
    pub expected: f64,
}

/// The sums of the turns in effect.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Totals {
    /// By hero, in order.
    pub deeds: [Deeds; 3],
    /// The heroes' damage and healing, Berserk aside, which rolls nothing.
    pub heroes: Luck,
    /// The Borg's hits.
    pub borg: Luck,
}

impl Totals {
    /// Adds up a battle.
    pub fn of(battle: &Battle) -> Self {
        let mut totals = Self::default();
        for (index, turn) in battle.turns().iter().enumerate() {
            for event in &turn.events {
                let (luck, expected) = match event.actor {
                    Actor::Borg(_) => (&mut totals.borg, battle.encounter().hit().mean()),
                    Actor::Hero(hero) => {
                        let deeds = &mut totals.deeds[hero as usize];
                        *(if event.deed == Deed::Heal { &mut deeds.healing } else { &mut deeds.damage }) +=
                            event.effect;
                        deeds.kills += u32::from(event.fatal);
                        let forecast = Forecast::of(battle.state_after(index), turn.action);
                        (&mut totals.heroes, forecast.map_or(0.0, |forecast| forecast.mean_amount))
                    }
                };
                if event.deed != Deed::Berserk {
                    luck.rolled += event.amount;
                    luck.expected += expected;
                }
            }
        }
        totals
    }

    /// One hero's line.
    pub fn by(&self, hero: Class) -> Deeds {
        self.deeds[hero as usize]
    }
}

/// A choice that lowered the chance to win.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mistake {
    /// The number of turns before it.
    pub turn: usize,
    /// What was played.
    pub played: Action,
    /// What the advisor would have played.
    pub better: Action,
    /// The chance to win that it gave away, with quick play from there on.
    pub cost: f64,
}

/// The costliest choices, the worst first. Nothing if `watch` stops the search.
pub fn mistakes(battle: &Battle, watch: &dyn Watch) -> Option<Vec<Mistake>> {
    const SHOWN: usize = 3;
    const WORK_PER_ACTION: usize = 600_000;
    // Smaller differences drown in the sampling error.
    const LEAST_COST: f64 = 0.02;
    let mut mistakes = Vec::new();
    for (turn, played) in battle.turns().iter().map(|turn| turn.action).enumerate() {
        let state = battle.state_after(turn);
        let better = advise(state, &StopOnly(watch))?.action;
        if better != played {
            let mut trials = [better, played].map(Trial::new);
            let mut spent = 0;
            while spent < WORK_PER_ACTION * trials.len() {
                spent += trials.iter_mut().map(|trial| trial.play_once(state)).sum::<usize>();
            }
            mistakes.push(Mistake { turn, played, better, cost: trials[0].win_rate() - trials[1].win_rate() });
        }
        watch.report(turn as f32 / battle.played() as f32);
    }
    mistakes.retain(|mistake| mistake.cost >= LEAST_COST);
    mistakes.sort_by(|a, b| b.cost.total_cmp(&a.cost));
    mistakes.truncate(SHOWN);
    Some(mistakes)
}
