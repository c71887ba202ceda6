//! Diagonal jumps and goal patterns, held to a search that tries everything.

use std::collections::HashMap;

use parlour::peg::solver::{Target, Verdict, count, lower_bound, shortest, solve};
use parlour::peg::*;
use parlour::{Random, Unwatched};
use proptest::prelude::*;

use crate::common::{pegs_of, reached, replay, seeded, variant_positions, variants};

#[derive(Clone, Copy)]
struct Truth {
    fewest_pegs: usize,
    ways: u128,
    /// To the pattern, or else to the fewest pegs.
    chains: usize,
}

fn naive(game: &mut PegSolitaire, seen: &mut HashMap<(Position, Option<Hole>), Truth>) -> Truth {
    let key = (game.position().clone(), game.moves().last().map(|jump| jump.to));
    if let Some(&known) = seen.get(&key) {
        return known;
    }
    let has_pattern = game.start().goal().pattern().is_some();
    let is_won = if has_pattern { game.is_perfect() } else { game.pegs() == 1 };
    let mut truth = Truth { fewest_pegs: game.pegs(), ways: is_won.into(), chains: 0 };
    for jump in game.legal_moves().collect::<Vec<_>>() {
        game.play(jump).unwrap();
        let mut after = naive(game, seen);
        game.undo();
        after.chains += usize::from(key.1 != Some(jump.from));
        let rank = |truth: Truth| (has_pattern && truth.ways == 0, truth.fewest_pegs, truth.chains);
        truth = Truth { ways: truth.ways + after.ways, ..std::cmp::min_by_key(truth, after, |&truth| rank(truth)) };
    }
    seen.insert(key, truth);
    truth
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn every_rule_and_goal_is_solved_as_a_naive_search_solves_it(start in variants(4, 4)) {
        let (mut game, mut seen) = (PegSolitaire::from_position(start.clone()), HashMap::new());
        let truth = naive(&mut game, &mut seen);
        let (solution, best) = (solve(&start, None, &Unwatched), shortest(game.position(), game.in_hand(), None, &Unwatched, &mut |_| {}));
        for found in [&solution, &best] {
            let end = replay(&start, &found.moves);
            prop_assert!(end.is_over());
            prop_assert_ne!(found.verdict, Verdict::Unknown);
            prop_assert_eq!(end.pegs(), found.pegs_left);
            prop_assert_eq!(reached(found), start.goal().pattern().is_some().then_some(truth.ways > 0));
            prop_assert!(start.goal().pattern().is_none() || end.is_perfect() == (truth.ways > 0));
        }
        if start.goal().pattern().is_none() || truth.ways > 0 {
            prop_assert_eq!((solution.pegs_left, best.chains, best.is_shortest()), (truth.fewest_pegs, truth.chains, true));
        }
        prop_assert!(lower_bound(&start) <= truth.fewest_pegs);
        let winning: std::collections::HashSet<_> = seen.iter().filter(|entry| entry.1.ways > 0).map(|entry| &entry.0.0).collect();
        let counted = count(&start, None, &Unwatched).unwrap();
        prop_assert_eq!((counted.solutions, counted.winning_positions), (truth.ways, winning.len() as u64));
        if start.goal().pattern().is_none() {
            for hole in start.cells().map(|cell| cell.hole) {
                let is_reached = seen.keys().any(|(end, _)| pegs_of(end) == [hole]);
                prop_assert_eq!(reached(&solve(&start, Some(Target::Hole(hole)), &Unwatched)), Some(is_reached));
            }
        }
    }
}

#[test]
fn the_labelled_variants_are_exact_and_proven() {
    for (position, expected) in variant_positions() {
        let found = shortest(&position, None, None, &Unwatched, &mut |_| {});
        assert_ne!(found.verdict, Verdict::Unknown, "{position}");
        assert_eq!(found.is_shortest().then_some((found.pegs_left, found.chains)), expected, "{position}");
    }
}

#[test]
fn a_pattern_ends_the_game_though_a_jump_is_left() {
    let goal = ["C1", "D1"].map(|hole| hole.parse().unwrap());
    let start = Position::from_rows(Lattice::Square, &["PP.P."]).unwrap().with_goal_holes(&goal).unwrap();
    let mut game = PegSolitaire::from_position(start.clone());
    assert_eq!(
        game.play_text("A1-C1-E1").unwrap_err().to_string(),
        "move 2 (\"A1-C1-E1\"): the goal pattern stands, so the game is over"
    );
    while game.play_random(&mut Random::new(0)).is_some() {}
    assert_eq!((game.pegs(), game.is_over(), game.is_perfect(), game.legal_moves().count()), (2, true, true, 0));
    let hurried = solve(&start, None, &parlour::platform::clock::Deadline::after(std::time::Duration::ZERO));
    assert_eq!((hurried.pegs_left, reached(&hurried)), (2, Some(true)));
}

#[test]
fn diagonal_jumps_win_what_the_position_class_forbids() {
    let start = BoardType::French.position().full_but_for("D4".parse().unwrap()).unwrap();
    assert_eq!(solve(&start, None, &Unwatched).at_least, 2);
    let diagonal = start.with_diagonals().unwrap();
    assert_eq!(replay(&diagonal, &solve(&diagonal, None, &Unwatched).moves).pegs(), 1);
    assert_eq!(BoardType::Triangle.position().with_diagonals(), Err(PositionError::NoDiagonals));
    let large = Shape::Square.position(40).unwrap().with_diagonals().unwrap();
    assert_eq!(replay(&large, &solve(&large, None, &Unwatched).moves).pegs(), 1);
}
