//! The fewest chains that each jump of a position leads to, by a tablebase or else by a search for each.

use std::cmp::Reverse;
use std::sync::Arc;
use std::time::{Duration, Instant};

use crate::Watch;
use crate::analysis::peg::{GamePoint, Tablebase};
use crate::peg::solver::{Remainder, Solution, Target, Verdict, decide, shortest, solve};
use crate::peg::{Hole, Jump, Position, count_chains};
use crate::platform::clock::Deadline;
use crate::watch::StopOnly;

/// The best win known that begins with one jump.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct JumpChains {
    /// The rest of the game, with the jump's own chain if it starts one.
    pub remainder: Remainder,
    /// Whether no win that begins with the jump is better.
    pub is_proven: bool,
}

impl JumpChains {
    /// Searches for the fewest chains to `target` that begin with `jump`. There are none if no such win is found.
    pub fn search(
        position: &Position,
        in_hand: Option<Hole>,
        jump: Jump,
        target: Target,
        watch: &dyn Watch,
    ) -> Option<Self> {
        let after = position.after(jump);
        let found = shortest(&after, Some(jump.to), Some(target), watch, &mut |_| {});
        let chains = found.chains + usize::from(in_hand != Some(jump.from));
        let remainder = Remainder { misses_goal: false, chains };
        target.is_reached(&after, &found.moves).then_some(Self { remainder, is_proven: found.is_shortest() })
    }
}

/// All that is known of one legal jump.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct JumpAnalysis {
    pub jump: Jump,
    pub verdict: Verdict,
    /// The fewest chains found, if the jump wins.
    pub chains: Option<JumpChains>,
}

impl JumpAnalysis {
    /// Whether the verdict is known and, for a win, its chains are the fewest.
    pub fn is_proven(self) -> bool {
        self.verdict == Verdict::Losing || self.chains.is_some_and(|chains| chains.is_proven)
    }

    /// The order of the jumps, the best first: wins by their chains and then by their ways, and losses last.
    fn rank(&self) -> impl Ord + use<> {
        let ways = if let Verdict::Winning(Some(ways)) = self.verdict { ways } else { 0 };
        let chains = self.chains.map_or(usize::MAX, |chains| chains.remainder.chains);
        (self.verdict == Verdict::Losing, self.verdict == Verdict::Unknown, chains, Reverse(ways))
    }
}

/// Analyses each legal jump within `time`, and lists them with the best first. A win is one peg in the `goal` hole, or else the
/// position's pattern, or else its best finish.
///
/// A tablebase answers everything, so it is tried first. Where none fits, the time that is left is shared out among the
/// jumps: first for their verdicts, and then for the chains of those that win.
pub fn analyse_jumps(
    position: &Position,
    in_hand: Option<Hole>,
    goal: Option<Target>,
    time: Duration,
    watch: &dyn Watch,
) -> Vec<JumpAnalysis> {
    let began = Instant::now();
    let whole = Deadline::within(watch, time);
    let step = StopOnly(&whole);
    let share = |parts: usize| Deadline::within(&step, time.saturating_sub(began.elapsed()) / parts.max(1) as u32);
    let (target, is_target_proven) = match Target::to_end_in(position, goal) {
        Some(target) => (target, true),
        None => {
            let best = solve(position, None, &share(2));
            (Target::Pegs(best.pegs_left), best.proven)
        }
    };
    let unknown = |jump| JumpAnalysis { jump, verdict: Verdict::Unknown, chains: None };
    let mut all: Vec<JumpAnalysis> = position.jumps().map(unknown).collect();
    let root = GamePoint::at_start(Arc::new(position.clone()));
    // A tablebase that cannot fit gives up early, so one that goes on may have most of the time.
    let most_of_the_time = Deadline::within(&step, time.saturating_sub(began.elapsed()) / 5 * 4);
    if is_target_proven && let Ok(tablebase) = Tablebase::preferring(None, &root, target, &most_of_the_time) {
        for one in &mut all {
            one.verdict = tablebase.verdict_after(position, one.jump);
            let remainder = tablebase.remainder_by(position, in_hand, one.jump);
            one.chains = remainder.map(|remainder| JumpChains { remainder, is_proven: true });
        }
    } else {
        let count = all.len();
        for (index, one) in all.iter_mut().enumerate().take_while(|_| !whole.stopped()) {
            let Solution { verdict, moves: line, .. } =
                decide(&position.after(one.jump), target, &share(count - index + 1));
            // A line to the best finish known does not show that a better one, if there is one, is still in reach.
            if verdict == Verdict::Losing || is_target_proven {
                one.verdict = verdict;
            }
            if let Verdict::Winning(_) = one.verdict {
                let chains = count_chains(in_hand, &[&[one.jump], &line[..]].concat());
                one.chains = Some(JumpChains { remainder: Remainder { misses_goal: false, chains }, is_proven: false });
            }
        }
        let winning: Vec<&mut JumpAnalysis> = all.iter_mut().filter(|one| one.chains.is_some()).collect();
        let count = winning.len();
        for (index, one) in winning.into_iter().enumerate().take_while(|_| !whole.stopped()) {
            let found = JumpChains::search(position, in_hand, one.jump, target, &share(count - index));
            one.chains = found.into_iter().chain(one.chains).min_by_key(|chains| chains.remainder);
        }
    }
    all.sort_by_key(JumpAnalysis::rank);
    all
}
