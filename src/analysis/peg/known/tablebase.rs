//! The winning positions that follow from one point of a game.

use crate::Watch;
use crate::analysis::peg::GamePoint;
use crate::peg::solver::{Halt, Remainder, Scope, Target, Verdict, WinningSet};
use crate::peg::{Hole, Jump, Position};

/// The winning positions that follow from one point of a game, its root. For any position after the root it gives the
/// verdict and the fewest chains at once.
pub struct Tablebase {
    /// The moves that lead to the root.
    root: Vec<Jump>,
    target: Target,
    /// The goal hole, if a win there goes before a shorter one elsewhere.
    preferred: Option<Hole>,
    winning: WinningSet,
}

impl Tablebase {
    /// Finds every position after `root` that can reach `target`, within `memory` bytes. Of the wins on one peg, those
    /// in the start's goal hole are the best.
    pub fn build(root: &GamePoint, target: Target, watch: &dyn Watch) -> Result<Self, Halt> {
        Self::preferring(root.start.goal().hole(), root, target, watch)
    }

    /// Builds a tablebase in which the best wins on one peg are those in the hole `goal`, or any if there is none.
    pub fn preferring(goal: Option<Hole>, root: &GamePoint, target: Target, watch: &dyn Watch) -> Result<Self, Halt> {
        // The build gives up once its forecast passes this share of the memory, since a later position will fit.
        const PATIENCE: f64 = 0.3;
        let preferred = if target == Target::Pegs(1) { goal } else { None };
        let winning =
            WinningSet::build(Scope::Whole { preferred }, &root.position(), target, watch.memory(), PATIENCE, watch)?;
        Ok(Self { root: root.moves.clone(), target, preferred, winning })
    }

    /// The memory that the tablebase takes, in bytes.
    pub fn bytes(&self) -> usize {
        self.winning.bytes
    }

    /// Whether the tablebase answers for `target` in a game from its start that has played these moves.
    pub fn covers(&self, played: &[Jump], target: Target) -> bool {
        self.target == target && played.starts_with(&self.root)
    }

    /// Whether the tablebase gives the fewest chains to `finish`, all along any game from the start that ends there.
    pub fn has_chains_to(&self, finish: Target) -> bool {
        self.root.is_empty() && self.preferred.map_or(self.target, Target::Hole) == finish
    }

    /// The verdict on a position that the tablebase covers.
    pub fn verdict(&self, position: &Position) -> Verdict {
        match self.winning.ways(position) {
            0 => Verdict::Losing,
            u128::MAX => Verdict::Winning(None),
            ways => Verdict::Winning(Some(ways)),
        }
    }

    /// The verdict on a legal jump from a covered position.
    pub fn verdict_after(&self, position: &Position, jump: Jump) -> Verdict {
        self.verdict(&position.after(jump))
    }

    /// The best win from a covered position whose last jump landed in `in_hand`, unless the position is lost.
    pub fn remainder(&self, position: &Position, in_hand: Option<Hole>) -> Option<Remainder> {
        self.winning.remainder(position, in_hand)
    }

    /// The best win that begins with `jump`, unless that jump loses. The jump's own chain is counted if it starts one.
    pub fn remainder_by(&self, position: &Position, in_hand: Option<Hole>, jump: Jump) -> Option<Remainder> {
        let after = self.remainder(&position.after(jump), Some(jump.to))?;
        Some(Remainder { chains: after.chains + usize::from(in_hand != Some(jump.from)), ..after })
    }

    /// The jumps of the best win from a covered position. They are none if no jump wins.
    pub fn line(&self, position: &Position, mut in_hand: Option<Hole>) -> Vec<Jump> {
        let mut position = position.clone();
        let mut line = Vec::new();
        loop {
            let rated = position.jumps().filter_map(|jump| Some((self.remainder_by(&position, in_hand, jump)?, jump)));
            let Some((_, jump)) = rated.min() else { return line };
            position.toggle(jump);
            in_hand = Some(jump.to);
            line.push(jump);
        }
    }
}
