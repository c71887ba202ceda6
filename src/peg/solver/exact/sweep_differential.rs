//! Holds the sweeps by macro moves to a search that tries every jump and prunes nothing.

use std::collections::BTreeSet;

use super::reduced::{Decision, Reduced};
use super::sweep::Progress;
use crate::peg::solver::bitboard::{Bits, Layout, Limits, symmetries};
use crate::peg::solver::target::Target;
use crate::peg::{BoardType, Hole, Jump, PegSolitaire, Position, Shape, State};
use crate::watch::MEMORY_LIMIT;
use crate::{Random, Unwatched};

/// Whether any order of jumps leads from `position` to `target`.
fn can_reach(position: &Position, target: Target) -> bool {
    let layout = Layout::<1>::new(position);
    let mut layer = BTreeSet::from([layout.pegs(position)]);
    for _ in target.pegs()..position.pegs() {
        for pegs in std::mem::take(&mut layer) {
            layout.for_each_jump(pegs, |jump| _ = layer.insert(pegs ^ layout.masks[jump]));
        }
    }
    layer.iter().any(|&end| target.hole().is_none_or(|hole| end == layout.bits(&[hole])))
}

/// A position of up to `pegs` pegs from which `finish` can be reached, or else one that is a jump or two off the way.
/// It is symmetric under `map` if that is given and chance allows.
fn near_a_win(board: &Position, finish: Hole, pegs: usize, map: Option<&[usize]>, random: &mut Random) -> Position {
    let layout = Layout::<1>::new(board);
    let random_step = |from: Bits<1>, mover: Bits<1>, random: &mut Random| {
        let mut next = Vec::new();
        layout.for_each_jump(mover, |jump| next.push(from ^ layout.masks[jump]));
        next.get(random.below(next.len())).copied().unwrap_or(from)
    };
    let mut bits = layout.bits(&[finish]);
    for _ in 0..if map.is_some() { 2000 } else { 1 } {
        bits = layout.bits(&[finish]);
        let detour = random.below(3);
        for _ in 1..pegs + detour {
            bits = random_step(bits, bits ^ layout.full, random);
        }
        for _ in 0..detour {
            bits = random_step(bits, bits, random);
        }
        if map.is_some_and(|map| bits.ones().all(|hole| bits.has(map[hole]))) {
            break;
        }
    }
    let mut position = board.clone().with_goal_holes(&[]).unwrap();
    for (number, &hole) in layout.holes.iter().enumerate() {
        position.set(hole, Some(if bits.has(number) { State::Peg } else { State::Empty }));
    }
    position
}

#[derive(Debug, Default)]
struct Coverage {
    won: usize,
    lost: usize,
    with_pagodas: usize,
    with_symmetry: usize,
    with_diagonals: usize,
}

#[track_caller]
fn check_line(position: &Position, target: Target, line: &[Jump]) {
    let mut game = PegSolitaire::from_position(position.clone());
    for &jump in line {
        game.play(jump).unwrap();
    }
    assert!(target.is_reached(position, line), "{target:?} was missed from\n{position}");
}

/// Runs each sweep of the problem to its end, and checks its verdict and its line.
fn compare(position: &Position, target: Target, coverage: &mut Coverage) {
    let Some(Reduced { mut tables, forward, backward, .. }) = Reduced::new(position, target, MEMORY_LIMIT) else {
        return;
    };
    tables.positions_per_program = 100;
    let winnable = can_reach(position, target);
    for (mut sweep, is_backward) in backward.map(|sweep| (sweep, true)).into_iter().chain([(forward, false)]) {
        let found = loop {
            match sweep.step(&tables, Limits { memory: MEMORY_LIMIT, watch: &Unwatched }).unwrap() {
                Progress::Searching => {}
                Progress::Lost => break None,
                Progress::Won(line) => break Some(line),
            }
        };
        assert_eq!(found.is_some(), winnable, "{target:?}, backward {is_backward}, from\n{position}");
        if let Some(mut line) = found {
            if is_backward {
                line.reverse();
            }
            check_line(position, target, &line.iter().map(|&jump| tables.layout.jump(jump)).collect::<Vec<_>>());
        }
        coverage.with_pagodas += usize::from(sweep.pagodas() > 0);
    }
    coverage.won += usize::from(winnable);
    coverage.lost += usize::from(!winnable);
    coverage.with_symmetry += usize::from(tables.symmetry.maps.len() > 1);
    coverage.with_diagonals += usize::from(position.has_diagonals());
}

