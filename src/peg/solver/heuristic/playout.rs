//! Random games on bitboards, to measure how forgiving a puzzle is.

use crate::Random;
use crate::peg::Position;
use crate::peg::solver::bitboard::{Layout, MAX_HOLES, with_words};

/// How many of `games` random games end on one peg, or on the goal pattern. Boards too large to try count none.
pub fn random_wins(position: &Position, games: usize, random: &mut Random) -> usize {
    if position.holes() > MAX_HOLES {
        return 0;
    }
    with_words!(position.holes(), N => play::<N>(position, games, random))
}

fn play<const N: usize>(position: &Position, games: usize, random: &mut Random) -> usize {
    let layout = Layout::<N>::new(position);
    let start = layout.pegs(position);
    let pattern = position.has_pattern().then(|| layout.bits(position.goal_holes()));
    let mut legal = Vec::new();
    let mut wins = || {
        let mut pegs = start;
        loop {
            legal.clear();
            layout.for_each_jump(pegs, |jump| legal.push(jump));
            match legal.get(random.below(legal.len())) {
                _ if pattern == Some(pegs) => return true,
                Some(&jump) => pegs = pegs ^ layout.masks[jump],
                None => return pattern.is_none() && pegs.count() == 1,
            }
        }
    };
    (0..games).filter(|_| wins()).count()
}
