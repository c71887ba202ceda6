//! The fewest chains.

use std::collections::HashMap;
use std::time::Duration;

use parlour::peg::solver::{Solution, Target, best_play, shortest};
use parlour::peg::*;
use parlour::platform::clock::Deadline;
use parlour::{Unwatched, Watch};
use proptest::prelude::*;

use crate::common::{chain_positions, chain_problems, positions, replay, seeded};

/// Every answer, and every report on the way to it, is replayed through the rules.
fn searched(game: &PegSolitaire, goal: Option<Target>, watch: &dyn Watch) -> Solution {
    let mut reports = Vec::new();
    let found = shortest(game.position(), game.in_hand(), goal, watch, &mut |report| reports.push(report.clone()));
    assert_eq!(reports.last(), Some(&found));
    for report in &reports {
        let mut end = game.clone();
        for &jump in &report.moves {
            end.play(jump).unwrap();
        }
        assert!(end.is_over());
        assert_eq!((end.pegs(), end.chains() - game.chains()), (report.pegs_left, report.chains));
        assert!(report.chains_at_least <= report.chains);
        assert!(!report.is_shortest() || report.chains == found.chains);
    }
    found
}

fn after_each_chain(game: &PegSolitaire, from: Option<Hole>, ends: &mut Vec<PegSolitaire>) {
    for jump in game.legal_moves().filter(|jump| from.is_none_or(|hole| jump.from == hole)) {
        let mut next = game.clone();
        next.play(jump).unwrap();
        after_each_chain(&next, Some(jump.to), ends);
        ends.push(next);
    }
}

/// Every position that can be reached, with its fewest chains: breadth first, a whole chain at a step.
fn naive(game: &PegSolitaire) -> HashMap<Position, usize> {
    let mut layer = vec![game.clone()];
    if let Some(last) = game.moves().last() {
        after_each_chain(game, Some(last.to), &mut layer);
    }
    let mut fewest = HashMap::new();
    for chains in 0..game.pegs().max(1) {
        let mut next = Vec::new();
        for game in layer {
            if !fewest.contains_key(game.position()) {
                fewest.insert(game.position().clone(), chains);
                after_each_chain(&game, None, &mut next);
            }
        }
        layer = next;
    }
    fewest
}

#[test]
fn the_small_triangles_and_the_central_game_take_the_known_chains() {
    let is_quick = |board: &str, hole: &str, finish: &str| {
        ["triangle:4", "triangle:5", "triangle:6"].contains(&board) || (board, hole, finish) == ("english", "D4", "D4")
    };
    let mut checked = 0;
    for case in chain_problems().iter().filter(|case| is_quick(&case.board, &case.empty, &case.finish)) {
        let game = PegSolitaire::from_position(case.start.clone());
        let found = searched(&game, Some(Target::Hole(case.finish.parse().unwrap())), &Unwatched);
        assert!(found.proven, "{}", case.start);
        assert_eq!(found.is_shortest().then_some(found.chains), case.chains, "{}", case.start);
        checked += 1;
    }
    assert_eq!(checked, 32);
}

#[test]
fn mid_game_positions_take_the_known_chains() {
    for (position, best, chains) in chain_positions() {
        let found = searched(&PegSolitaire::from_position(position.clone()), None, &Unwatched);
        assert_eq!((found.pegs_left, found.chains, found.is_shortest()), (best, chains, true), "{position}");
    }
}

#[test]
fn without_time_or_memory_there_is_a_line_and_no_claim() {
    let (game, goal) = (PegSolitaire::from_type(BoardType::Wiegleb), Some(Target::Hole("E5".parse().unwrap())));
    assert!(!searched(&game, goal, &Deadline::within(&Unwatched, Duration::ZERO)).is_shortest());
    let cramped = shortest(game.position(), None, goal, &Deadline::after(Duration::MAX).using(1 << 20), &mut |_| {});
    assert!(replay(game.position(), &cramped.moves).is_perfect());
    assert!(!cramped.is_shortest());
    assert!(cramped.chains_at_least <= 22);
}

#[test]
fn best_play_ends_in_the_goal_hole_when_it_can() {
    let english = BoardType::English.position();
    let mut game = PegSolitaire::from_position(english.clone());
    let line = best_play(&english, &Unwatched).moves;
    assert!(replay(&english, &line).is_perfect());
    // With two pegs left, the last jump can go either way.
    for &jump in &line[..line.len() - 1] {
        game.play(jump).unwrap();
    }
    assert_eq!(game.legal_moves().count(), 2);
    for _ in 0..3 {
        let line = best_play(game.position(), &Unwatched).moves;
        assert!(replay(game.position(), &line).is_perfect());
        game.undo();
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn the_fewest_chains_are_those_of_a_naive_search(start in positions(5, 4), first in 0..6_usize, pick in 0..40_usize) {
        let mut game = PegSolitaire::from_position(start);
        let jump = game.legal_moves().nth(first);
        if let Some(jump) = jump {
            game.play(jump).unwrap();
        }
        let fewest = naive(&game);
        let best = fewest.iter().map(|(position, &chains)| (position.pegs(), chains)).min().unwrap();
        let found = searched(&game, None, &Unwatched);
        prop_assert_eq!((found.pegs_left, found.chains, found.is_shortest()), (best.0, best.1, true));

        let holes: Vec<Hole> = game.position().cells().map(|cell| cell.hole).collect();
        let chains_to = |hole| fewest.iter().find(|(end, _)| end.pegs() == 1 && end.state(hole) == Some(State::Peg)).map(|(_, &chains)| chains);
        for &hole in holes.iter().filter(|&&hole| chains_to(hole).is_some()).chain(holes.get(pick)) {
            let found = searched(&game, Some(Target::Hole(hole)), &Unwatched);
            prop_assert_eq!(found.is_shortest().then_some(found.chains), chains_to(hole));
        }
    }
}
