//! What a lesson or an exercise asks for, and how a game stands against it.

use crate::Watch;
use crate::peg::solver::{Target, Verdict, decide, shortest};
use crate::peg::{Hole, Jump, PegSolitaire, Position, count_chains};

/// What a lesson or an exercise asks the player to do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Task {
    pub target: Target,
    /// The blocks to clear, in order. Clearing one must leave every other peg where it was.
    pub blocks: Vec<Block>,
    /// The blocks by which the lesson would go on after those. Hints keep to them, but the player need not.
    pub unshaded: Vec<Block>,
    /// The most chains that the game may take, if the task has a limit.
    pub most_chains: Option<usize>,
    /// Whether the task is done by any first jump that keeps the target in reach.
    pub one_jump_is_enough: bool,
}

/// A group of pegs that a lesson teaches to clear together.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Block {
    pub holes: Vec<Hole>,
    /// The jumps by which the lesson teaches to clear the block. Any others that clear it are right too.
    pub way: Vec<Jump>,
}

impl Block {
    /// The hole of the peg outside the block that the taught way uses, and brings back.
    pub fn catalyst(&self) -> Option<Hole> {
        self.way.last().map(|jump| jump.to)
    }
}

/// How a game stands against its task.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TaskState {
    Done,
    /// The task can still be done. These jumps clear the present block, or else finish the task.
    OnTrack(Vec<Jump>),
    /// The game was last on track after this many jumps, where it could have gone on by `better`.
    Wrong {
        after: usize,
        better: Vec<Jump>,
    },
    /// A search ended without an answer.
    Unknown,
}

impl Task {
    /// The block that the jump after `played` jumps is to help clear, with its index.
    pub fn block(&self, played: usize) -> Option<(usize, &Block)> {
        let mut end = 0;
        self.blocks.iter().enumerate().find(|(_, block)| {
            end += block.holes.len();
            played < end
        })
    }

    /// The position from which the block with this index is cleared.
    pub fn before_block(&self, start: &Position, block: usize) -> Position {
        let earlier: Vec<Jump> = self.blocks[..block].iter().flat_map(|block| block.way.iter().copied()).collect();
        start.after_line(&earlier)
    }

    /// The rest of the way through the present block, shaded or not, if `moves` have kept to that way so far.
    fn rest_of_taught_way(&self, start: &Position, moves: &[Jump]) -> Option<&[Jump]> {
        let mut taught = Vec::new();
        for block in self.blocks.iter().chain(&self.unshaded) {
            let (earlier, within) = moves.split_at(taught.len());
            if within.len() < block.way.len() {
                // The earlier blocks may have been cleared by other jumps, as long as the same pegs are left.
                let has_same_pegs = start.after_line(earlier) == start.after_line(&taught);
                return if has_same_pegs { block.way.strip_prefix(within) } else { None };
            }
            taught.extend(&block.way);
        }
        None
    }

    /// Whether a game has reached the target within its chains.
    pub fn is_finished(&self, game: &PegSolitaire) -> bool {
        self.target.is_reached(game.position(), &[]) && self.most_chains.is_none_or(|most| game.chains() <= most)
    }

    /// Says how `game` stands against the task.
    ///
    /// A game that has gone wrong should be shown where, so the judge walks back through its moves to the last position
    /// from which the task could still be done. If that is the present position the game is on track, and otherwise the
    /// jump played there was the wrong one. Where one jump is enough, any such position after the start completes the
    /// task.
    ///
    /// The walk begins at the first block that was not cleared as asked, if there is one, since no later move makes up
    /// for it. A search that gives no answer ends the walk: no jump is called wrong without a proof.
    pub fn judge(&self, game: &PegSolitaire, watch: &dyn Watch) -> TaskState {
        if self.is_finished(game) {
            return TaskState::Done;
        }
        let start = game.start();
        let moves = game.moves();
        let mut played =
            (1..=moves.len()).find(|&played| self.misses_a_block(start, &moves[..played])).unwrap_or(moves.len());
        loop {
            match (self.way_on(start, &moves[..played], watch), played) {
                (TaskState::OnTrack(_), 1..) if self.one_jump_is_enough => return TaskState::Done,
                (TaskState::OnTrack(better), _) if played < moves.len() => {
                    return TaskState::Wrong { after: played, better };
                }
                (TaskState::Wrong { .. }, 1..) => played -= 1,
                (state, _) => return state,
            }
        }
    }

    /// The pegs that stand once the blocks up to this one are cleared.
    fn pegs_after(&self, start: &Position, block: usize) -> Vec<Hole> {
        let is_left = |hole: &Hole| !self.blocks[..=block].iter().any(|block| block.holes.contains(hole));
        start.peg_holes().filter(is_left).collect()
    }

    /// Whether the last of `moves` should have cleared a block, and has not.
    fn misses_a_block(&self, start: &Position, moves: &[Jump]) -> bool {
        let Some((block, _)) = moves.len().checked_sub(1).and_then(|last| self.block(last)) else { return false };
        let pegs = self.pegs_after(start, block);
        let position = start.after_line(moves);
        pegs.len() == position.pegs() && !pegs.iter().all(|&hole| position.has_peg(hole))
    }

    /// Whether the task can still be done after `moves`, and by which jumps.
    ///
    /// The taught way needs no search. Off it, the search aims at the pegs that the present block should leave, or else
    /// at the task's target. The answer is never [`TaskState::Done`].
    fn way_on(&self, start: &Position, moves: &[Jump], watch: &dyn Watch) -> TaskState {
        let wrong = TaskState::Wrong { after: moves.len(), better: Vec::new() };
        if self.misses_a_block(start, moves) {
            return wrong;
        }
        if let Some(rest) = self.rest_of_taught_way(start, moves) {
            return TaskState::OnTrack(rest.to_vec());
        }
        let mut position = start.after_line(moves);
        let mut target = self.target;
        if let Some((block, _)) = self.block(moves.len()) {
            position.set_goal(self.pegs_after(start, block));
            target = Target::goal_of(&position).unwrap_or(target);
        }
        let in_hand = moves.last().map(|jump| jump.to);
        let solution = if self.most_chains.is_some() || self.block(moves.len()).is_some() {
            shortest(&position, in_hand, Some(target), watch, &mut |_| {})
        } else {
            decide(&position, target, watch)
        };
        let chains = count_chains(None, moves) + count_chains(in_hand, &solution.moves);
        let is_refuted = solution.verdict != Verdict::Unknown || solution.at_least > target.pegs();
        if target.is_reached(&position, &solution.moves) && self.most_chains.is_none_or(|most| chains <= most) {
            TaskState::OnTrack(solution.moves)
        } else if is_refuted && !watch.stopped() {
            wrong
        } else {
            TaskState::Unknown
        }
    }
}
