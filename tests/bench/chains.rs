//! Measures the search for the fewest chains, and the verdicts on hard positions.

use std::time::{Duration, Instant};

use parlour::peg::solver::{Target, Verdict, decide_without_book, shortest};
use parlour::peg::*;
use parlour::platform::clock::Deadline;
use parlour::save::import::pegs;
use parlour::{Random, Unwatched};

use crate::common::{chain_positions, chain_problems, fixture, replay};
use crate::pegs::{line_of, on_file};
use crate::process::Run;
use crate::spread;

/// Times the search for the fewest chains, and checks its answers against the known ones.
pub fn fewest() {
    beside_the_baseline();
    let problems = chain_problems();
    for board in problems.chunk_by(|a, b| a.board == b.board) {
        let mut times = Vec::new();
        let mut megabytes = 0;
        let mut unproven = Vec::new();
        for case in board {
            let run = on_file(&case.start, "solve", &["--shortest", "--finish", &case.finish, "--seconds", "20"]);
            let answer = run.json();
            let name = format!("{} to {}", case.empty, case.finish);
            assert_eq!(answer["chains"], replay(&case.start, &line_of(&answer)).chains());
            assert_eq!(answer["reached"], case.chains.is_some());
            if let Some(chains) = case.chains {
                let [found, bound] = ["chains", "chains_at_least"].map(|key| answer[key].as_u64().unwrap() as usize);
                assert!((bound..=found).contains(&chains), "{name}");
                assert_eq!(answer["shortest"], bound == found);
                if bound < found {
                    unproven.push(format!("{name}: {bound} to {found}, for {chains}"));
                }
            }
            if [("english", "D4 to D4"), ("french", "D3 to D5")].contains(&(&case.board, &name)) {
                println!("  {} {name}: {:.0} ms, {} MB", case.board, run.cpu_ms, run.megabytes);
            }
            times.push(run.cpu_ms);
            megabytes = megabytes.max(run.megabytes);
        }
        let name = &board[0].board;
        let total = times.iter().sum::<f64>() / 1000.0;
        println!(
            "  {name}, {} problems: {total:.1} s, {}, {megabytes} MB; not proven: {unproven:?}",
            times.len(),
            spread(&times)
        );
    }
    let mid_game = chain_positions().into_iter().map(|(position, _, chains)| {
        let run = on_file(&position, "solve", &["--shortest"]);
        let answer = run.json();
        assert_eq!(answer["chains"], chains);
        assert_eq!(answer["shortest"], true);
        run.cpu_ms
    });
    println!("  the mid-game positions: {}", spread(&mid_game.collect::<Vec<_>>()));
    for board in [BoardType::Wiegleb, BoardType::Asymmetric] {
        let game = PegSolitaire::from_type(board);
        let start = cpu_time::ProcessTime::now();
        let mut steps = Vec::new();
        let goal = Target::goal_of(game.position());
        let watch = Deadline::within(&Unwatched, Duration::from_secs(40));
        let found = shortest(game.position(), game.in_hand(), goal, &watch, &mut |now| {
            steps.push(format!("{} to {} at {:.1?}", now.chains_at_least, now.chains, start.elapsed()))
        });
        let end = replay(game.position(), &found.moves);
        assert!(end.is_perfect());
        assert_eq!(end.chains(), found.chains);
        println!("  {board}: {}", steps.join(", "));
    }
}

/// Times the proof that Wiegleb from E1 to E1 is impossible. Then counts the positions, after 4 to 16 random jumps, for
/// which three seconds by the clock do not decide whether the best finish can still be reached.
pub fn settle() {
    // A child's peak memory starts from its parent's, so this comes before the searches in this process.
    let run = Run::of(&["peg", "solve", "wiegleb", "--hole", "E1", "--finish", "E1", "--seconds", "60"]);
    assert_eq!(run.json()["reached"], false);
    let proven = &run.json()["proven"];
    println!("  Wiegleb, E1 to E1: proven {proven}, {:.0} ms by the clock, {} MB", run.clock_ms, run.megabytes);

    let boards = [(BoardType::Wiegleb, 1), (BoardType::Diamond, 2)];
    // The search was tuned on the seeds below 256.
    let fresh = (1000..1256).map(|seed| {
        let (board, par) = boards[seed % 2];
        let mut random = Random::new(seed as u64);
        let mut game = PegSolitaire::from_type(board);
        for _ in 0..4 + seed % 13 {
            game.play_random(&mut random);
        }
        (game.position().clone(), par)
    });
    let samples = std::fs::read_to_string(fixture("unproven-positions.txt")).unwrap();
    let samples = samples.lines().map(|id| pegs::read_id(id).unwrap()).map(|position| {
        let (_, par) = boards.into_iter().find(|(board, _)| board.position().holes() == position.holes()).unwrap();
        (position, par)
    });
    for (name, cases) in [("random positions", fresh.collect::<Vec<_>>()), ("the hard samples", samples.collect())] {
        let start = Instant::now();
        let is_open = |(position, par): &&(Position, usize)| {
            let watch = Deadline::within(&Unwatched, Duration::from_secs(3));
            decide_without_book(position, Target::Pegs(*par), &watch).verdict == Verdict::Unknown
        };
        println!(
            "  {name}: {} of {} not known, in {:.0?}",
            cases.iter().filter(is_open).count(),
            cases.len(),
            start.elapsed()
        );
    }
}

/// Times the 21 English problems by turns with the program that `BASELINE` names, if there is one.
fn beside_the_baseline() {
    let Ok(baseline) = std::env::var("BASELINE") else { return };
    let mut own = 0.0;
    let mut other = 0.0;
    for case in chain_problems().iter().filter(|case| case.board == "english" && case.chains.is_some()) {
        let arguments = ["peg", "solve", "english", "--hole", &case.empty, "--finish", &case.finish, "--shortest"];
        own += Run::of(&arguments).cpu_ms;
        other += Run::of_program(&baseline, &arguments).cpu_ms;
    }
    println!("  the English problems: {own:.0} ms of CPU, and {other:.0} ms for the baseline");
}
