use std::collections::HashMap;
use std::time::Duration;

use parlour::Unwatched;
use parlour::peg::solver::{CountError, Solution, Target, count, lower_bound, solve};
use parlour::peg::*;
use parlour::platform::clock::Deadline;
use proptest::prelude::*;

use crate::common::{labelled_positions, positions, reached, replay, seeded};

/// Every line that the solver returns is replayed through the rules.
fn solved(position: &Position, finish: Option<Hole>) -> Solution {
    let solution = solve(position, finish.map(Target::Hole), &Unwatched);
    let end = replay(position, &solution.moves);
    assert!(end.is_over(), "{position}");
    assert_eq!(end.pegs(), solution.pegs_left, "{position}");
    assert!(solution.proven, "{position}");
    assert_eq!(
        reached(&solution),
        finish.map(|hole| end.pegs() == 1 && end.position().state(hole) == Some(State::Peg))
    );
    solution
}

/// The fewest pegs and the number of solutions, by trying everything.
fn naive(game: &mut PegSolitaire, finish: Option<Hole>, seen: &mut HashMap<Position, (usize, u128)>) -> (usize, u128) {
    if let Some(&known) = seen.get(game.position()) {
        return known;
    }
    let won = game.pegs() == 1 && finish.is_none_or(|hole| game.position().state(hole) == Some(State::Peg));
    let mut found = (game.pegs(), u128::from(won));
    for jump in game.legal_moves().collect::<Vec<_>>() {
        game.play(jump).unwrap();
        let (best, ways) = naive(game, finish, seen);
        found = (found.0.min(best), found.1 + ways);
        game.undo();
    }
    seen.insert(game.position().clone(), found);
    found
}

/// Positions that lie on a solution, which random ones seldom do.
fn winnable() -> impl Strategy<Value = Position> {
    (any::<bool>(), 4..13_usize, any::<u64>()).prop_map(|(square, pegs, seed)| {
        Recipe {
            lattice: if square { Lattice::Square } else { Lattice::Triangular },
            size: 5,
            difficulty: Difficulty::Easy,
            seed,
        }
        .lesson(pegs)
    })
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn the_solver_agrees_with_a_naive_search(position in prop_oneof![3 => positions(5, 4), 1 => winnable()]) {
        for finish in [None, position.goal().hole()] {
            let mut seen = HashMap::new();
            let (best, ways) = naive(&mut PegSolitaire::from_position(position.clone()), finish, &mut seen);
            let solution = solved(&position, finish);
            prop_assert_eq!((solution.pegs_left, reached(&solution)), (best, finish.map(|_| ways > 0)));
            let counted = count(&position, finish.map(Target::Hole), &Unwatched).unwrap();
            prop_assert_eq!((counted.solutions, counted.winning_positions), (ways, seen.values().filter(|found| found.1 > 0).count() as u64));
        }
    }
}

#[test]
fn the_six_boards_reach_their_best_finish_and_their_goal() {
    let best = |board: &BoardType| solved(&board.position(), None).pegs_left;
    assert_eq!(BoardType::ALL.iter().map(best).collect::<Vec<_>>(), [1, 1, 1, 1, 2, 1]);
    for position in
        BoardType::ALL.iter().map(|board| board.position()).filter(|position| position.goal().hole().is_some())
    {
        assert_eq!(reached(&solved(&position, position.goal().hole())), Some(true));
    }
}

#[test]
fn the_triangle_has_the_known_counts() {
    let counts = |hole: &str, finish: Option<&str>| {
        let start = BoardType::Triangle.position().full_but_for(hole.parse().unwrap()).unwrap();
        let counted = count(&start, finish.map(|hole| Target::Hole(hole.parse().unwrap())), &Unwatched).unwrap();
        (counted.solutions, counted.winning_positions)
    };
    assert_eq!(
        ["A1", "A2", "A3", "B3"].map(|hole| counts(hole, None)),
        [(29_760, 769), (14_880, 550), (85_258, 1548), (1550, 190)]
    );
    assert_eq!(counts("A1", Some("A1")), (6816, 370));
}

#[test]
fn games_that_end_where_they_began_are_counted_as_a_naive_search_counts_them() {
    let even = Position::from_rows(Lattice::Square, &["PPPP", "PPPP", "PPPP"]).unwrap();
    for board in [BoardType::Triangle.position(), Shape::Triangle.position(4).unwrap(), even] {
        for hole in board.cells().map(|cell| cell.hole) {
            let start = board.full_but_for(hole).unwrap();
            let (_, ways) = naive(&mut PegSolitaire::from_position(start.clone()), Some(hole), &mut HashMap::new());
            assert_eq!(count(&start, Some(Target::Hole(hole)), &Unwatched).unwrap().solutions, ways, "{start}");
        }
    }
}

