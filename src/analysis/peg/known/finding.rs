//! What one search finds out. It claims only what a line or a proof backs.

use crate::Watch;
use crate::analysis::peg::GamePoint;
use crate::peg::rules::score::Score;
use crate::peg::solver::{Solution, Target, Verdict, best_play, decide, solve};
use crate::peg::{Jump, Position, count_chains};

/// A solution, kept as a whole game so that it still serves after its moves are played or undone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    /// The jumps from the game's start to the end of the line.
    pub moves: Vec<Jump>,
    /// The number of moves that had been played when the line was found.
    pub found_at: usize,
    /// The pegs at the end of the line.
    pub pegs_left: usize,
    /// No line through the first `found_at` moves leaves fewer pegs than this.
    pub at_least: usize,
    /// A hole or a pattern in which no line through the first `found_at` moves ends.
    pub refuted: Option<Target>,
    /// Whether the line ends in its start's goal.
    pub in_goal: bool,
    /// The number of chains in the whole game.
    pub chains: usize,
    /// No line through the first `found_at` moves ends as well in fewer chains than this.
    pub chains_at_least: usize,
}

impl Finding {
    /// Searches from `point` for `aim`, or else for the fewest pegs, in the goal hole if they can be.
    pub fn search(point: &GamePoint, aim: Option<Target>, watch: &dyn Watch) -> Self {
        let position = point.position();
        let solution = if aim.is_some() { solve(&position, aim, watch) } else { best_play(&position, watch) };
        Self::of(point, &solution)
    }

    /// Searches from `point` only until `target` is known to be in or out of reach. With no target, it searches for the
    /// fewest pegs, wherever they stand.
    pub fn settle(point: &GamePoint, target: Option<Target>, watch: &dyn Watch) -> Self {
        let position = point.position();
        Self::of(
            point,
            &target.map_or_else(|| solve(&position, None, watch), |target| decide(&position, target, watch)),
        )
    }

    /// What a search from `point` has found.
    pub fn of(point: &GamePoint, solution: &Solution) -> Self {
        let is_goal = |target: &Target| !matches!(target, Target::Pegs(_));
        let refuted = solution.target.filter(|target| is_goal(target) && solution.verdict == Verdict::Losing);
        Self { at_least: solution.at_least, refuted, ..Self::of_line(&point.start, &point.moves, &solution.moves) }
    }

    /// What a search for the fewest chains from `point` has found.
    pub fn of_shortest(point: &GamePoint, shortest: &Solution) -> Self {
        let chains_at_least = count_chains(None, &point.moves) + shortest.chains_at_least;
        Self { chains_at_least, ..Self::of_line(&point.start, &point.moves, &shortest.moves) }
    }

    /// A line that goes on from the moves `played`, and proves nothing else.
    pub fn of_line(start: &Position, played: &[Jump], line: &[Jump]) -> Self {
        let moves = [played, line].concat();
        let pegs_left = start.pegs() - moves.len();
        let chains = count_chains(None, &moves);
        let in_goal = Target::goal_of(start).is_some_and(|goal| goal.is_reached(start, &moves));
        Self {
            found_at: played.len(),
            in_goal,
            pegs_left,
            moves,
            at_least: 0,
            refuted: None,
            chains,
            chains_at_least: 0,
        }
    }

    pub fn score(&self) -> Score {
        Score { pegs: self.pegs_left, chains: self.chains, in_goal: self.in_goal }
    }

    /// Whether a game that has played these moves is still on the line.
    pub fn passes_through(&self, played: &[Jump]) -> bool {
        self.moves.starts_with(played)
    }

    /// Whether the finding's bounds hold for a game that has played these moves.
    pub fn applies_to(&self, played: &[Jump]) -> bool {
        played.starts_with(&self.moves[..self.found_at])
    }

    /// Whether the line, played from `start`, ends on `target`.
    pub fn reaches(&self, start: &Position, target: Target) -> bool {
        if matches!(target, Target::Pattern(_)) { self.in_goal } else { target.is_reached(start, &self.moves) }
    }

    /// Whether the finding proves `target` out of reach, in every game that it applies to.
    pub fn rules_out(&self, target: Target) -> bool {
        self.at_least > target.pegs() || self.refuted == Some(target)
    }

    /// The verdict on the position that the search began from.
    pub fn verdict(&self, start: &Position, target: Target) -> Verdict {
        Verdict::of(self.reaches(start, target), self.rules_out(target))
    }
}
