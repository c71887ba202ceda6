//! The library, the course, the daily puzzle and the generators.

use std::collections::HashSet;

use parlour::peg::puzzles::causes::Cause;
use parlour::peg::puzzles::hint::BoardPart;
use parlour::peg::puzzles::library::{Puzzle, PuzzleSet, Shelf, by_name, on_shelf, puzzles};
use parlour::peg::puzzles::task::TaskState;
use parlour::peg::puzzles::{daily, library, turns};
use parlour::peg::solver::{Target, shortest, solve, symmetries};
use parlour::peg::*;
use parlour::{Random, Unwatched};
use proptest::prelude::*;
use rayon::prelude::*;

use crate::common::{ChainProblem, chain_problems, fixture, replay, seeded, variants};

fn assert_winnable(position: &Position) {
    assert!(replay(position, &solve(position, Target::goal_of(position), &Unwatched).moves).is_perfect(), "{position}");
}

/// Checks that random play wins `position` about as often as `difficulty` promises.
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
fn every_par_of_the_library_is_the_fewest_chains() {
    // The full English board takes too long to prove 21 times over, and its answers are known.
    let known: Vec<_> = chain_problems().into_iter().filter(|case| case.board == "english").collect();
    for Puzzle { name, position, par, .. } in puzzles() {
        let is_this_puzzle = |case: &&ChainProblem| {
            case.start.clone().with_goal_holes(case.finish.parse().ok().as_slice()).unwrap() == *position
        };
        let fewest = match known.iter().find(is_this_puzzle) {
            Some(case) => case.chains.expect(name),
            None => {
                let goal = Target::goal_of(position);
                let best = shortest(position, None, goal, &Unwatched, &mut |_| {});
                assert!(best.is_shortest(), "{name}");
                best.chains
            }
        };
        assert_eq!(par.score.chains, fewest, "{name}");
    }
}

#[test]
fn every_puzzle_of_the_library_is_solved_and_found_by_its_name() {
    for Puzzle { name, position, par, .. } in puzzles() {
        let end = replay(position, &solve(position, Target::goal_of(position), &Unwatched).moves);
        assert_eq!((end.pegs(), end.is_perfect()), (par.score.pegs, par.score.in_goal), "{name}");
        assert_eq!(by_name(&name.to_uppercase()).unwrap().position, *position);
        assert_eq!(BoardType::from_name(name), None);
    }
    let named = |start: &str| on_shelf(Shelf::Classics).filter(|puzzle| puzzle.name.starts_with(start)).count();
    assert_eq!([named("English"), named("Triangle"), named("")], [21, 12, 39]);
    assert_eq!(Shelf::ALL.map(|shelf| on_shelf(shelf).count()), [20, 39, 109, 108]);
}

#[test]
fn the_released_puzzles_keep_their_names_and_positions() {
    let released = std::fs::read_to_string(fixture("version-1/library.tsv")).unwrap();
    for line in released.lines() {
        let [name, grade, lattice, goal, rows] = line.split('\t').collect::<Vec<_>>().try_into().unwrap();
        let Puzzle { shelf, position, .. } = by_name(name).unwrap();
        let found = [
            position.lattice().to_string(),
            position.goal().hole().unwrap().to_string(),
            position.rows().join("|").replace(' ', "-"),
        ];
        assert_eq!((*shelf, found), (Shelf::OddShapes, [lattice, goal, rows].map(String::from)));
        if let Some(difficulty) = Difficulty::ALL.into_iter().find(|difficulty| difficulty.to_string() == grade) {
            assert_graded(position, difficulty);
        }
    }
    assert_eq!(released.lines().count(), 108);
    assert_eq!(by_name("Fireplace").unwrap().position.pegs(), 11);
}

