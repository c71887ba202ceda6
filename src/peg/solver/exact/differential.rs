//! Holds the two-sided search, with its symmetries and pagodas forced on, to a search that tries everything.

use std::collections::HashMap;

use super::bidirectional::{Bidirectional, Status};
use super::pagoda::separates;
use super::reach::without_idle_holes;
use crate::peg::solver::bitboard::Layout;
use crate::peg::solver::target::Target;
use crate::peg::{BoardType, Hole, Lattice, PegSolitaire, Position, Shape, State};
use crate::watch::MEMORY_LIMIT;
use crate::{Random, Unwatched};

/// Notes, for every position that the game leads to, whether the target can be reached from it.
fn explore(game: &mut PegSolitaire, target: Target, wins: &mut HashMap<Position, bool>) -> bool {
    if let Some(&known) = wins.get(game.position()) {
        return known;
    }
    let mut won = game.pegs() == target.pegs() && target.is_reached(game.position(), &[]);
    for jump in game.legal_moves().collect::<Vec<_>>() {
        game.play(jump).unwrap();
        won |= explore(game, target, wins);
        game.undo();
    }
    wins.insert(game.position().clone(), won);
    won
}

/// Every one-hole start of some small boards, and scattered positions on larger ones, half of them symmetric.
fn positions() -> Vec<Position> {
    let oblong = Position::from_rows(Lattice::Square, &["PPPP"; 3]).unwrap();
    let square = Position::from_rows(Lattice::Square, &["PPPP"; 4]).unwrap();
    let mut positions = Vec::new();
    for board in [oblong, square, BoardType::Triangle.position()] {
        positions.extend(board.cells().take(6).map(|cell| board.full_but_for(cell.hole).unwrap()));
    }
    let mut random = Random::new(2026);
    let boards = [BoardType::English.position(), Shape::Hexagon.position(3).unwrap(), BoardType::French.position()];
    for (case, board) in boards.iter().cycle().take(42).enumerate() {
        let mut holes: Vec<_> = board.cells().map(|cell| cell.hole).collect();
        let middle = holes[holes.len() / 2];
        holes.sort_by_cached_key(|hole| {
            usize::from(hole.row.abs_diff(middle.row) + hole.column.abs_diff(middle.column)) + random.below(4)
        });
        let turned = |hole: Hole| Hole::new(2 * middle.column - hole.column, 2 * middle.row - hole.row);
        let has_peg = |hole| match case % 2 {
            0 => holes[1..13].contains(&hole),
            _ => holes[1..7].contains(&hole) || holes[1..7].contains(&turned(hole)),
        };
        positions.push(Position::framed(board.lattice(), board.width(), board.height(), |hole| {
            board.state(hole).map(|_| if has_peg(hole) { State::Peg } else { State::Empty })
        }));
    }
    positions
}

/// How many cases had each outcome and used each method, so that a test can show that it tried them all.
#[derive(Debug, Default)]
struct Coverage {
    won: usize,
    refuted: usize,
    with_pagodas: usize,
    with_symmetry: usize,
    from_both_ends: usize,
    mirrored: usize,
}