/// Compares the searches on `cases` seeded positions, spread over six boards and three kinds of target.
fn compare_many(cases: usize, seed: u64) -> Coverage {
    let boards = [
        (BoardType::English.position(), 14),
        (BoardType::Wiegleb.position(), 13),
        (BoardType::Diamond.position(), 13),
        (Shape::Triangle.position(6).unwrap(), 14),
        (Shape::Square.position(6).unwrap(), 13),
        (Shape::Square.position(6).unwrap().with_diagonals().unwrap(), 7),
    ];
    let mut random = Random::new(seed);
    let mut coverage = Coverage::default();
    for (board, pegs) in boards.iter().cycle().take(cases) {
        let holes: Vec<Hole> = board.cells().map(|cell| cell.hole).collect();
        let maps = symmetries(board);
        let map = maps.get(1 + random.below(2 * maps.len()));
        let kept = (0..holes.len()).filter(|&hole| map.is_none_or(|map| map[hole] == hole));
        let finishes: Vec<Hole> = kept.map(|hole| holes[hole]).collect();
        let finish = finishes.get(random.below(finishes.len())).copied().unwrap_or(holes[0]);
        let position = near_a_win(board, finish, *pegs, map.map(Vec::as_slice), &mut random);
        let target = [Target::Hole(finish), Target::Hole(finish), Target::Pegs(1), Target::Pegs(2)][random.below(4)];
        if position.pegs() > target.pegs() {
            compare(&position, target, &mut coverage);
        }
    }
    coverage
}

#[test]
fn each_sweep_finds_a_line_exactly_where_there_is_one() {
    let coverage = compare_many(180, 27);
    assert!(coverage.won >= 20 && coverage.lost >= 15, "{coverage:?}");
    assert!(coverage.with_pagodas >= 20, "{coverage:?}");
    assert!(coverage.with_symmetry >= 3 && coverage.with_diagonals >= 10, "{coverage:?}");
}

#[test]
#[ignore = "takes minutes; run it after a change to the sweeps"]
fn each_sweep_holds_on_thousands_of_positions() {
    let coverage = compare_many(3000, 28);
    assert!(coverage.won >= 1000 && coverage.lost >= 250, "{coverage:?}");
}

#[test]
fn the_race_decides_whole_games_as_the_published_results_have_them() {
    // On the triangle a game from the top can end there, and one from C5 in B3, but none from B3 ends where it began.
    let games = [
        (BoardType::English, "D4", "D4", true),
        (BoardType::English, "D1", "D1", true),
        (BoardType::Triangle, "A1", "A1", true),
        (BoardType::Triangle, "C5", "B3", true),
        (BoardType::Triangle, "B3", "B3", false),
    ];
    for (board, empty, finish, winnable) in games {
        let position = board.position().full_but_for(empty.parse().unwrap()).unwrap();
        let target = Target::Hole(finish.parse().unwrap());
        let mut race = Reduced::new(&position, target, MEMORY_LIMIT).unwrap();
        let is_won = loop {
            match race.step(&Unwatched).unwrap() {
                Decision::Open => {}
                Decision::Lost => break false,
                Decision::Won(line) => {
                    check_line(&position, target, &line);
                    break true;
                }
            }
        };
        assert_eq!(is_won, winnable, "{board} from {empty} to {finish}");
    }
}