#[test]
fn the_patterns_are_symmetric_different_and_ever_harder() {
    let mut shapes = HashSet::new();
    let mut rates = Vec::new();
    for Puzzle { name, position, tag, .. } in on_shelf(Shelf::Patterns) {
        let pegs: Vec<bool> = position.cells().map(|cell| cell.state == State::Peg).collect();
        let images: Vec<Vec<bool>> =
            symmetries(position).iter().map(|map| map.iter().map(|&hole| pegs[hole]).collect()).collect();
        assert!(images.iter().filter(|&image| *image == pegs).count() > 1, "{name}");
        assert!(shapes.insert((position.lattice(), images.into_iter().min())), "{name}");
        rates.push(random_win_rate(position, 20_000, &mut Random::new(7)));
        if tag == "One first jump wins" {
            let game = PegSolitaire::from_position(position.clone());
            let wins = |jump: &Jump| solve(replay(position, &[*jump]).position(), None, &Unwatched).pegs_left == 1;
            assert_eq!(game.legal_moves().filter(wins).count(), 1, "{name}");
        }
    }
    assert!(rates.len() >= 100);
    let by_tens: Vec<f64> = rates.chunks_exact(10).map(|ten| ten.iter().sum()).collect();
    assert!(by_tens.is_sorted_by(|earlier, later| earlier > later), "{by_tens:?}");
    let with = |test: fn(&Position) -> bool| on_shelf(Shelf::Patterns).filter(|puzzle| test(&puzzle.position)).count();
    assert!(with(|position| position.goal().pattern().is_some()) >= 10);
    assert!(with(Position::has_diagonals) >= 10);
    assert!(with(|position| position.lattice() == Lattice::Triangular) >= 10);
}

#[test]
fn each_lesson_is_played_by_its_own_advice_and_answers_a_wrong_move() {
    let mut count = 0;
    for Puzzle { name, position, lesson, .. } in on_shelf(Shelf::Course) {
        let lesson = lesson.as_ref().unwrap();
        let mut game = PegSolitaire::from_position(position.clone());
        assert!((2..=3).contains(&lesson.text().matches(['.', '?']).count()), "{name}");
        assert!(!lesson.shows_packages || lesson.text().matches('.').count() == 2, "{name}");
        while let TaskState::OnTrack(line) = lesson.task.judge(&game, &Unwatched) {
            assert!(!line.is_empty(), "{name}");
            for jump in line {
                game.play(jump).unwrap();
            }
        }
        assert_eq!(lesson.task.judge(&game, &Unwatched), TaskState::Done, "{name}");
        assert!(game.is_over(), "{name}");
        let blocks = lesson.task.blocks.iter().chain(&lesson.task.unshaded);
        let taught: Vec<_> = blocks.flat_map(|block| block.way.clone()).collect();
        assert_eq!(game.moves()[..taught.len()], taught, "{name}");
        let careless = (0..).map(|seed| {
            let mut game = PegSolitaire::from_position(position.clone());
            let mut random = Random::new(seed);
            while game.play_random(&mut random).is_some() {}
            game
        });
        let mut lost = careless.take(200).find(|game| !lesson.task.is_finished(game)).expect(name);
        let TaskState::Wrong { after, .. } = lesson.task.judge(&lost, &Unwatched) else { panic!("{name}") };
        lost.go_to(after + 1);
        assert!(
            matches!(lesson.task.judge(&lost, &Unwatched), TaskState::Wrong { after: same, .. } if same == after),
            "{name}"
        );
        lost.undo();
        assert!(matches!(lesson.task.judge(&lost, &Unwatched), TaskState::OnTrack(_)), "{name}");
        count += 1;
    }
    assert_eq!(count, 20);
}

/// The FNV-1a hash of the puzzles' rules, rows and goals. The standard library's hasher may change between releases.
fn fingerprint(puzzles: &[Position]) -> u64 {
    const OFFSET_BASIS: u64 = 0xCBF2_9CE4_8422_2325;
    const PRIME: u64 = 0x0100_0000_01B3;
    let mut hash = OFFSET_BASIS;
    for puzzle in puzzles {
        let rows = puzzle.rows().join("|");
        let goal: Vec<String> = puzzle.goal_holes().iter().map(Hole::to_string).collect();
        let text = format!("{} {} {rows} {}\n", puzzle.lattice(), puzzle.has_diagonals(), goal.join(" "));
        for byte in text.bytes() {
            hash = (hash ^ u64::from(byte)).wrapping_mul(PRIME);
        }
    }
    hash
}

