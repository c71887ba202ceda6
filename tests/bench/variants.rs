//! Diagonal jumps and goal patterns.

use std::time::Duration;

use parlour::peg::solver::{Goal, shortest, solve};
use parlour::peg::*;
use parlour::{Deadline, Random};

use crate::common::{pegs_of, replay, variant_positions};
use crate::pegs::{line_of, on_file};
use crate::spread;

pub fn run() {
    let labelled = variant_positions().into_iter().map(|(position, expected)| {
        let run = on_file(&position, "solve", &["--shortest"]);
        let (answer, end) = (run.json(), replay(&position, &line_of(&run.json())));
        assert_eq!(answer["proven"], true);
        assert_eq!((answer["shortest"] == true).then_some((end.pegs(), end.chains())), expected);
        run.cpu_ms
    });
    println!("  the labelled positions: {}", spread(&labelled.collect::<Vec<_>>()));
    for board in [BoardType::English, BoardType::French] {
        let (mut times, mut missed) = (Vec::new(), 0);
        for start in patterns(board) {
            let run = on_file(&start, "solve", &["--seconds", "3"]);
            missed += usize::from(!replay(&start, &line_of(&run.json())).is_perfect());
            times.push(run.clock_ms);
        }
        println!(
            "  {} patterns on the {board} board, by the clock: {}; {missed} not found in 3 s",
            times.len(),
            spread(&times)
        );
    }
    let start = BoardType::English.position().with_jump_rule(JumpRule::Diagonal).unwrap();
    let run = on_file(&start, "solve", &["--finish", "D4"]);
    assert!(replay(&start, &line_of(&run.json())).is_perfect());
    println!("  the diagonal central game: {:.1} ms", run.cpu_ms);
    let (clock, mut steps) = (std::time::Instant::now(), Vec::new());
    let (game, goal) = (PegSolitaire::from_position(start.clone()), Goal::Hole(start.goal().unwrap()));
    let found = shortest(&game, &goal, &Deadline::after(Duration::from_secs(20)), |now| {
        steps.push(format!("{} to {} at {:.1?}", now.chains_at_least, now.chains, clock.elapsed()));
    });
    assert!(replay(&start, &found.solution.moves).is_perfect());
    println!("  its chains: {}", steps.join(", "));
}

/// Patterns that can be reached: the ends of random games, which are scattered, and points of such games and of
/// solutions, which are not.
fn patterns(board: BoardType) -> Vec<Position> {
    let pattern = |seed: u64| {
        let (start, mut random) = (board.position(), Random::new(seed));
        let mut game = PegSolitaire::from_position(start.clone());
        for _ in 0..[99, 99, 12 + seed % 12, 6][seed as usize % 4] {
            game.play_random(&mut random);
        }
        if seed % 4 == 3 {
            for jump in solve(game.position(), None, &Deadline::after(Duration::from_secs(1))).moves {
                game.play(jump).unwrap();
            }
            game.go_to(game.moves().len() - 2 - seed as usize % 7);
        }
        start.with_goal_holes(&pegs_of(game.position())).unwrap()
    };
    (0..100).map(pattern).filter(Position::has_pattern).collect()
}
