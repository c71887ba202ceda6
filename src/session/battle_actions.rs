//! The actions on the battle.

use std::sync::Arc;

use super::refusal::Applied;
use super::state::Arrival;
use super::{CloseReason, Document, Place, Session, SessionEvent};
use crate::battle::score::Help;
use crate::battle::{Action, Battle, Class, Policy, Setup};

#[derive(Clone, Debug)]
pub enum BattleAction {
    Play(Action),
    /// The advisor plays an action that it has already found.
    PlayAdvised(Action),
    /// The computer plays one action.
    Step(Policy),
    /// Notes that the player has asked for advice.
    NoteAdvice,
    /// Undoes or redoes until this many actions are in effect.
    GoTo(usize),
    Rename(Class, String),
    /// A new battle, whose heroes keep their names.
    Start {
        setup: Setup,
        seed: u64,
    },
    Restart,
}

impl Session {
    pub(super) fn apply_to_battle(&mut self, action: BattleAction) -> Applied {
        let before = self.battle.played();
        match action {
            BattleAction::Play(action) => return self.take_turn(Some(action), None),
            BattleAction::PlayAdvised(action) => return self.take_turn(Some(action), Some(Policy::Advisor)),
            BattleAction::Step(_) if self.battle.state().winner().is_some() => {}
            BattleAction::Step(policy) => return self.take_turn(None, Some(policy)),
            BattleAction::NoteAdvice if !self.battle.help().is_none() => {}
            BattleAction::NoteAdvice => self.battle.edit().set_help(Help::Advice),
            BattleAction::GoTo(played) if played.min(self.battle.all_turns().len()) == before => {}
            BattleAction::GoTo(played) => self.battle.edit().go_to(played),
            BattleAction::Rename(hero, name) => {
                let mut renamed = Battle::clone(&self.battle);
                renamed.rename(hero, &name)?;
                if renamed.name(hero) != self.battle.name(hero) {
                    *self.battle.edit() = renamed;
                }
            }
            BattleAction::Start { setup, seed } => {
                return self.start_battle(Battle::set_up(setup, seed), CloseReason::Replaced);
            }
            BattleAction::Restart => {
                return self
                    .start_battle(Battle::set_up(self.battle.setup(), self.battle.seed()), CloseReason::Restarted);
            }
        }
        Ok(match self.battle.played() {
            after if after == before => Vec::new(),
            after if after == before + 1 => vec![SessionEvent::TurnPlayed],
            _ => vec![SessionEvent::BattleSkipped],
        })
    }

    /// Plays `action`, or else what `policy` chooses. A line of undone turns that it replaces is kept to take back.
    fn take_turn(&mut self, action: Option<Action>, policy: Option<Policy>) -> Applied {
        if let Some(action) = action {
            self.battle.state().check(action)?;
        }
        let old = (self.battle.played() < self.battle.all_turns().len()).then(|| self.battle.clone());
        let help = self.battle.help().after(policy, self.battle.all_turns().is_empty());
        let battle = self.battle.edit();
        match action {
            Some(action) => battle.play(action)?,
            None => _ = battle.step(policy.unwrap_or_default()),
        }
        battle.set_help(help);
        let mut events = vec![SessionEvent::TurnPlayed];
        if let Some(mut old) = old.filter(|old| !self.battle.all_turns().starts_with(old.all_turns())) {
            old.edit().go_to(usize::MAX);
            events.push(self.remember_battle(&old));
        }
        if self.records.battles.is_beaten_by(&self.battle) {
            self.records.edit().battles.enter(&self.battle);
            events.push(SessionEvent::BattleRecordBeaten);
        }
        Ok(events)
    }

    fn start_battle(&mut self, mut battle: Battle, reason: CloseReason) -> Applied {
        for hero in Class::ALL {
            battle.rename(hero, self.battle.name(hero))?;
        }
        Ok(self.open(Arrival::new(Document::Battle(Arc::new(battle)), None, Place::Added), reason)?)
    }
}