/// The fingerprint of each year's daily puzzles in the first releases.
const FORMER_FINGERPRINTS: [(i16, u64); 10] = [
    (2026, 0x104C_B86D_FB1B_C8BC),
    (2027, 0x42DB_8E48_6461_8391),
    (2028, 0xF3E6_C2FF_5A63_753C),
    (2029, 0xF7B5_31A5_C40F_F70D),
    (2030, 0xB5AC_18B3_01DC_BDA0),
    (2031, 0xF85F_ADD8_092D_C9FE),
    (2032, 0xDB58_1599_1FF6_9DC9),
    (2033, 0x0C23_54B3_837D_1128),
    (2034, 0xA43D_C88C_A71C_4294),
    (2035, 0xCFC5_F0F5_40D1_CE62),
];

fn daily_dates() -> impl Iterator<Item = jiff::civil::Date> {
    daily::FIRST_DAY.series(jiff::Span::new().days(1)).take(daily::DAYS)
}

#[test]
fn the_table_knows_every_puzzle_of_the_first_releases_and_changes_none_before_february_2027() {
    for (year, released) in FORMER_FINGERPRINTS {
        let dates = daily_dates().filter(|date| date.year() == year);
        let puzzles: Vec<Position> =
            dates.map(|date| daily::former_puzzle(date).unwrap_or(daily::puzzle(date))).collect();
        assert_eq!(fingerprint(&puzzles), released, "a daily puzzle of {year} has changed");
    }
    assert!(daily_dates().find(|&date| daily::former_puzzle(date).is_some()).unwrap() >= jiff::civil::date(2027, 2, 1));
}

#[test]
fn for_ten_years_from_february_2027_no_daily_puzzle_is_an_earlier_one_again() {
    let mut seen = std::collections::HashSet::new();
    for date in daily_dates() {
        let images = turns::images(&daily::puzzle(date).with_goal_holes(&[]).unwrap());
        assert!(!seen.contains(&images[0]) || date < jiff::civil::date(2027, 2, 1), "{date}");
        seen.extend(images);
    }
    assert!(daily_dates().last().unwrap() >= jiff::civil::date(2037, 1, 31));
    for date in [jiff::civil::Date::MIN, jiff::civil::Date::MAX] {
        assert_winnable(&daily::puzzle(date));
    }
}

#[test]
#[ignore = "takes half a minute of CPU"]
fn all_the_years_of_daily_puzzles_can_be_won() {
    daily_dates().collect::<Vec<_>>().par_iter().for_each(|&date| assert_winnable(&daily::puzzle(date)));
}

#[test]
fn seeds_keep_their_grown_puzzles() {
    let mut recipes = Vec::new();
    for lattice in [Lattice::Square, Lattice::Triangular] {
        for size in [5, 7, 12, 30] {
            for difficulty in Difficulty::ALL {
                recipes.extend((1..=3).map(|seed| Recipe { lattice, size, difficulty, seed }));
            }
        }
    }
    let puzzles: Vec<Position> =
        recipes.par_iter().map(|recipe| recipe.generate(&parlour::Unwatched).unwrap().unwrap()).collect();
    assert_eq!(fingerprint(&puzzles), 0x3EFF_9D2D_F691_4FBF);
}

#[test]
fn the_week_grows_harder() {
    let week = (1..=7).map(|day| daily::puzzle(jiff::civil::date(2027, 1, 3 + day))).collect::<Vec<_>>();
    let rates: Vec<f64> = week.iter().map(|puzzle| random_win_rate(puzzle, 200_000, &mut Random::new(0))).collect();
    assert!(rates.windows(3).all(|days| days[0] > days[2]), "{rates:?}");
    for puzzle in week {
        assert_winnable(&puzzle);
    }
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn a_simple_cause_is_given_only_for_a_lost_game(position in variants(6, 4)) {
        let target = Target::goal_of(&position).unwrap_or(Target::Pegs(1));
        if Cause::find(&position, target).is_some() {
            prop_assert!(!target.is_reached(&position, &solve(&position, Target::goal_of(&position), &Unwatched).moves));
        }
    }
}

