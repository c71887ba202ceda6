//! The ways in which the computer plays the heroes.

use super::{advise, quick};
use crate::Watch;
use crate::battle::rules::dice::Seeded;
use crate::battle::{Action, Class, State};

/// How the computer picks the heroes' actions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Policy {
    /// The assignment's script: the heroes act in order, against the first living Borg, with a special 40% of the time.
    #[default]
    Script,
    /// The rules of thumb with which the advisor plays its trial battles out.
    Quick,
    /// The action that [`advise`] recommends.
    Advisor,
}

impl Policy {
    /// The action that the policy takes in `state`. There is none once the battle is over, or if the advisor is
    /// stopped.
    #[inline]
    pub(in crate::battle) fn choose(self, state: &State, dice: Seeded, watch: &dyn Watch) -> Option<Action> {
        match self {
            Self::Script => state.next_hero().map(|hero| script(state, hero, dice)),
            Self::Quick => quick::choose(state),
            Self::Advisor => advise(state, watch).map(|advice| advice.action),
        }
    }

    /// Plays to the end, or until the advisor is stopped.
    #[inline]
    pub(super) fn play_out(self, state: &mut State, mut dice: Seeded, watch: &dyn Watch) {
        // A loop for each policy lets the compiler specialise the rules for it.
        match self {
            Self::Script => {
                while state.winner().is_none() {
                    script_turn(state, Class::Fighter, dice);
                    script_turn(state, Class::Magician, dice);
                    script_turn(state, Class::Healer, dice);
                }
            }
            Self::Quick => quick::play_out(state, dice),
            Self::Advisor => {
                while let Some(advice) = advise(state, watch) {
                    state.act(advice.action, &mut dice, &mut |_| {});
                }
            }
        }
    }
}

/// Plays the script's action for `hero`, if it is that hero's turn. It is inlined for each hero, so that the rules need
/// not look up who is acting.
#[inline(always)]
fn script_turn(state: &mut State, hero: Class, mut dice: Seeded) {
    if state.next_hero() == Some(hero) {
        state.act(script(state, hero, dice), &mut dice, &mut |_| {});
    }
}

/// The action that the assignment's script takes for `hero`.
#[inline(always)]
fn script(state: &State, hero: Class, dice: Seeded) -> Action {
    const SPECIAL_PERCENT: u32 = 40;
    let target = state.first_living_borg();
    let special = state.can_afford(hero) && dice.script_percentile(state.round(), hero) <= SPECIAL_PERCENT;
    if special { Action::special(hero, target) } else { Action::Attack(hero, target) }
}
