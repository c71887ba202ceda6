//! The actions on the battle.

use std::sync::Arc;

use crate::battle::advice::greedy::Greedy;
use crate::battle::advice::settled::is_settled;
use crate::battle::expedition::{Expedition, ExpeditionError, Route};
use crate::battle::missions::Help;
use crate::battle::{Action, Battle, Class, Policy, Setup};
use crate::credit::Author;
use crate::session::files::GameToOpen;
use crate::session::refusal::Applied;
use crate::session::{CloseReason, DailyGame, Document, Place, Refusal, Session, SessionEvent, Timeliness};

/// Giving up this many undone turns, which is two rounds, is ordinary play. They are kept without a word.
const TURNS_NOT_MISSED: usize = 6;

/// The point at which the computer stops playing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Until {
    /// The computer stops once this many actions are in effect.
    Played(usize),
    /// The computer stops once this round is over.
    NextRound(u32),
    End,
}

impl Until {
    pub fn is_reached(self, battle: &Battle) -> bool {
        let arrived = match self {
            Self::Played(played) => battle.played() >= played,
            Self::NextRound(round) => battle.state().round() > round,
            Self::End => false,
        };
        arrived || battle.state().winner().is_some()
    }
}

/// A change to the battle.
#[derive(Clone, Debug)]
pub enum BattleAction {
    /// Plays the player's action.
    Play(Action),
    /// The advisor plays an action that it has already found.
    PlayAdvised(Action),
    /// The computer plays one action.
    Step(Policy),
    /// The computer plays on, all at once.
    PlayUntil(Policy, Until),
    /// Plays to the end with no loss of credit, if no choice that is left could change the stars. Otherwise the answer is
    /// [`SessionEvent::BattleHandedOver`].
    Finish,
    /// Asks for advice. A front shows it only once [`SessionEvent::BattleAdvised`] has come back.
    AskAdvice,
    /// Undoes or redoes until this many actions are in effect.
    GoTo(usize),
    Rename(Class, String),
    /// Starts a new battle, whose heroes keep their names.
    Start {
        setup: Box<Setup>,
        seed: u64,
    },
    /// Starts an expedition along this route.
    SetOut(Arc<Route>),
    /// Takes this one of the fights that the expedition offers.
    Choose(usize),
    /// Leaves a won fight of the expedition, and takes its reward.
    GoOn,
    /// Gives the design on the dashboard the par that the solver has proven for it.
    NotePar(u32),
    /// Starts the same battle or expedition again, with the same seed.
    Restart,
    /// Starts the same battle again: with open dice as the same puzzle, and with hidden dice as a new throw.
    Rematch,
}

impl BattleAction {
    /// Starts `setup` with its own dice, or else with fresh ones.
    pub fn start(setup: Setup) -> Self {
        Self::start_with(setup, setup.usual_seed())
    }

    /// Starts `setup` with the dice of `seed`.
    pub fn start_with(setup: Setup, seed: u64) -> Self {
        Self::Start { setup: Box::new(setup), seed }
    }
}