#[test]
fn the_winnable_start_holes_are_the_known_ones() {
    let square = |side| Shape::Square.position(side).unwrap();
    for (board, winning, losing) in [
        (BoardType::French.position(), "C1 D2 D3", "D1 B2 C2 C3 D4"),
        (BoardType::Diamond.position(), "D2 E3", "E1 E2 C3 D3 D4 E4 E5"),
        (square(7), "B1 C1 D2 D3", "A1 D1 B2 C2 C3 D4"),
        (square(8), "C1 C2 D3", "A1 B1 D1 B2 D2 C3 D4"),
    ] {
        for (holes, best) in [(winning, 1), (losing, 2)] {
            for hole in holes.split(' ') {
                assert_eq!(
                    solved(&board.full_but_for(hole.parse().unwrap()).unwrap(), None).pegs_left,
                    best,
                    "{hole} of\n{board}"
                );
            }
        }
    }
}

#[test]
fn the_labelled_positions_get_their_best_finish_and_the_smaller_ones_their_counts() {
    for case in labelled_positions() {
        assert_eq!(solved(&case.position, None).pegs_left, case.best);
        if case.winning_positions < 100_000 {
            let counted = count(&case.position, None, &Unwatched).unwrap();
            assert_eq!((counted.solutions, counted.winning_positions), (case.solutions, case.winning_positions));
        }
    }
}

#[test]
fn large_boards_are_cleared_to_their_class_bound() {
    for side in [10, 11, 12, 23, 40, 64] {
        assert_eq!(
            solved(&Shape::Square.position(side).unwrap(), None).pegs_left,
            lower_bound(&Shape::Square.position(side).unwrap())
        );
    }
    for (shape, side) in
        [(Shape::Triangle, 4), (Shape::Triangle, 7), (Shape::Triangle, 16), (Shape::Hexagon, 4), (Shape::Hexagon, 9)]
    {
        assert_eq!(solved(&shape.position(side).unwrap(), None).pegs_left, 1, "{shape} {side}");
    }
}

#[test]
fn without_time_or_memory_it_gives_a_legal_line_and_claims_no_proof() {
    // Its par is 2, but parity allows 1, so a proof takes a search.
    let hard = BoardType::Diamond.position().full_but_for("E4".parse().unwrap()).unwrap();
    for solution in [
        solve(&hard, None, &Deadline::after(Duration::ZERO)),
        solve(&hard, None, &Deadline::after(Duration::MAX).using(0)),
    ] {
        let end = replay(&hard, &solution.moves);
        assert!(end.is_over());
        assert_eq!(end.pegs(), solution.pegs_left);
        assert_eq!((solution.proven, solution.at_least), (false, 1));
    }
    assert_eq!(count(&Shape::Square.position(60).unwrap(), None, &Unwatched), Err(CountError::TooLarge));
}

#[test]
fn a_few_pegs_on_a_large_board_are_counted_and_proven() {
    let with_pegs = |side, pegs: &str| {
        let pegs: Vec<Hole> = pegs.split(' ').map(|hole| hole.parse().unwrap()).collect();
        let state = |hole| Some(if pegs.contains(&hole) { State::Peg } else { State::Empty });
        Position::from_fn(Lattice::Square, side, side, state).unwrap()
    };
    let pair = with_pegs(40, "J10 K10");
    assert_eq!(count(&pair, None, &Unwatched).unwrap().solutions, 2);
    assert_eq!(count(&pair, "L10".parse().ok().map(Target::Hole), &Unwatched).unwrap().solutions, 1);
    assert_eq!(count(&pair, "A1".parse().ok().map(Target::Hole), &Unwatched).unwrap().solutions, 0);
    assert_eq!(reached(&solved(&pair, "AB31".parse().ok())), Some(false));
    for side in [40, 1000] {
        // Parity alone would allow one peg.
        let pairs = with_pegs(side, "C3 D3 AD32 AE32");
        assert_eq!(lower_bound(&pairs), 1);
        assert_eq!(solved(&pairs, None).pegs_left, 2);
    }
}

#[test]
fn a_search_that_has_no_time_still_plays_a_scattered_board_to_its_end() {
    let board = crate::common::scattered(200, 1);
    let solution = solve(&board, None, &Deadline::after(Duration::ZERO));
    let end = replay(&board, &solution.moves);
    assert!(end.is_over());
    assert_eq!((end.pegs(), solution.proven), (solution.pegs_left, false));
}
