//! The answer for every jump, against plain exhaustive search.

use std::collections::HashMap;
use std::time::Duration;

use parlour::analysis::peg::{GamePoint, JumpChains, Tablebase, analyse_jumps, find_waste};
use parlour::peg::puzzles::library;
use parlour::peg::solver::{Remainder, Target, Verdict};
use parlour::peg::{BoardType, Hole, Jump, PegSolitaire, Position, count_chains};
use parlour::{Random, Unwatched};
use proptest::prelude::*;

use crate::common::{positions, replay, seeded, variants};

/// Tries every line, with no symmetry and no bounds.
struct Exhaustive {
    target: Target,
    preferred: Option<Hole>,
    known: HashMap<(Position, Option<Hole>), (u128, Option<Remainder>)>,
}

impl Exhaustive {
    fn new(target: Target, preferred: Option<Hole>) -> Self {
        Self { target, preferred, known: HashMap::new() }
    }

    fn from(&mut self, position: &Position, in_hand: Option<Hole>) -> (u128, Option<Remainder>) {
        if self.target.is_reached(position, &[]) {
            let misses_goal = self.preferred.is_some_and(|hole| !position.has_peg(hole));
            return (1, Some(Remainder { misses_goal, chains: 0 }));
        }
        if let Some(&known) = self.known.get(&(position.clone(), in_hand)) {
            return known;
        }
        let jumps: Vec<_> = position.jumps().map(|jump| self.by(position, in_hand, jump)).collect();
        let found = (jumps.iter().map(|jump| jump.0).sum(), jumps.iter().filter_map(|jump| jump.1).min());
        self.known.insert((position.clone(), in_hand), found);
        found
    }

    fn by(&mut self, position: &Position, in_hand: Option<Hole>, jump: Jump) -> (u128, Option<Remainder>) {
        let (ways, rest) = self.from(&position.after(jump), Some(jump.to));
        (ways, rest.map(|rest| Remainder { chains: rest.chains + count_chains(in_hand, &[jump]), ..rest }))
    }
}

fn best_finish(position: &Position) -> Target {
    (1..).map(Target::Pegs).find(|&target| Exhaustive::new(target, None).from(position, None).0 > 0).unwrap()
}

/// Checks each jump of `game` by the tablebase and by the search that stands in for it. Returns how many win.
fn check_jumps(game: &PegSolitaire, finish: Option<Hole>) -> usize {
    let (position, in_hand) = (game.position(), game.in_hand());
    let goal = finish.map(Target::Hole);
    let target = Target::to_end_in(position, goal).unwrap_or_else(|| best_finish(position));
    let mut exhaustive = Exhaustive::new(target, None);
    let all = analyse_jumps(position, in_hand, goal, Duration::MAX, &Unwatched);
    assert_eq!(all.len(), position.jumps().count());
    assert!(all.is_sorted_by_key(|one| one.chains.map_or(usize::MAX, |chains| chains.remainder.chains)));
    for one in &all {
        let (ways, remainder) = exhaustive.by(position, in_hand, one.jump);
        let verdict = if ways == 0 { Verdict::Losing } else { Verdict::Winning(Some(ways)) };
        let chains = remainder.map(|remainder| JumpChains { remainder, is_proven: true });
        assert_eq!((one.verdict, one.chains), (verdict, chains), "{} in\n{position}", one.jump);
        assert_eq!(JumpChains::search(position, in_hand, one.jump, target, &Unwatched), chains);
    }
    all.iter().filter(|one| one.chains.is_some()).count()
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn every_jump_has_the_ways_and_chains_that_exhaustive_search_finds(
        start in prop_oneof![positions(5, 4), variants(4, 4)],
        seed: u64,
        aims: bool,
    ) {
        prop_assume!(start.pegs() > 0);
        let mut game = PegSolitaire::from_position(start.clone());
        check_jumps(&game, start.goal().hole().filter(|_| aims));
        game.play_random(&mut Random::new(seed));
        check_jumps(&game, start.goal().hole().filter(|_| aims));
    }
}

#[test]
fn symmetry_changes_no_answer_whichever_hole_is_preferred() {
    let triangle = BoardType::Triangle.position();
    let mut missed = 0;
    for (goal, seed) in ["A1", "C5", "A4", "B3"].into_iter().zip(0..) {
        let start = triangle.clone().with_goal_holes(goal.parse().ok().as_slice()).unwrap();
        let mut game = PegSolitaire::from_position(start.clone());
        let tablebase = Tablebase::build(&GamePoint::of(&game), Target::Pegs(1), &Unwatched).unwrap();
        let mut exhaustive = Exhaustive::new(Target::Pegs(1), start.goal().hole());
        let mut random = Random::new(seed);
        for _ in 0..200 {
            let (position, in_hand) = (game.position(), game.in_hand());
            let best = exhaustive.from(position, in_hand).1;
            assert_eq!(tablebase.remainder(position, in_hand), best, "{position}");
            let line = tablebase.line(position, in_hand);
            if let Some(best) = best {
                let played = Remainder {
                    misses_goal: !replay(position, &line).is_perfect(),
                    chains: count_chains(in_hand, &line),
                };
                assert_eq!(played, best);
                missed += usize::from(best.misses_goal);
            }
            if best.is_none() || game.play_random(&mut random).is_none() {
                game.go_to(0);
            }
        }
    }
    assert!(missed > 50);
    assert_eq!(check_jumps(&PegSolitaire::from_position(triangle), "A1".parse().ok()), 2);
}

#[test]
fn the_review_finds_every_wasted_chain() {
    let mut game = PegSolitaire::from_position(library::by_name("Triangle A3 to A3").unwrap().position.clone());
    let finish = Target::Hole("A3".parse().unwrap());
    let mut exhaustive = Exhaustive::new(finish, None);
    let mut expected = Vec::new();
    // Each jump is the most wasteful one that still wins.
    while let Some(best) = exhaustive.from(game.position(), game.in_hand()).1.filter(|_| !game.is_over()) {
        let rated =
            game.legal_moves().filter_map(|jump| Some((exhaustive.by(game.position(), game.in_hand(), jump).1?, jump)));
        let (worst, jump) = rated.max().unwrap();
        if worst > best {
            expected.insert(0, (game.moves().len(), worst.chains - best.chains, true));
        }
        game.play(jump).unwrap();
    }
    let mut found = Vec::new();
    find_waste(&GamePoint::of(&game), finish, 9, &[], &Unwatched, |waste| {
        found.push((waste.after, waste.chains, waste.is_proven));
    });
    assert_eq!(found, expected);
    assert_eq!(found.iter().map(|waste| waste.1).sum::<usize>(), game.chains() - 9);
    assert!(found.len() > 1);
}
