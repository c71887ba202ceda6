//! Whether any choice that is left can still change a battle's stars.

use foldhash::HashSet;

use crate::battle::Battle;
use crate::battle::missions::score::{Score, stars};
use crate::battle::rules::dice::Seeded;

/// A battle with more states ahead than this is taken to have a choice left.
const MOST_STATES: usize = 20_000;

/// Whether every way to play on ends with the same stars, and alike in being perfect or not.
pub fn is_settled(battle: &Battle) -> bool {
    let mut seen = HashSet::default();
    let mut waiting = vec![battle.state().clone()];
    let mut first_marks = None;
    while let Some(state) = waiting.pop() {
        if state.winner().is_some() {
            let marks = (stars(Score::of(&state), battle.setup().par_rounds()), battle.is_perfect(&state));
            if *first_marks.get_or_insert_with(|| marks.clone()) != marks {
                return false;
            }
        }
        let children = state.actions().map(|action| state.after(action, Seeded(battle.seed())));
        waiting.extend(children.filter(|child| seen.insert(child.clone())));
        if seen.len() > MOST_STATES {
            return false;
        }
    }
    true
}
