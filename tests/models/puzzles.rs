use std::collections::HashSet;

use parlour::peg::library::{Grade, puzzles};
use parlour::peg::solver::solve;
use parlour::peg::*;
use parlour::{Random, Unwatched};

use crate::common::replay;

fn assert_winnable(position: &Position) {
    assert!(replay(position, &solve(position, position.goal(), &Unwatched).moves).is_perfect(), "{position}");
}

fn assert_graded(position: &Position, difficulty: Difficulty) {
    let rate = random_win_rate(position, 10_000, &mut Random::new(99));
    let promised = match difficulty {
        Difficulty::Easy => 0.05..1.0,
        Difficulty::Medium => 0.001..0.05,
        Difficulty::Hard => 0.0..0.002,
    };
    assert!(promised.contains(&rate), "{difficulty} at {rate}:\n{position}");
}

#[test]
fn every_puzzle_of_the_library_is_solved_and_true_to_its_grade() {
    for puzzle in puzzles() {
        assert_winnable(&puzzle.position);
        if let Grade::Graded(difficulty) = puzzle.grade {
            assert_graded(&puzzle.position, difficulty);
        }
    }
    let own = || puzzles().filter(|puzzle| puzzle.grade != Grade::Picture);
    assert!(own().count() >= 100);
    assert!(own().filter(|puzzle| puzzle.position.lattice() == Lattice::Triangular).count() >= 30);
    assert_eq!(own().next().unwrap().position.pegs(), 4);
    assert_eq!(puzzles().map(|puzzle| puzzle.position).collect::<HashSet<_>>().len(), puzzles().count());
    assert_eq!(puzzles().map(|puzzle| puzzle.title).collect::<HashSet<_>>().len(), puzzles().count());
}

#[test]
fn generated_puzzles_are_winnable_and_as_hard_as_asked() {
    for (lattice, size) in [(Lattice::Square, 5), (Lattice::Square, 8), (Lattice::Triangular, 6)] {
        for (difficulty, seed) in Difficulty::ALL.into_iter().flat_map(|difficulty| [(difficulty, 1), (difficulty, 2)])
        {
            let puzzle = Recipe { lattice, size, difficulty, seed }.generate().unwrap();
            assert!(usize::from(puzzle.width().max(puzzle.height())) <= size);
            assert_winnable(&puzzle);
            assert_graded(&puzzle, difficulty);
        }
    }
}

#[test]
fn a_seed_keeps_its_puzzle() {
    let puzzle =
        Recipe { lattice: Lattice::Square, size: 7, difficulty: Difficulty::Medium, seed: 1 }.generate().unwrap();
    assert_eq!(puzzle.rows().join("|"), "    P|    P|   P.|PPPPPP| PP..| PPPP.");
}

#[test]
fn the_generator_can_be_stopped_and_otherwise_gives_the_same_puzzle() {
    let recipe = Recipe { lattice: Lattice::Square, size: 9, difficulty: Difficulty::Medium, seed: 4 };
    assert_eq!(recipe.generate_watched(&parlour::Deadline::after(std::time::Duration::ZERO)), Ok(None));
    assert_eq!(recipe.generate_watched(&Unwatched).unwrap(), recipe.generate().ok());
}

#[test]
fn a_start_tells_where_it_came_from() {
    use parlour::peg::{BoardType, BuiltIn, Hole, Origin, Shape};
    let shapes = Shape::ALL.iter().map(|&shape| BuiltIn::Shape(shape, 7));
    for board in BoardType::ALL.iter().map(|&board| BuiltIn::Type(board)).chain(shapes) {
        let start = board.position().unwrap().full_but_for(Hole::new(3, 3)).unwrap();
        assert_eq!(Origin::of(&start), Origin::Board(board));
    }
    assert_eq!(Origin::of(&library::puzzles().nth(20).unwrap().position), Origin::Puzzle(20));
    assert_eq!(Origin::of(&crate::common::scattered(5, 1)), Origin::Other);
}
