//! What one search finds out. It claims only what a line or a proof backs.

use super::GamePoint;
use crate::Watch;
use crate::peg::solver::{Solution, Target, best_play, ends_in, solve_within};
use crate::peg::{Hole, Jump, Position};

/// Whether a position can still reach its target.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// It can, in this many ways where that is known.
    Winning(Option<u128>),
    Losing,
    Unknown,
}

/// A solution, kept as a whole game so that it still serves after its moves are played or undone.
#[derive(Clone, Debug)]
pub struct Finding {
    /// From the game's start to the end of the line.
    pub moves: Vec<Jump>,
    /// The number of moves that had been played when it was found.
    pub found_at: usize,
    /// The pegs at the end of the line.
    pub pegs_left: usize,
    /// No line through the first `found_at` moves leaves fewer.
    pub at_least: usize,
    /// A hole in which no such line ends on one peg.
    pub refuted: Option<Hole>,
}

impl Finding {
    /// Searches from `point` for one peg in `aim`, or else for the fewest pegs, in the goal hole if they can be.
    pub fn search(point: &GamePoint, aim: Option<Hole>, memory: usize, watch: &dyn Watch) -> Self {
        let position = point.position();
        let Solution { moves, pegs_left, at_least, reached, proven } = match aim {
            Some(_) => solve_within(&position, aim, None, memory, watch),
            None => best_play(&position, memory, watch),
        };
        let refuted = aim.or(position.goal()).filter(|_| proven && reached == Some(false));
        Self { found_at: point.moves.len(), moves: [&point.moves[..], &moves].concat(), pegs_left, at_least, refuted }
    }

    /// A line that goes on from the moves `played`, and proves nothing else.
    pub fn of_line(start: &Position, played: &[Jump], line: &[Jump]) -> Self {
        let moves = [played, line].concat();
        Self { found_at: played.len(), pegs_left: start.pegs() - moves.len(), moves, at_least: 0, refuted: None }
    }

    /// Whether a game that has played these moves is still on the line.
    pub fn passes_through(&self, played: &[Jump]) -> bool {
        self.moves.starts_with(played)
    }

    /// Whether its bounds hold for a game that has played these moves.
    pub fn applies_to(&self, played: &[Jump]) -> bool {
        played.starts_with(&self.moves[..self.found_at])
    }

    /// Whether the line, played from `start`, ends on `target`.
    pub fn reaches(&self, start: &Position, target: Target) -> bool {
        self.pegs_left <= target.pegs() && target.hole().is_none_or(|hole| ends_in(start, &self.moves, hole))
    }

    /// Whether it proves `target` out of reach wherever it applies.
    pub fn rules_out(&self, target: Target) -> bool {
        self.at_least > target.pegs() || (self.refuted.is_some() && self.refuted == target.hole())
    }

    pub fn verdict(&self, start: &Position, target: Target) -> Verdict {
        if self.reaches(start, target) {
            Verdict::Winning(None)
        } else if self.rules_out(target) {
            Verdict::Losing
        } else {
            Verdict::Unknown
        }
    }
}

/// The verdict on a position by a search of its own, with the best line that it met.
pub fn decide(position: &Position, target: Target, memory: usize, watch: &dyn Watch) -> (Verdict, Vec<Jump>) {
    let found = solve_within(position, target.hole(), Some(target.pegs()), memory, watch);
    let verdict = match found.reached {
        Some(true) => Verdict::Winning(None),
        Some(false) if found.proven => Verdict::Losing,
        None if found.pegs_left <= target.pegs() => Verdict::Winning(None),
        None if found.at_least > target.pegs() => Verdict::Losing,
        _ => Verdict::Unknown,
    };
    (verdict, found.moves)
}
