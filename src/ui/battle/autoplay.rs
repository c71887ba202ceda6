//! The automatic battle: by action, by round or to the end.

use super::advisor::Advisor;
use crate::battle::{Battle, Policy};
use crate::session::{Autoplay, BattleAction, SessionAction, Settings, Speed};
use crate::ui::context::PanelContext;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Until {
    /// This many actions are in effect.
    Played(usize),
    /// This round is over.
    NextRound(u32),
    End,
}

impl Until {
    fn has_come(self, battle: &Battle) -> bool {
        let arrived = match self {
            Self::Played(played) => battle.played() >= played,
            Self::NextRound(round) => battle.state().round() > round,
            Self::End => false,
        };
        arrived || battle.state().winner().is_some()
    }
}

/// Who has the battle.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Control {
    #[default]
    Player,
    Playing(Until),
    /// The computer made the last move, and the player has not acted since.
    Paused,
}

#[derive(Default)]
pub struct BattleAutoplay {
    control: Control,
    stepped_at: f64,
    advisor: Advisor,
}

impl BattleAutoplay {
    pub fn run(&mut self, until: Until) {
        (self.control, self.stepped_at) = (Control::Playing(until), f64::MIN);
    }

    pub fn pause(&mut self) {
        if let Control::Playing(_) = self.control {
            self.control = Control::Paused;
        }
    }

    pub fn take_over(&mut self) {
        self.control = Control::Player;
    }

    pub fn is_playing(&self) -> bool {
        matches!(self.control, Control::Playing(Until::End | Until::NextRound(_)))
    }

    /// Whose play the chance to win should assume.
    pub fn assumed_policy(&self, settings: &Settings) -> Policy {
        if self.control != Control::Player && settings.battle_play == Autoplay::Plain {
            Policy::Script
        } else {
            Policy::Quick
        }
    }

    /// Asks for the actions that are due.
    pub fn advance(&mut self, cx: &mut PanelContext) {
        let Control::Playing(until) = self.control else { return };
        let (battle, settings) = (&cx.session.battle, &cx.session.settings);
        if until.has_come(battle) {
            return self.pause();
        }
        let actions = match settings.battle_play {
            Autoplay::Plain => script_steps(battle, until, settings.battle_speed),
            Autoplay::Best => {
                self.advisor.advice(cx).map(|advice| BattleAction::Play(advice.action)).into_iter().collect()
            }
        };
        if actions.is_empty() && !self.advisor.is_thinking() {
            self.pause();
        } else if !actions.is_empty() && cx.step_is_due(self.stepped_at, settings.battle_speed) {
            self.stepped_at = cx.now();
            for action in actions {
                cx.act(SessionAction::Battle(action));
            }
        }
    }
}

/// One step of the script, or at instant speed all that it takes to get there.
fn script_steps(battle: &Battle, until: Until, speed: Speed) -> Vec<BattleAction> {
    let mut steps = 1;
    if speed == Speed::Instant {
        // The dice are fixed by the seed, so a copy takes just as many.
        let mut trial = battle.clone();
        while !until.has_come(&trial) {
            trial.step(Policy::Script);
        }
        steps = trial.played() - battle.played();
    }
    vec![BattleAction::Step(Policy::Script); steps]
}
