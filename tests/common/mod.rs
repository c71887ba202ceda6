//! Random games and fixtures, for more than one suite.
#![allow(dead_code, reason = "each suite uses a part")]

use std::path::{Path, PathBuf};

use parlour::battle::{Action, Battle, Class, Encounter, Span, State};
use parlour::peg::{Lattice, PegSolitaire, Position};
use parlour::{Random, peg};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

pub fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name)
}

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(2026), failure_persistence: None, ..ProptestConfig::default() }
}

/// Boards of any shape on either lattice, some with a goal.
pub fn positions(most_width: usize, most_height: usize) -> impl Strategy<Value = Position> {
    let place = prop_oneof![6 => Just(Some(peg::State::Peg)), 3 => Just(Some(peg::State::Empty)), 1 => Just(None)];
    let places = prop::collection::vec(place, most_width * most_height);
    (any::<bool>(), 1..=most_width, 1..=most_height, places, 0..2 * most_width * most_height).prop_filter_map(
        "a board has a hole",
        |(square, width, height, places, goal)| {
            let lattice = if square { Lattice::Square } else { Lattice::Triangular };
            let mut places = places.into_iter();
            let position = Position::from_fn(lattice, width, height, |_| places.next().unwrap()).ok()?;
            let goal = position.cells().nth(goal).map(|cell| cell.hole);
            position.with_goal_holes(goal.as_slice()).ok()
        },
    )
}

/// The same under either jump rule. Some have a pattern, which random play may well have reached.
pub fn variants(most_width: usize, most_height: usize) -> impl Strategy<Value = Position> {
    (positions(most_width, most_height), any::<bool>(), 0..4, any::<u64>(), 1..9).prop_map(
        |(start, diagonal, kind, seed, moves)| {
            let start = if diagonal { start.clone().with_diagonals().unwrap_or(start) } else { start };
            let (mut game, mut random) = (PegSolitaire::from_position(start.clone()), Random::new(seed));
            for _ in 0..moves {
                game.play_random(&mut random);
            }
            let pattern = match kind {
                0 => return start,
                1 => start.cells().map(|cell| cell.hole).skip(seed as usize % 3).step_by(3).collect(),
                _ => pegs_of(game.position()),
            };
            start.with_goal_holes(&pattern).unwrap()
        },
    )
}

pub fn pegs_of(position: &Position) -> Vec<peg::Hole> {
    position.cells().filter(|cell| cell.state == peg::State::Peg).map(|cell| cell.hole).collect()
}

/// Positions with diagonal jumps or a pattern, each with its best finish and fewest chains unless the pattern is out of reach.
pub fn variant_positions() -> Vec<(Position, Option<(usize, usize)>)> {
    let case = |line: &str| {
        let case: serde_json::Value = serde_json::from_str(line).unwrap();
        let texts =
            |key: &str| case[key].as_array().unwrap().iter().map(|text| text.as_str().unwrap()).collect::<Vec<_>>();
        let goal: Vec<peg::Hole> = texts("finish").iter().map(|hole| hole.parse().unwrap()).collect();
        let position = Position::from_rows(Lattice::Square, &texts("rows")).unwrap();
        let number = |key: &str| case[key].as_u64().map(|number| number as usize);
        let position = if case["diagonal"] == true { position.with_diagonals().unwrap() } else { position };
        (position.with_goal_holes(&goal).unwrap(), number("best").zip(number("chains")))
    };
    std::fs::read_to_string(fixture("peg-variants.jsonl")).unwrap().lines().map(case).collect()
}

/// Games with played and undone moves.
pub fn games() -> impl Strategy<Value = PegSolitaire> {
    (prop_oneof![positions(8, 8), variants(8, 8)], any::<u64>(), 0..40_usize, 0..40_usize).prop_map(
        |(start, seed, moves, played)| {
            let (mut game, mut random) = (PegSolitaire::from_position(start), Random::new(seed));
            for _ in 0..moves {
                game.play_random(&mut random);
            }
            game.go_to(played);
            game
        },
    )
}

pub fn allowed_actions(state: &State) -> Vec<Action> {
    let all = Class::ALL.into_iter().flat_map(|hero| {
        state.borg().flat_map(move |borg| [Action::Attack(hero, borg.id), Action::special(hero, borg.id)])
    });
    all.filter(|&action| state.check(action).is_ok()).collect()
}

/// Battles of any allowed actions, in any order, with played and undone turns.
pub fn battles() -> impl Strategy<Value = Battle> {
    let choices = prop::collection::vec(any::<prop::sample::Index>(), 0..70);
    (1..12_usize, 1..60_u32, 1..30_u32, any::<u64>(), choices, 0..90_usize).prop_map(
        |(borg, health, hit, seed, choices, played)| {
            let mut battle =
                Battle::new(Encounter::new(borg, Span::new(health, health + 10), Span::new(1, hit)).unwrap(), seed);
            for choice in choices {
                if battle.state().winner().is_none() {
                    battle.play(*choice.get(&allowed_actions(battle.state()))).unwrap();
                }
            }
            battle.go_to(played);
            battle
        },
    )
}

