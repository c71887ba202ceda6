//! Reviews a battle: what each hero did, how the dice fell, and which choices cost the most.
//!
//! A choice is judged by what could be known when it was made, not by how it turned out. For each turn, the advisor is
//! asked about the state before it. Where it would have acted otherwise, both actions are played out many times with
//! the same dice, and the gap between their win rates is the cost of the choice. The battle's own dice play no part, so
//! a good choice that rolled badly is no mistake.
//!
//! The costs are estimates, so very small ones are not reported. A long battle is first screened on a smaller budget
//! for each turn, and only its most suspect turns get the full one. That bounds the work, however long the battle.
//!
//! Luck is shown apart from skill, as the sum of each side's rolls beside the average of the same dice.

use super::trial::Trial;
use super::{Forecast, advisor, trial};
use crate::Watch;
use crate::battle::{Action, Actor, Battle, Class, Deed};
use crate::watch::StopOnly;

/// What one hero achieved in a battle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Deeds {
    /// The health taken from the Borg.
    pub damage: u32,
    /// The health given to the party.
    pub healing: u32,
    /// The number of Borg that the hero killed.
    pub kills: u32,
}

/// A total of rolls beside its expectation.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Luck {
    /// The sum of the rolls.
    pub rolled: u32,
    /// What the same dice give on average.
    pub expected: f64,
}

/// The sums of the turns in effect.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Totals {
    /// What each hero achieved, in the order of [`Class::ALL`].
    pub deeds: [Deeds; 3],
    /// The luck of the heroes' damage and healing. Berserk is left out, since it rolls nothing.
    pub heroes: Luck,
    /// The luck of the Borg's hits.
    pub borg: Luck,
}

impl Totals {
    /// Adds up a battle.
    pub fn of(battle: &Battle) -> Self {
        let mut totals = Self::default();
        for (index, turn) in battle.turns().iter().enumerate() {
            for event in &turn.events {
                // A blast is the work of the hero who set it off.
                let actor = if event.deed == Deed::Blast { Actor::Hero(turn.action.hero()) } else { event.actor };
                let (luck, expected) = match actor {
                    Actor::Borg(_) => (&mut totals.borg, battle.encounter().hit().mean()),
                    Actor::Hero(hero) => {
                        let deeds = &mut totals.deeds[hero as usize];
                        if event.deed == Deed::Heal {
                            deeds.healing += event.effect;
                        } else {
                            deeds.damage += event.effect;
                        }
                        deeds.kills += u32::from(event.fatal);
                        let forecast = Forecast::of(battle.state_after(index), turn.action);
                        (&mut totals.heroes, forecast.map_or(0.0, |forecast| forecast.mean_amount))
                    }
                };
                if !matches!(event.deed, Deed::Berserk | Deed::Blast) {
                    luck.rolled += event.amount;
                    luck.expected += expected;
                }
            }
        }
        totals
    }

    /// What one hero achieved.
    pub fn by(&self, hero: Class) -> Deeds {
        self.deeds[hero as usize]
    }
}

/// A choice that lowered the chance to win.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mistake {
    /// The number of turns that were played before the choice.
    pub turn: usize,
    /// The action that was played.
    pub played: Action,
    /// What the advisor would have played.
    pub better: Action,
    /// The chance to win that the choice gave away, with the rules of thumb from there on.
    pub cost: f64,
}

/// The costliest choices of a battle, the worst first. There is no answer if `watch` stops the search.
pub fn mistakes(battle: &Battle, watch: &dyn Watch) -> Option<Vec<Mistake>> {
    const SHOWN: usize = 3;
    // A longer battle shares out the work of this many turns, and its worst are then looked at properly.
    const MOST_TURNS: usize = 60;
    // Smaller differences drown in the sampling error.
    const LEAST_COST: f64 = 0.02;
    let mut turns: Vec<usize> = (0..battle.played()).collect();
    if turns.len() > MOST_TURNS {
        let suspects = weigh(battle, &turns, advisor::WORK * MOST_TURNS / turns.len(), watch)?;
        turns = suspects.iter().take(MOST_TURNS / 2).map(|suspect| suspect.turn).collect();
    }
    let weighed = weigh(battle, &turns, advisor::WORK, watch)?;
    Some(weighed.into_iter().filter(|mistake| mistake.cost >= LEAST_COST).take(SHOWN).collect())
}

/// The choices among `turns` that differ from the advisor's, each with its cost, the worst first.
fn weigh(battle: &Battle, turns: &[usize], work: usize, watch: &dyn Watch) -> Option<Vec<Mistake>> {
    let mut mistakes = Vec::new();
    for (done, &turn) in turns.iter().enumerate() {
        let state = battle.state_after(turn);
        let played = battle.turns()[turn].action;
        let better = advisor::best_action(state, work, &StopOnly(watch))?;
        if better != played {
            let mut trials = [better, played].map(Trial::new);
            trial::run(&mut trials, state, work);
            mistakes.push(Mistake { turn, played, better, cost: trials[0].win_rate() - trials[1].win_rate() });
        }
        watch.report(done as f32 / turns.len() as f32);
    }
    mistakes.sort_by(|a, b| b.cost.total_cmp(&a.cost));
    Some(mistakes)
}
