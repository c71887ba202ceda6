//! Random games on bitboards, to measure how forgiving a puzzle is.
//!
//! The generators choose puzzles by these games, so what a seed gives depends on every draw. The rule is
//! therefore fixed. The legal jumps are listed by starting hole in reading order, and then in the order of the
//! lattice's steps. One number is drawn to pick among them in every position of a game, the last included.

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
    let pattern = position.goal().pattern().map(|holes| layout.bits(holes));
    let mut legal = Vec::new();
    let mut wins = || {
        let mut pegs = start;
        loop {
            legal.clear();
            layout.for_each_jump(pegs, |jump| legal.push(jump));
            let choice = random.below(legal.len());
            if pattern == Some(pegs) {
                return true;
            }
            match legal.get(choice) {
                Some(&jump) => pegs = pegs ^ layout.masks[jump],
                None => return pattern.is_none() && pegs.count() == 1,
            }
        }
    };
    (0..games).filter(|_| wins()).count()
}