pub struct Labelled {
    pub position: Position,
    pub best: usize,
    pub solutions: u128,
    pub winning_positions: u64,
}

/// Mid-game positions, with their answers from an independent exhaustive search.
pub fn labelled_positions() -> Vec<Labelled> {
    let read = |line: &str| {
        let case: serde_json::Value = serde_json::from_str(line).unwrap();
        let lattice =
            if case["board"].as_str().unwrap().starts_with("triangle") { Lattice::Triangular } else { Lattice::Square };
        let rows: Vec<String> = serde_json::from_value(case["rows"].clone()).unwrap();
        Labelled {
            position: Position::from_rows(lattice, &rows).unwrap(),
            best: case["best"].as_u64().unwrap() as usize,
            solutions: case["solutions"].as_str().unwrap().parse().unwrap(),
            winning_positions: case["winning_positions"].as_u64().unwrap(),
        }
    };
    std::fs::read_to_string(fixture("peg-positions.jsonl")).unwrap().lines().map(read).collect()
}

/// Plays a line through the rules, which must allow every move of it.
pub fn replay(position: &Position, line: &[peg::Jump]) -> PegSolitaire {
    let mut game = PegSolitaire::from_position(position.clone());
    for &jump in line.iter() {
        game.play(jump).unwrap();
    }
    game
}

/// A square with pegs strewn over it, whose best finish no search can prove.
pub fn scattered(side: usize, seed: u64) -> Position {
    use rand::{RngExt, SeedableRng};
    let mut random = rand::rngs::Xoshiro256PlusPlus::seed_from_u64(seed);
    let state = |_| Some(if random.random_bool(0.4) { peg::State::Peg } else { peg::State::Empty });
    Position::from_fn(Lattice::Square, side, side, state).unwrap()
}

/// A board that is full but for one hole, with the fewest chains to a finish hole if it can be reached.
pub struct ChainProblem {
    pub board: String,
    pub empty: String,
    pub finish: String,
    pub start: Position,
    pub chains: Option<usize>,
}

pub fn chain_problems() -> Vec<ChainProblem> {
    let problem = |line: &str| {
        let [board, empty, finish, chains] =
            line.split('\t').map(str::to_owned).collect::<Vec<_>>().try_into().unwrap();
        let shape = match board.split_once(':') {
            Some(("square", side)) => peg::Shape::Square.position(side.parse().unwrap()).unwrap(),
            Some((_, side)) => peg::Shape::Triangle.position(side.parse().unwrap()).unwrap(),
            None => peg::BoardType::ALL
                .iter()
                .find(|kind| kind.to_string().eq_ignore_ascii_case(&board))
                .unwrap()
                .position(),
        };
        let start = shape.full_but_for(empty.parse().unwrap()).unwrap();
        ChainProblem { board, empty, finish, start, chains: chains.parse().ok() }
    };
    std::fs::read_to_string(fixture("fewest-chains.tsv")).unwrap().lines().skip(1).map(problem).collect()
}

/// Mid-game positions, each with its best finish and the fewest chains to that.
pub fn chain_positions() -> Vec<(Position, usize, usize)> {
    let case = |line: &str| {
        let case: serde_json::Value = serde_json::from_str(line).unwrap();
        let rows: Vec<&str> = case["rows"].as_array().unwrap().iter().map(|row| row.as_str().unwrap()).collect();
        let number = |key: &str| case[key].as_u64().unwrap() as usize;
        (Position::from_rows(Lattice::Square, &rows).unwrap(), number("best"), number("chains"))
    };
    std::fs::read_to_string(fixture("peg-chains.jsonl")).unwrap().lines().map(case).collect()
}

/// The English central game in 18 chains.
pub const BERGHOLT: &str = "B4-D4 C6-C4 A5-C5 D5-B5 F5-D5 E7-E5 E4-E6 C7-E7-E5 C3-C5 C1-C3 E2-E4-E6-C6-C4-C2 A3-A5-C5-E5 \
    G3-E3 D3-F3 G5-G3-E3 E1-C1-C3 B3-D3-F3-F5-D5-D3 D2-D4";

/// Three jumps on the triangle, of which the last loses the game. The solver proves that at once, however busy the machine.
pub const LOST_TRIANGLE: &str = "A3-A1 C3-A3 C5-C3";

/// Whether a solution ends on its target, if it had one.
pub fn reached(solution: &peg::solver::Solution) -> Option<bool> {
    solution.target.map(|_| !solution.misses_target())
}

/// The route of rank 1 and seed 1, which is made once for all the tests.
pub fn route() -> std::sync::Arc<parlour::battle::expedition::Route> {
    use parlour::battle::expedition::{Rank, Route, scout};
    static ROUTE: std::sync::OnceLock<std::sync::Arc<Route>> = std::sync::OnceLock::new();
    ROUTE.get_or_init(|| scout(Rank::First, 1, &parlour::Unwatched).unwrap().into()).clone()
}