impl Session {
    pub(in crate::session) fn apply_to_battle(&mut self, action: BattleAction) -> Applied {
        let before = self.battle.played();
        match action {
            BattleAction::Play(action) => return self.take_turn(Some(action), None),
            BattleAction::PlayAdvised(action) => return self.take_turn(Some(action), Some(Policy::Advisor)),
            BattleAction::Step(_) if self.battle.state().winner().is_some() => {}
            BattleAction::Step(policy) => return self.take_turn(None, Some(policy)),
            BattleAction::PlayUntil(policy, until) => {
                let mut events = Vec::new();
                while !until.is_reached(&self.battle) {
                    events.extend(self.take_turn(None, Some(policy))?);
                }
                return Ok(events);
            }
            BattleAction::Finish if is_settled(&self.battle) => {
                let mut events = Vec::new();
                for action in Greedy::PLAIN.play(self.battle.state(), self.battle.seed()).0 {
                    events.extend(self.take_turn(Some(action), None)?);
                }
                return Ok(events);
            }
            BattleAction::Finish => return Ok(vec![SessionEvent::BattleHandedOver]),
            BattleAction::Rematch if self.battle.has_open_dice() => return self.apply_to_battle(BattleAction::Restart),
            BattleAction::Rematch => return self.apply_to_battle(BattleAction::start(self.battle.setup())),
            BattleAction::AskAdvice => {
                if self.battle.help().is_none() {
                    self.battle.edit().set_help(Help::Advice);
                }
                return Ok(vec![SessionEvent::BattleAdvised]);
            }
            BattleAction::GoTo(played) if played < self.battle.earliest_turn() => return Err(Refusal::PastUndoing),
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
                return self.start_battle(Battle::new(*setup, seed), CloseReason::Replaced);
            }
            BattleAction::SetOut(route) => {
                return self.start_battle(Battle::of_expedition(Expedition::new(route)), CloseReason::Replaced);
            }
            BattleAction::Choose(choice) => return self.move_on_to(self.battle.chosen(choice)?),
            BattleAction::GoOn => return self.move_on_to(self.battle.gone_on()?),
            BattleAction::NotePar(rounds) => self.battle.annotate().set_par(rounds),
            BattleAction::Restart => return self.start_battle(self.battle.restarted(), CloseReason::Restarted),
        }
        Ok(match self.battle.played() {
            after if after == before => Vec::new(),
            after if after == before + 1 => vec![SessionEvent::TurnPlayed],
            _ => vec![SessionEvent::BattleSkipped],
        })
    }

    /// Plays `action`, or else what `policy` chooses. A line of undone turns that it replaces is kept to take back.
    fn take_turn(&mut self, action: Option<Action>, policy: Option<Policy>) -> Applied {
        if self.battle.awaits_choice() {
            return Err(ExpeditionError::NotChosen.into());
        }
        if let Some(action) = action {
            self.battle.state().check(action)?;
        }
        let old = (self.battle.played() < self.battle.all_turns().len()).then(|| self.battle.clone());
        let help = self.battle.help().after(policy, self.battle.has_no_turns());
        let credit = self.battle.credit();
        let is_first_turn = self.battle.all_turns().is_empty();
        let is_late = self.battle_timeliness() == Some(Timeliness::Late);
        let battle = self.battle.edit();
        battle.set_begun_late(is_late);
        match action {
            Some(action) => battle.play_by(action, if policy.is_some() { Author::Computer } else { Author::Player })?,
            None => {
                battle.step(policy.unwrap_or_default());
            }
        }
        battle.set_help(help);
        // Imported turns that have just given way to this one were seen all the same.
        if credit.is_helped() && !battle.credit().is_helped() {
            battle.set_help(Help::Advice);
        }
        let mut events = vec![SessionEvent::TurnPlayed];
        match old {
            // Repeating a turn that the battle has already is no more than Redo, and earns nothing.
            Some(old) if old.is_within(&self.battle) => return Ok(events),
            // An expedition has only the turns of this round to lose, and a copy of it would be a way round that limit.
            Some(_) if self.battle.expedition().is_some() => {}
            Some(mut old) => {
                let given_up = old.all_turns().len() - old.played();
                old.edit().go_to(usize::MAX);
                let kept = self.remember_battle(&old);
                events.extend((given_up > TURNS_NOT_MISSED).then_some(kept));
            }
            None => {}
        }
        if self.battle.was_opened_over {
            return Ok(events);
        }
        if is_first_turn && let Some(day) = self.battle.setup().date() {
            self.count_try(DailyGame::Battle, day);
        }
        self.note_daily_win();
        if self.records.battles.is_beaten_by(&self.battle) {
            self.records.edit().battles.enter(&self.battle);
            events.push(SessionEvent::BattleRecordBeaten);
        }
        if let Some(better) = self.records.expeditions.beaten_by(&self.battle) {
            self.records.edit().expeditions = better;
            events.push(SessionEvent::BattleRecordBeaten);
        }
        Ok(events)
    }

    /// Puts the next part of an expedition in place of the last. It is the same game, and keeps its file.
    fn move_on_to(&mut self, next: Battle) -> Applied {
        *self.battle.edit() = next;
        Ok(vec![SessionEvent::ExpeditionMovedOn])
    }

    fn start_battle(&mut self, mut battle: Battle, reason: CloseReason) -> Applied {
        for hero in Class::ALL {
            battle.rename(hero, self.battle.name(hero))?;
        }
        self.open(GameToOpen::new(Document::Battle(Arc::new(battle)), None, Place::Added), reason)
    }
}
