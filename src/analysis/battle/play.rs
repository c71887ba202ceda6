//! The questions about the battle on the dashboard. With open dice the solver answers, and otherwise the advisor, which
//! sees no coming roll.

use std::rc::Rc;
use std::time::Duration;

use crate::Watch;
use crate::analysis::Analysis;
use crate::battle::advice::exact::{Limit, Reach, reach};
use crate::battle::advice::lost_stars::{LostPrize, lost_prizes};
use crate::battle::advice::open_advice::exact_advice;
use crate::battle::advice::review::{Mistake, mistakes};
use crate::battle::advice::risk::death_chances;
use crate::battle::advice::settled::is_settled;
use crate::battle::{Action, Advice, Battle, Choice, State, advise, best_choices};
use crate::platform::answers::Asked;
use crate::platform::clock::Deadline;
use crate::session::Open;

/// The missions and the daily battles are proven long before this. A large design gets the best line so far.
pub(super) const PATIENCE: Duration = Duration::from_secs(3);
const REVIEW: &str = "review";

/// A hint.
pub enum Suggestion {
    /// The solver's action, with open dice.
    Exact(Advice),
    /// The advisor's best choices with their odds, with hidden dice.
    Ranked(Vec<Choice>),
}

/// What the review of a finished battle has found.
pub enum Findings {
    /// With hidden dice, the choices that cost the most chance to win, the worst first.
    Mistakes(Vec<Mistake>),
    /// With open dice, the actions that lost a star.
    LostPrizes(Vec<LostPrize>),
}

/// The best action in `battle`, with its reason.
pub fn best_advice(battle: &Battle, watch: &dyn Watch) -> Option<Advice> {
    if battle.has_open_dice() {
        exact_advice(battle, &Deadline::within(watch, PATIENCE))
    } else {
        advise(battle.state(), watch)
    }
}

impl Findings {
    /// Reviews the turns in effect. There are no findings if `watch` stops the search.
    pub fn of(battle: &Battle, watch: &dyn Watch) -> Option<Self> {
        const TIME_PER_STATE: Duration = Duration::from_secs(2);
        if !battle.has_open_dice() {
            return mistakes(battle, watch).map(Self::Mistakes);
        }
        let ask = |state: &State, limit| reach(state, battle.seed(), limit, &Deadline::within(watch, TIME_PER_STATE));
        let lost = lost_prizes(battle, ask);
        (!watch.stopped()).then_some(Self::LostPrizes(lost))
    }
}

impl Analysis {
    /// The action that the computer plays when it plays well.
    pub fn best_action(&self, open: &Open<Battle>) -> Asked<Action> {
        let battle = open.share();
        self.answers.ask("advisor", open.revision(), move |watch| Some(best_advice(&battle, watch)?.action))
    }

    pub fn hint(&self, open: &Open<Battle>) -> Option<Rc<Suggestion>> {
        let battle = open.share();
        let asked = self.answers.ask("hint", open.revision(), move |watch| {
            if battle.has_open_dice() {
                best_advice(&battle, watch).map(Suggestion::Exact)
            } else {
                best_choices(battle.state(), watch).map(Suggestion::Ranked)
            }
        });
        asked.answer
    }

    /// Whether the battle can still be won with no death and within par.
    pub fn three_stars(&self, open: &Open<Battle>) -> Option<Rc<Reach>> {
        let battle = open.share();
        let limit = Limit { deaths: 0, rounds: battle.setup().par_rounds() };
        let asked = self.answers.ask("three stars", open.revision(), move |watch| {
            Some(reach(battle.state(), battle.seed(), limit, &Deadline::within(watch, PATIENCE)))
        });
        asked.answer
    }

    /// Whether no choice that is left can change the stars.
    pub fn is_settled(&self, open: &Open<Battle>) -> Option<bool> {
        let battle = open.share();
        self.answers.ask("end game", open.revision(), move |_| Some(is_settled(&battle))).answer.as_deref().copied()
    }

    /// Each hero's chance to die if the Borg struck straight after `action`. Open dice leave nothing to chance.
    pub fn death_chances(&self, open: &Open<Battle>, action: Action) -> Option<[f64; 3]> {
        if open.has_open_dice() || open.state().check(action).is_err() {
            return None;
        }
        let battle = open.share();
        let asked =
            self.answers.ask("risk", (open.revision(), action), move |_| Some(death_chances(battle.state(), action)));
        asked.answer.as_deref().copied()
    }

    /// The review of the battle up to its last turn, undone or not. There is none until that turn ends it.
    pub fn review(&self, open: &Open<Battle>) -> Option<Asked<Findings>> {
        open.state_after(usize::MAX).winner()?;
        let actions: Vec<Action> = open.all_turns().iter().map(|turn| turn.action).collect();
        let shared = open.share();
        Some(self.answers.ask(REVIEW, (open.id(), open.seed(), actions), move |watch| {
            let mut battle = Battle::clone(&shared);
            battle.go_to(usize::MAX);
            Findings::of(&battle, watch)
        }))
    }

    /// Starts a review that was stopped once more.
    pub fn review_again(&self) {
        self.answers.forget(REVIEW);
    }
}
