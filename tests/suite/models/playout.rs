//! Random play on bitboards, which decides the level of a puzzle.

use parlour::Random;
use parlour::peg::solver::random_wins;
use parlour::peg::{Lattice, Position};

/// Plays one game by the fixed rule, with nothing of the solver's.
fn wins_by_the_rules(start: &Position, random: &mut Random) -> bool {
    let mut position = start.clone();
    loop {
        let legal: Vec<_> = position.jumps().collect();
        match legal.get(random.below(legal.len())) {
            Some(&jump) => position.toggle(jump),
            None => return position.pegs() == 1,
        }
    }
}

#[test]
fn random_games_make_the_same_draws_as_plain_play() {
    let rows = [".....", ".PPP.", ".PP..", "..P..", "....."];
    let square = Position::from_rows(Lattice::Square, &rows).unwrap();
    let diagonal = square.clone().with_diagonals().unwrap();
    for start in [square, diagonal, Position::from_rows(Lattice::Triangular, &rows).unwrap()] {
        let mut fast = Random::new(1);
        let mut plain = Random::new(1);
        let wins = (0..1000).filter(|_| wins_by_the_rules(&start, &mut plain)).count();
        assert_eq!(random_wins(&start, 1000, &mut fast), wins, "{start}");
        assert_eq!(fast.bits(), plain.bits(), "{start}");
    }
}
