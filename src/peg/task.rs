//! What a lesson or an exercise asks for, and how a game stands against it.

use super::solver::{Goal, MEMORY_LIMIT, Target, shortest_within, solve_within};
use super::{Hole, Jump, PegSolitaire, Position, State, count_chains};
use crate::Watch;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Task {
    pub target: Target,
    /// To be cleared in this order, each leaving every other peg where it was.
    pub blocks: Vec<Vec<Hole>>,
    pub most_chains: Option<usize>,
    /// Whether it is done by any first jump that keeps the target in reach.
    pub one_jump_is_enough: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Standing {
    Done,
    /// With the jumps that clear the present block, or else that finish the task.
    OnTrack(Vec<Jump>),
    /// It was last on track after this many jumps, where it could have gone on by `better`.
    Wrong {
        after: usize,
        better: Vec<Jump>,
    },
    /// The search was stopped.
    Unknown,
}

impl Task {
    /// The block that the jump after `played` jumps is to help clear, with its index.
    pub fn block(&self, played: usize) -> Option<(usize, &[Hole])> {
        let mut end = 0;
        self.blocks.iter().map(Vec::as_slice).enumerate().find(|(_, block)| {
            end += block.len();
            played < end
        })
    }

    /// If a block begins after `played` jumps: its index, and the peg outside it that `line` moves first.
    pub fn catalyst(&self, played: usize, line: &[Jump]) -> Option<(usize, Hole)> {
        let (index, block) = self.block(played).filter(|(_, block)| block.len() == line.len())?;
        let is_outsider = |&(done, jump): &(usize, &Jump)| {
            !block.contains(&jump.from) && line[..done].iter().all(|earlier| earlier.to != jump.from)
        };
        line.iter().enumerate().find(is_outsider).map(|(_, jump)| (index, jump.from))
    }

    /// Whether a game has reached the target within its chains.
    pub fn is_finished(&self, game: &PegSolitaire) -> bool {
        self.target.is_reached(game.position(), &[]) && self.most_chains.is_none_or(|most| game.chains() <= most)
    }

    pub fn judge(&self, game: &PegSolitaire, watch: &dyn Watch) -> Standing {
        if self.is_finished(game) {
            return Standing::Done;
        }
        let (start, moves) = (game.start(), game.moves());
        // The first block that was not cleared as asked is where the game left the track, whatever came after.
        let mut played =
            (1..=moves.len()).find(|&played| self.misses_a_block(start, &moves[..played])).unwrap_or(moves.len());
        loop {
            match (self.way_on(start, &moves[..played], watch), played) {
                (Standing::OnTrack(_), 1..) if self.one_jump_is_enough => return Standing::Done,
                (Standing::OnTrack(better), _) if played < moves.len() => {
                    return Standing::Wrong { after: played, better };
                }
                (Standing::Wrong { .. }, 1..) => played -= 1,
                (standing, _) => return standing,
            }
        }
    }

    /// The pegs that stand once the blocks up to this one are cleared.
    fn pegs_after(&self, start: &Position, block: usize) -> Vec<Hole> {
        let is_left = |hole: &Hole| !self.blocks[..=block].iter().any(|block| block.contains(hole));
        start.cells().filter(|cell| cell.state == State::Peg).map(|cell| cell.hole).filter(is_left).collect()
    }

    /// Whether the last of `moves` should have cleared a block, and has not.
    fn misses_a_block(&self, start: &Position, moves: &[Jump]) -> bool {
        let Some((block, _)) = moves.len().checked_sub(1).and_then(|last| self.block(last)) else { return false };
        let (pegs, position) = (self.pegs_after(start, block), start.after_line(moves));
        pegs.len() == position.pegs() && !pegs.iter().all(|&hole| position.has_peg(hole))
    }

    /// Whether the task can go on after `moves`.
    fn way_on(&self, start: &Position, moves: &[Jump], watch: &dyn Watch) -> Standing {
        let wrong = Standing::Wrong { after: moves.len(), better: Vec::new() };
        if self.misses_a_block(start, moves) {
            return wrong;
        }
        let (mut position, mut target) = (start.after_line(moves), self.target);
        if let Some((block, _)) = self.block(moves.len()) {
            position.set_goal(self.pegs_after(start, block));
            target = Target::goal_of(&position).unwrap_or(target);
        }
        let in_hand = moves.last().map(|jump| jump.to);
        let solution = if self.most_chains.is_some() || !self.blocks.is_empty() {
            let goal = target.hole().map_or(Goal::BestFinish, Goal::Hole);
            shortest_within(&position, in_hand, &goal, MEMORY_LIMIT, watch, &mut |_| {}).solution
        } else {
            solve_within(&position, target.hole(), Some(target.pegs()), MEMORY_LIMIT, watch)
        };
        let chains = count_chains(None, moves) + count_chains(in_hand, &solution.moves);
        let is_refuted = solution.proven || solution.at_least > target.pegs();
        match target.is_reached(&position, &solution.moves) {
            true if self.most_chains.is_none_or(|most| chains <= most) => Standing::OnTrack(solution.moves),
            _ if is_refuted && !watch.stopped() => wrong,
            _ => Standing::Unknown,
        }
    }
}
