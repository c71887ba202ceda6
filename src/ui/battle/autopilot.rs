//! The automatic battle: by action, by round or to the end.

use crate::battle::{Advice, Battle, Policy, State, advise};
use crate::session::{Autoplay, GameId, Open, Settings, Speed};
use crate::ui::desk::Desk;
use crate::ui::job::Memo;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Until {
    /// This many actions are in effect.
    Played(usize),
    /// This round is over.
    NextRound(u32),
    End,
}

#[derive(Default)]
pub struct Autopilot {
    run: Option<(GameId, Until)>,
    stepped_at: f64,
    /// The battle that the computer has, from its first step until the player acts.
    in_charge_of: Option<GameId>,
    advisor: Advisor,
}

/// Advice for one state, found off the window's thread.
#[derive(Default)]
pub struct Advisor(Memo<State, Option<Advice>>);

impl Advisor {
    pub fn advice(&mut self, desk: &Desk) -> Option<&Advice> {
        let state = desk.session.battle.state().clone();
        self.0.get(state.clone(), || desk.workers.spawn("advisor", move |watch| advise(&state, watch)))?.as_ref()
    }

    pub fn is_thinking(&self) -> bool {
        self.0.job().is_some()
    }
}

impl Autopilot {
    pub fn run(&mut self, until: Until, battle: &Open<Battle>) {
        (self.run, self.in_charge_of, self.stepped_at) = (Some((battle.id(), until)), Some(battle.id()), f64::MIN);
    }

    pub fn pause(&mut self) {
        self.run = None;
    }

    pub fn take_over(&mut self) {
        (self.run, self.in_charge_of) = (None, None);
    }

    pub fn is_playing(&self) -> bool {
        matches!(self.run, Some((_, Until::End | Until::NextRound(_))))
    }

    /// Whose play the chance to win should assume.
    pub fn assumed_policy(&self, settings: &Settings) -> Policy {
        if self.in_charge_of.is_some() && settings.battle_play == Autoplay::Plain {
            Policy::Script
        } else {
            Policy::Quick
        }
    }

    pub fn advance(&mut self, desk: &mut Desk) {
        let open = desk.session.battle.id();
        self.in_charge_of.take_if(|id| *id != open);
        let speed = desk.session.settings.battle_speed;
        while self.goes_on(&desk.session.battle) && self.step(speed, desk) && speed == Speed::Instant {}
        self.goes_on(&desk.session.battle);
    }

    fn goes_on(&mut self, battle: &Open<Battle>) -> bool {
        self.run.take_if(|&mut (id, until)| {
            let arrived = match until {
                Until::Played(played) => battle.played() >= played,
                Until::NextRound(round) => battle.state().round() > round,
                Until::End => false,
            };
            arrived || id != battle.id() || battle.state().winner().is_some()
        });
        self.run.is_some()
    }

    fn step(&mut self, speed: Speed, desk: &mut Desk) -> bool {
        let advised = match desk.session.settings.battle_play {
            Autoplay::Plain => None,
            Autoplay::Best => match self.advisor.advice(desk) {
                Some(advice) => Some(advice.action),
                None => {
                    self.run = self.run.filter(|_| self.advisor.is_thinking());
                    return false;
                }
            },
        };
        if !desk.step_is_due(self.stepped_at, speed) {
            return false;
        }
        self.stepped_at = desk.now();
        let battle = desk.session.battle.edit();
        match advised {
            Some(action) => battle.play(action).is_ok(),
            None => battle.step(Policy::Script).is_some(),
        }
    }
}
