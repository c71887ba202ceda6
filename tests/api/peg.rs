use parlour::peg::solver::{self, Count, CountError, Goal, Shortest, Solution};
use parlour::peg::{
    BoardType, Cell, Difficulty, Direction, Hole, HoleError, Jump, JumpError, Lattice, MAX_SIDE, MoveListError,
    PegSolitaire, Position, PositionError, Recipe, Shape, ShapeError, SizeError, State, total_pegs,
};
use parlour::save::{self, FileError};
use parlour::{Random, Unwatched};

use crate::{copied, message};

const D4: Hole = Hole { row: 3, column: 3 };

#[test]
fn a_game_is_played_and_taken_apart() {
    let mut game = PegSolitaire::from_type(BoardType::from_name("english").unwrap());
    let jump = copied(Jump { from: Hole::new(3, 1), to: D4 });
    assert_eq!((game.legal_moves().next(), "D2-D4".parse()), (Some(jump), Ok(jump)));
    game.play(jump).unwrap();
    assert_eq!(game.play(jump), Err(JumpError::NoPeg(jump.from)));
    game.play_text("b3r").unwrap();
    let undone: Jump = game.undo().unwrap();
    let (played, all): (&[Jump], &[Jump]) = (game.moves(), game.all_moves());
    assert_eq!((played, all), (&[jump][..], &[jump, undone][..]));
    assert_eq!(game.redo(), Some(undone));
    assert_eq!((game.pegs(), game.empty(), game.taken(), game.chains()), (30, 3, 2, 2));
    assert_eq!((game.is_over(), game.is_perfect()), (false, false));
    game.go_to(0);
    assert_eq!(game.position(), game.start());
    let square = PegSolitaire::from_side(6).unwrap();
    assert!(square.has_more_pegs_than(&game));
    assert_eq!(total_pegs([&game, &square]), 67);
    let error: MoveListError = game.play_text("D4-D2").unwrap_err();
    assert!(message(error).contains("move 1"));
}

#[test]
fn a_position_is_built_and_read() {
    let position = Position::from_rows(Lattice::Square, &["PP."]).unwrap().with_goal("C1".parse().ok()).unwrap();
    let cell = copied(position.cells().next().unwrap());
    assert_eq!(cell, Cell { hole: Hole::new(0, 0), state: State::Peg });
    let symbol = match position.state(cell.hole).unwrap() {
        State::Peg => 'P',
        State::Empty => '.',
    };
    assert_eq!(symbol, 'P');
    assert_eq!((position.width(), position.height(), position.holes()), (3, 1, 3));
    assert_eq!((position.pegs(), position.empty(), position.rows()), (2, 1, vec!["PP.".to_owned()]));
    let jump = position.jumps_from(cell.hole).next().unwrap();
    assert_eq!((position.check(jump), jump.over(), position.goal()), (Ok(()), Hole::new(1, 0), Some(jump.to)));
    assert_eq!(position.full_but_for(cell.hole).unwrap().rows(), [".PP"]);
    assert_eq!(Position::from_fn(position.lattice(), 1, 1, |_| None), Err(PositionError::NoHoles));
    let error: HoleError = "4".parse::<Hole>().unwrap_err();
    assert!(message(error).contains("does not name a hole"));
    let error: ShapeError = Shape::ALL[0].position(5).unwrap_err();
    assert!(message(error).contains("not 5"));
    assert_eq!((Shape::Square.sides(), BoardType::ALL.len()), (6..=MAX_SIDE, 6));
}

#[test]
fn the_lattices_keep_their_directions() {
    let letters = |direction: &Direction| match copied(*direction) {
        Direction::Left => "L",
        Direction::Right => "R",
        Direction::Up => "U",
        Direction::Down => "D",
        Direction::UpLeft => "UL",
        Direction::UpRight => "UR",
        Direction::DownLeft => "DL",
        Direction::DownRight => "DR",
    };
    for lattice in [Lattice::Square, Lattice::Triangular] {
        let expected = match copied(lattice) {
            Lattice::Square => "L R U D",
            Lattice::Triangular => "L R UL UR DL DR",
        };
        assert_eq!(lattice.directions().iter().map(letters).collect::<Vec<_>>().join(" "), expected);
    }
}

#[test]
fn the_solver_finds_the_fewest_chains() {
    let game = PegSolitaire::from_type(BoardType::Triangle);
    let found = solver::shortest(&game, &Goal::BestFinish, &Unwatched, |_: &Shortest| {});
    assert!(found.is_proven());
    let Shortest { solution, chains, chains_at_least, .. } = found;
    assert_eq!((solution.pegs_left, chains, chains_at_least), (1, 10, 10));
}

#[test]
fn the_solver_solves_and_counts() {
    let triangle = BoardType::Triangle.position();
    let Solution { moves, pegs_left, at_least, reached, proven, .. } =
        solver::solve(&triangle, triangle.goal(), &Unwatched);
    assert_eq!((moves.len(), pegs_left, at_least, reached, proven), (13, 1, 1, Some(true), true));
    let Count { solutions, winning_positions, .. } = copied(solver::count(&triangle, None, &Unwatched).unwrap());
    assert_eq!((solutions, winning_positions), (29_760_u128, 769_u64));
    assert!(message(CountError::TooLarge).contains("512 MB"));
    assert_eq!(solver::MEMORY_LIMIT, 480 << 20);
}

#[test]
fn a_seed_keeps_its_puzzle_and_its_random_game() {
    let recipe = copied(Recipe { lattice: Lattice::Square, size: 5, difficulty: Difficulty::Easy, seed: 1 });
    let rank = match recipe.difficulty {
        Difficulty::Easy => 0,
        Difficulty::Medium => 1,
        Difficulty::Hard => 2,
    };
    assert_eq!(Difficulty::ALL[rank], recipe.difficulty);
    assert_eq!(recipe.generate().unwrap().rows(), ["PPPP", " PP", "PP.."]);
    let error: SizeError = Recipe { size: 1, ..recipe }.generate().unwrap_err();
    assert!(message(error).contains("5 to 30"));
    assert!(Recipe::SIZES.contains(&Recipe::USUAL_SIZE));

    let (mut game, mut random) = (PegSolitaire::from_position(BoardType::English.position()), Random::new(3));
    let moves: Vec<String> = (0..5).map(|_| game.play_random(&mut random).unwrap().to_string()).collect();
    assert_eq!(moves, ["D2-D4", "F3-D3", "F5-F3", "D5-F5", "B5-D5"]);
}

#[test]
fn a_game_is_saved_and_loaded() {
    let folder = tempfile::tempdir().unwrap();
    let (path, game) = (folder.path().join("game.json"), PegSolitaire::from_side(6).unwrap());
    let error: FileError = save::load_board(&path).unwrap_err();
    assert!(message(error).contains("game.json"));
    save::save_board(&path, &game).unwrap();
    assert_eq!(save::load_board(&path).unwrap(), game);
    assert_eq!(save::MAX_FILE_SIZE, 64 << 20);
}
