//! Measures the solver on diagonal jumps and goal patterns.

use std::time::Duration;

use parlour::Random;
use parlour::peg::solver::{Target, shortest, solve};
use parlour::peg::*;
use parlour::platform::clock::Deadline;

use crate::common::{pegs_of, replay, variant_positions};
use crate::pegs::{line_of, on_file};
use crate::spread;

/// Times the labelled variants, reachable patterns and the diagonal central game, and checks each line.
pub fn run() {
    let labelled = variant_positions().into_iter().map(|(position, expected)| {
        let run = on_file(&position, "solve", &["--shortest"]);
        let answer = run.json();
        let end = replay(&position, &line_of(&answer));
        assert_eq!(answer["proven"], true);
        assert_eq!((answer["shortest"] == true).then_some((end.pegs(), end.chains())), expected);
        run.cpu_ms
    });
    println!("  the labelled positions: {}", spread(&labelled.collect::<Vec<_>>()));
    for board in [BoardType::English, BoardType::French] {
        let mut times = Vec::new();
        let mut missed = 0;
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
    let start = BoardType::English.position().with_diagonals().unwrap();
    let run = on_file(&start, "solve", &["--finish", "D4"]);
    assert!(replay(&start, &line_of(&run.json())).is_perfect());
    println!("  the diagonal central game: {:.1} ms", run.cpu_ms);
    let clock = std::time::Instant::now();
    let mut steps = Vec::new();
    let game = PegSolitaire::from_position(start.clone());
    let goal = Target::goal_of(&start);
    let found =
        shortest(game.position(), game.in_hand(), goal, &Deadline::after(Duration::from_secs(20)), &mut |now| {
            steps.push(format!("{} to {} at {:.1?}", now.chains_at_least, now.chains, clock.elapsed()));
        });
    assert!(replay(&start, &found.moves).is_perfect());
    println!("  its chains: {}", steps.join(", "));
}

/// Starts of `board` whose goal patterns can be reached. Half of the patterns are the ends of random games, which are
/// scattered. The rest are positions partway through such games or through solutions, which are not.
fn patterns(board: BoardType) -> Vec<Position> {
    let pattern = |seed: u64| {
        let start = board.position();
        let mut random = Random::new(seed);
        let mut game = PegSolitaire::from_position(start.clone());
        let random_jumps = match seed % 4 {
            // No game on these boards has this many jumps, so it is played to its end.
            0 | 1 => 99,
            2 => 12 + seed % 12,
            _ => 6,
        };
        for _ in 0..random_jumps {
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
    (0..100).map(pattern).filter(|position| position.goal().pattern().is_some()).collect()
}