/// Checks that the two-sided search and the plain one agree on `target`, and adds the case to `coverage`.
fn compare(position: &Position, target: Target, coverage: &mut Coverage) {
    let mut wins = HashMap::new();
    let winnable = explore(&mut PegSolitaire::from_position(position.clone()), target, &mut wins);
    let reduced = without_idle_holes(position);
    let layout = Layout::<1>::new(&reduced);
    let mut search = Bidirectional::new(&layout, &reduced, target, MEMORY_LIMIT);
    search.positions_per_program = 1;
    let (used, status) = loop {
        let used = search.methods_used();
        match search.step(&Unwatched).unwrap() {
            Status::Searching => {}
            end => break (used, end),
        }
    };
    if let Status::Winning(layers) = status {
        let mut expected = vec![Vec::new(); position.pegs() - target.pegs() + 1];
        for (winning, _) in wins.iter().filter(|(_, won)| **won) {
            expected[position.pegs() - winning.pegs()].push(search.symmetry.canonical(layout.pegs(winning)));
        }
        assert_eq!(layers.len(), expected.len(), "{target:?} from\n{position}");
        for (mut found, mut expected) in layers.into_iter().zip(expected) {
            found.sort_unstable();
            expected.sort_unstable();
            expected.dedup();
            assert_eq!(found, expected, "{target:?} from\n{position}");
        }
        coverage.won += 1;
    } else if let Status::AtLeast(bound) = status {
        assert!(!winnable, "{target:?} was refuted from\n{position}");
        if matches!(target, Target::Pegs(_)) && wins.keys().all(|reached| reached.pegs() > target.pegs()) {
            assert!(wins.keys().all(|reached| reached.pegs() >= bound), "{bound} is too high for\n{position}");
        }
        coverage.refuted += 1;
    }
    for end in wins.keys().filter(|reached| reached.pegs() <= 2).take(3) {
        assert!(!separates(&layout, layout.pegs(position), layout.pegs(end)), "{position}\nreaches\n{end}");
    }
    coverage.with_pagodas += usize::from(used.0 > 0);
    coverage.from_both_ends += usize::from(used.1 > 1);
    coverage.mirrored += usize::from(used.2 && used.1 > 1);
    coverage.with_symmetry += usize::from(search.symmetry.maps.len() > 1);
}

#[test]
fn the_two_sided_search_finds_exactly_the_winning_positions() {
    let mut coverage = Coverage::default();
    for position in positions() {
        let empty = position.cells().find(|cell| cell.state == State::Empty).unwrap().hole;
        for target in [Target::Pegs(1), Target::Pegs(2), Target::Pegs(3), Target::Hole(empty)] {
            compare(&position, target, &mut coverage);
        }
    }
    assert!(coverage.won >= 30, "{coverage:?}");
    assert!(coverage.refuted >= 30, "{coverage:?}");
    assert!(coverage.with_pagodas >= 30, "{coverage:?}");
    assert!(coverage.with_symmetry >= 30, "{coverage:?}");
    assert!(coverage.from_both_ends >= 30, "{coverage:?}");
    assert!(coverage.mirrored >= 3, "{coverage:?}");
}

#[test]
fn the_two_sided_search_is_exact_with_diagonal_jumps_and_patterns() {
    let mut diagonal = Coverage::default();
    let mut patterns = Coverage::default();
    let mut random = Random::new(14);
    for mut plain in positions().into_iter().filter(|position| position.pegs() <= 12) {
        // With diagonal jumps, a few more pegs on a large board are too many to try everything.
        while plain.holes() > 20 && plain.pegs() > 9 {
            let last = plain.cells().filter(|cell| cell.state == State::Peg).last().unwrap();
            plain.set(last.hole, Some(State::Empty));
        }
        for position in [Ok(plain.clone()), plain.clone().with_diagonals()].into_iter().flatten() {
            let mut game = PegSolitaire::from_position(position.clone());
            if position.has_diagonals() && position.holes() < 37 {
                let empty = position.cells().find(|cell| cell.state == State::Empty).unwrap().hole;
                for target in [Target::Pegs(1), Target::Pegs(2), Target::Hole(empty)] {
                    compare(&position, target, &mut diagonal);
                }
            }
            while game.pegs() > 4 && game.play_random(&mut random).is_some() {}
            let reached: Vec<Hole> = game.position().peg_holes().collect();
            let turned = reached
                .iter()
                .map(|hole| Hole::new(position.width() - 1 - hole.column, position.height() - 1 - hole.row));
            for pattern in [reached.clone(), turned.collect()] {
                if let Some(start) = position
                    .clone()
                    .with_goal_holes(&pattern)
                    .ok()
                    .filter(|start| start.goal_holes().len() == reached.len())
                {
                    compare(&start, Target::Pattern(reached.len()), &mut patterns);
                }
            }
        }
    }
    for coverage in [diagonal, patterns] {
        assert!(coverage.won >= 20, "{coverage:?}");
        assert!(coverage.refuted >= 5, "{coverage:?}");
        assert!(
            coverage.with_pagodas >= 10 && coverage.with_symmetry >= 5 && coverage.from_both_ends >= 20,
            "{coverage:?}"
        );
    }
}
