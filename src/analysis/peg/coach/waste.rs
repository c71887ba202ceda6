//! Where a won game spent more chains than it needed.

use std::sync::Arc;
use std::time::Duration;

use crate::Watch;
use crate::analysis::peg::{Finding, GamePoint, Tablebase};
use crate::peg::count_chains;
use crate::peg::solver::{Target, shortest};
use crate::platform::clock::Deadline;
use crate::watch::StopOnly;

const TIME_PER_POSITION: Duration = Duration::from_millis(1500);

/// A jump after which the shortest game known was longer than before it.
#[derive(Clone, Debug)]
pub struct Waste {
    /// The number of jumps before the wasteful one.
    pub after: usize,
    /// The number of chains that the jump added to the shortest game known.
    pub chains: usize,
    /// Whether it is proven that the game could not be as short after this jump.
    pub is_proven: bool,
    /// The shorter game.
    pub better: Finding,
}

/// Gives `found` each jump that made `won` longer than it had to be, the latest first. `finish` is what the game has
/// reached, and `par` the fewest chains to it where that is proven, or else 0.
///
/// A tablebase of the start answers exactly: one of `tablebases`, or else a new one. Only where none fits is each
/// position searched.
pub fn find_waste(
    won: &GamePoint,
    finish: Target,
    par: usize,
    tablebases: &[Arc<Tablebase>],
    watch: &dyn Watch,
    found: impl FnMut(Waste),
) {
    // The searches need most of the time if the tablebase is not done by then.
    const TIME_FOR_TABLEBASE: Duration = Duration::from_secs(10);
    let known = tablebases.iter().find(|tablebase| tablebase.has_chains_to(finish)).cloned();
    let build = || {
        let watch = Deadline::within(watch, TIME_FOR_TABLEBASE);
        Tablebase::preferring(None, &won.after(0), finish, &watch).ok().map(Arc::new)
    };
    match known.or_else(build) {
        Some(tablebase) => look_up_waste(won, &tablebase).for_each(found),
        None => search_for_waste(won, finish, par, watch, found),
    }
}

fn look_up_waste<'a>(won: &'a GamePoint, tablebase: &'a Tablebase) -> impl Iterator<Item = Waste> + 'a {
    (0..won.moves.len()).rev().filter_map(|after| {
        let point = won.after(after);
        let position = point.position();
        let best = tablebase.remainder(&position, point.in_hand())?;
        let played = tablebase.remainder_by(&position, point.in_hand(), won.moves[after])?;
        (played > best).then(|| {
            let line = Finding::of_line(&won.start, &point.moves, &tablebase.line(&position, point.in_hand()));
            let better = Finding { chains_at_least: line.chains, ..line };
            Waste { after, chains: played.chains - best.chains, is_proven: true, better }
        })
    })
}

/// Finds the waste by a search from each position, which may miss some.
///
/// The search works back from the end, where few pegs are left and answers come quickest, and keeps the length of the
/// shortest game found so far. At each point it looks for the shortest way to an equally good finish. If that makes a
/// shorter game, the jump played there wasted the difference. The waste is proven if the bound from the point after the
/// jump rules out so short a game.
///
/// The search ends once a game of `par` chains was still possible, since no earlier jump can have wasted anything.
fn search_for_waste(won: &GamePoint, finish: Target, par: usize, watch: &dyn Watch, mut found: impl FnMut(Waste)) {
    let pegs_left = won.start.pegs() - won.moves.len();
    let mut chains = count_chains(None, &won.moves);
    let mut at_least = chains;
    for after in (0..won.moves.len()).rev() {
        if chains <= par || watch.stopped() {
            return;
        }
        let point = won.after(after);
        let outer = StopOnly(watch);
        let deadline = Deadline::within(&outer, TIME_PER_POSITION);
        let shortest = shortest(&point.position(), point.in_hand(), Some(finish), &deadline, &mut |_| {});
        let better = Finding::of_shortest(&point, &shortest);
        let ends_as_well = better.pegs_left <= pegs_left && !shortest.misses_target();
        let at_least_after = at_least;
        at_least = if ends_as_well { better.chains_at_least } else { 0 };
        if ends_as_well && better.chains < chains {
            let wasted = chains - better.chains;
            chains = better.chains;
            // A shorter game that begins with the same jump shows only that the last search missed it.
            let shared = better.moves.iter().zip(&won.moves).take_while(|(one, other)| one == other).count();
            found(Waste { after: shared, chains: wasted, is_proven: at_least_after > chains, better });
        }
    }
}