#[test]
fn generated_puzzles_are_winnable_and_as_hard_as_asked() {
    for (lattice, size) in [(Lattice::Square, 5), (Lattice::Square, 8), (Lattice::Triangular, 6)] {
        for (difficulty, seed) in Difficulty::ALL.into_iter().flat_map(|difficulty| [(difficulty, 1), (difficulty, 2)])
        {
            let puzzle = Recipe { lattice, size, difficulty, seed }.generate(&parlour::Unwatched).unwrap().unwrap();
            assert!(usize::from(puzzle.width().max(puzzle.height())) <= size);
            assert_winnable(&puzzle);
            assert_graded(&puzzle, difficulty);
        }
    }
}

#[test]
fn a_seed_keeps_its_puzzle() {
    let puzzle = Recipe { lattice: Lattice::Square, size: 7, difficulty: Difficulty::Medium, seed: 1 }
        .generate(&parlour::Unwatched)
        .unwrap()
        .unwrap();
    assert_eq!(puzzle.rows().join("|"), "    P|    P|   P.|PPPPPP| PP..| PPPP.");
}

#[test]
fn the_generator_can_be_stopped_and_otherwise_gives_the_same_puzzle() {
    let recipe = Recipe { lattice: Lattice::Square, size: 9, difficulty: Difficulty::Medium, seed: 4 };
    assert_eq!(recipe.generate(&parlour::platform::clock::Deadline::after(std::time::Duration::ZERO)), Ok(None));
    let patient = parlour::platform::clock::Deadline::after(std::time::Duration::MAX);
    assert_eq!(recipe.generate(&patient).unwrap(), recipe.generate(&Unwatched).unwrap());
}

#[test]
fn a_start_tells_where_it_came_from() {
    use parlour::peg::{BoardType, BuiltIn, Hole, Origin, Shape};
    let shapes = Shape::ALL.iter().map(|&shape| BuiltIn::Shape(shape, 7));
    for board in BoardType::ALL.iter().map(|&board| BuiltIn::Type(board)).chain(shapes) {
        let start = board.position().unwrap().full_but_for(Hole::new(3, 3)).unwrap();
        assert_eq!(Origin::of(&start), Origin::Board(board));
    }
    assert_eq!(Origin::of(&crate::common::scattered(5, 1)), Origin::Other);
}

#[test]
fn each_classic_board_ships_a_line_that_reaches_its_best_finish() {
    use BoardType as B;
    for (board, pegs, par) in [
        (B::French, 1, "Par: 21"),
        (B::Wiegleb, 1, "Record: 22"),
        (B::Asymmetric, 1, "Par: 18"),
        (B::English, 1, "Par: 18"),
        (B::Diamond, 2, "Record: 25"),
        (B::Triangle, 1, "Par: 10"),
    ] {
        let line = library::classic_line(&board.position()).unwrap();
        let end = replay(&board.position(), &line.moves);
        assert_eq!((end.pegs(), end.is_perfect()), (pegs, end.start().goal().hole().is_some()), "{board}");
        assert_eq!((line.par.to_string().as_str(), line.par.score.chains), (par, end.chains()), "{board}");
    }
}

#[test]
fn the_released_lessons_keep_their_names_and_their_order() {
    let released = "The jump, The chain, Stranded pegs, Corners, Six directions, The whole triangle, The 3-purge, \
        The catalyst, The 6-purge, The L-purge, Two packages, The central game, The rule of three, Shorter solutions, \
        On your own";
    assert!(released.split(", ").map(|name| by_name(name).unwrap().number).is_sorted());
}

#[test]
fn each_puzzle_is_in_one_set_of_about_a_dozen() {
    for shelf in Shelf::ALL {
        let sizes: Vec<usize> =
            PuzzleSet::of(shelf).iter().map(|set| on_shelf(shelf).filter(|puzzle| set.has(puzzle)).count()).collect();
        assert_eq!(sizes.iter().sum::<usize>(), on_shelf(shelf).count(), "{shelf}");
        assert!(sizes.iter().all(|size| (6..=14).contains(size)), "{shelf}: {sizes:?}");
    }
}

#[test]
fn a_first_hint_has_the_peg_in_its_part_and_leaves_out_some_of_the_board() {
    for Puzzle { name, position, .. } in puzzles() {
        for peg in position.peg_holes() {
            let part = BoardPart::around(peg, position).holes(position);
            assert!(part.contains(&peg) && part.len() < position.holes(), "{name}, {peg}");
        }
    }
}
