//! Verdicts on the moves of a game, drawn only from lines and proofs.

use std::sync::Arc;

pub use super::knowledge::{Assessment, Knowledge};
use super::{Atlas, Solution, Target, ends_in, solve_within};
use crate::Watch;
use crate::peg::{Jump, PegSolitaire, Position};

/// Whether a position can still reach its target.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// It can, in this many ways where that is known.
    Winning(Option<u128>),
    /// It cannot.
    Losing,
    /// Neither is shown yet.
    Unknown,
}

/// A point of a game that can be handed to another thread.
#[derive(Clone, Debug)]
pub struct Spot {
    /// The game's start.
    pub start: Arc<Position>,
    /// The moves that lead here.
    pub moves: Vec<Jump>,
}

impl Spot {
    /// The present point of `game`.
    pub fn of(game: &PegSolitaire) -> Self {
        Self { start: game.shared_start(), moves: game.moves().to_vec() }
    }

    /// The position after the first `played` moves.
    pub fn position_after(&self, played: usize) -> Position {
        let mut position = Position::clone(&self.start);
        self.moves.iter().take(played).for_each(|&jump| position.toggle(jump));
        position
    }

    /// The position here.
    pub fn position(&self) -> Position {
        self.position_after(self.moves.len())
    }

    /// Whether a game that has played `moves` from `start` has passed through here.
    pub fn leads_to(&self, start: &Position, moves: &[Jump]) -> bool {
        moves.starts_with(&self.moves) && *self.start == *start
    }
}

/// An atlas, with the point from which it holds.
pub struct Chart {
    /// Where it was built.
    pub root: Spot,
    /// What it counts as a win.
    pub target: Target,
    /// The winning positions.
    pub atlas: Atlas,
}

impl Chart {
    /// The verdict on a position that the root leads to.
    pub fn verdict(&self, position: &Position) -> Verdict {
        match self.atlas.ways(position) {
            0 => Verdict::Losing,
            ways => Verdict::Winning(Some(ways).filter(|&ways| ways < u128::MAX)),
        }
    }

    /// The verdict on a legal jump from such a position.
    pub fn verdict_after(&self, position: &Position, jump: Jump) -> Verdict {
        self.verdict(&after(position, jump))
    }
}

/// The position after a legal jump.
pub fn after(position: &Position, jump: Jump) -> Position {
    let mut next = position.clone();
    next.toggle(jump);
    next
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
    /// The target that it is proven to be out of reach from there, if that is a hole.
    pub refuted: Option<Target>,
}

impl Finding {
    /// Searches from `spot`, for `aim` if that is a hole.
    pub fn search(spot: Spot, aim: Option<Target>, memory: usize, watch: &dyn Watch) -> Self {
        let Solution { moves, pegs_left, at_least, reached, proven } =
            solve_within(&spot.position(), aim.and_then(Target::hole), None, memory, watch);
        let refuted = aim.filter(|_| proven && reached == Some(false));
        Self { found_at: spot.moves.len(), moves: [spot.moves, moves].concat(), pegs_left, at_least, refuted }
    }

    /// The rest of the line, for a game that has followed it so far.
    pub fn rest(&self, played: &[Jump]) -> Option<&[Jump]> {
        self.moves.strip_prefix(played)
    }

    /// Whether its bounds hold for a game that has played these moves.
    pub fn binds(&self, played: &[Jump]) -> bool {
        played.starts_with(&self.moves[..self.found_at])
    }

    /// Whether the line, played from `start`, ends on `target`.
    pub fn reaches(&self, start: &Position, target: Target) -> bool {
        self.pegs_left <= target.pegs() && target.hole().is_none_or(|hole| ends_in(start, &self.moves, hole))
    }

    /// Whether it proves `target` out of reach wherever it binds.
    pub fn rules_out(&self, target: Target) -> bool {
        self.at_least > target.pegs() || self.refuted == Some(target)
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

/// Where a lost game went wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    /// The most moves after which the game is known to be winnable.
    pub winnable: usize,
    /// The move that was played there.
    pub played: Jump,
    /// Whether that move is proven to lose.
    pub certain: bool,
    /// A winning line in its place.
    pub better: Vec<Jump>,
}

/// Bisects a lost game. `judge` is given a number of moves and the position after them.
/// There is no review where even the start is not known to be winnable.
pub fn review(lost: &Spot, mut judge: impl FnMut(usize, &Position) -> (Verdict, Vec<Jump>)) -> Option<Review> {
    let (mut low, mut high) = (0, lost.moves.len());
    let (mut found, mut certain) = (None, true);
    while low < high {
        let middle = low.midpoint(high);
        match judge(middle, &lost.position_after(middle)) {
            (Verdict::Winning(_), line) => (low, found) = (middle + 1, Some((middle, line))),
            (verdict, _) => (high, certain) = (middle, verdict == Verdict::Losing),
        }
    }
    let (winnable, better) = found?;
    Some(Review { winnable, played: lost.moves[winnable], certain, better })
}
