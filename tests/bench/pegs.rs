use std::path::Path;

use parlour::analysis::{GamePoint, Tablebase, Verdict};
use parlour::peg::solver::{MEMORY_LIMIT, Target, lower_bound};
use parlour::peg::*;
use parlour::save::{self, import::pegs};
use parlour::{Random, Unwatched};

use crate::common::{labelled_positions, replay};
use crate::process::Run;
use crate::{baseline, quantile, spread, timed};

pub fn on_file(position: &Position, command: &str, flags: &[&str]) -> Run {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, save::import::grid::write(position)).unwrap();
    Run::of(&[&["peg", command, file.path().to_str().unwrap()], flags].concat())
}

pub fn line_of(answer: &serde_json::Value) -> Vec<Jump> {
    answer["moves"].as_array().unwrap().iter().map(|jump| jump.as_str().unwrap().parse().unwrap()).collect()
}

/// Solves each position in a process of its own, and then by the baseline. Returns the best finishes.
fn solve_all(name: &str, positions: impl IntoIterator<Item = Position>, to_goal: bool) -> Vec<usize> {
    let (mut times, mut finishes, mut unproven) = (Vec::new(), Vec::new(), 0);
    let (mut compared, mut capped, mut own_ms, mut plain_ms) = (0, 0, 0.0, 0.0);
    for position in positions {
        let finish = position.goal().filter(|_| to_goal);
        let hole = finish.map(|hole| hole.to_string());
        let run = on_file(&position, "solve", &hole.iter().flat_map(|hole| ["--finish", hole]).collect::<Vec<_>>());
        let answer = run.json();
        let end = replay(&position, &line_of(&answer));
        assert_eq!(answer["pegs_left"], end.pegs());
        assert!(finish.is_none() || end.is_perfect());
        finishes.push(end.pegs());
        if answer["proven"] != true {
            unproven += 1;
            continue;
        }
        times.push(run.cpu_ms);
        if let (Some(finished), ms) = timed(|| baseline::finishes(&position, lower_bound(&position), finish)) {
            (compared, capped, own_ms, plain_ms) =
                (compared + 1, capped + usize::from(!finished), own_ms + run.cpu_ms, plain_ms + ms);
        }
    }
    print!("  {name}: {} proven, {}; {unproven} not proven", times.len(), spread(&times));
    if compared > 0 {
        print!("; baseline {:.0} times the CPU, and out of time on {capped} of {compared}", plain_ms / own_ms);
    }
    println!();
    finishes
}

pub fn solve() {
    let types = || BoardType::ALL.iter().map(|board| board.position());
    let square = |side| Shape::Square.position(side).unwrap();
    assert_eq!(solve_all("the six boards", types(), false), [1, 1, 1, 1, 2, 1]);
    solve_all("their goal holes", types().filter(|board| board.goal().is_some()), true);
    let starts = |board: Position| board.cells().map(|cell| board.full_but_for(cell.hole).unwrap()).collect::<Vec<_>>();
    let finishes =
        solve_all("every start hole, with squares 6 to 9", types().chain((6..=9).map(square)).flat_map(starts), false);
    assert!(finishes.iter().all(|&pegs| pegs <= 2));
    let cases = labelled_positions();
    let finishes = solve_all("the labelled positions", cases.iter().map(|case| case.position.clone()), false);
    assert!(finishes.into_iter().eq(cases.iter().map(|case| case.best)));
    for (name, sides) in [("squares 6 to 100", 6..=100), ("the square of 1,000", 1000..=1000)] {
        assert!(
            solve_all(name, sides.clone().map(square), false)
                .into_iter()
                .eq(sides.map(|side| lower_bound(&square(side))))
        );
    }
    match std::env::var_os("PEGS_IDS") {
        Some(file) => {
            let ids = std::fs::read_to_string(Path::new(&file)).unwrap();
            let finishes = solve_all("the Pegs game IDs", ids.lines().map(|id| pegs::read_id(id).unwrap()), false);
            println!("    {} of {} end on one peg", finishes.iter().filter(|&&pegs| pegs == 1).count(), finishes.len());
        }
        None => println!("  Set PEGS_IDS to a file of game IDs, one a line, to solve those too."),
    }
}

/// The English count on one thread and on two, by turns, beside the program that `BASELINE` names.
fn count_english() {
    const COUNT: [&str; 5] = ["peg", "count", "english", "--finish", "D4"];
    let mut ways = [("one thread", Vec::new()), ("two threads", Vec::new()), ("the baseline", Vec::new())];
    for _ in 0..5 {
        ways[0].1.push(Run::of(&[&COUNT[..], &["--threads", "1"]].concat()));
        ways[1].1.push(Run::of(&[&COUNT[..], &["--threads", "2"]].concat()));
        ways[2].1.extend(std::env::var("BASELINE").map(|program| Run::of_program(&program, &COUNT)));
    }
    for (name, runs) in ways.iter().filter(|(_, runs)| !runs.is_empty()) {
        for answer in runs.iter().map(Run::json) {
            assert_eq!(answer, serde_json::json!({"solutions": "40861647040079968", "winning_positions": 13_428_122}));
        }
        let (clock, cpu): (Vec<f64>, Vec<f64>) = runs.iter().map(|run| (run.clock_ms, run.cpu_ms)).unzip();
        println!("  English to D4, {name}: clock {}; CPU {}; {} MB", spread(&clock), spread(&cpu), runs[0].megabytes);
    }
}

pub fn count() {
    count_english();
    let count = |case: crate::common::Labelled| {
        let run = on_file(&case.position, "count", &[]);
        assert_eq!(run.json()["solutions"], case.solutions.to_string());
        assert_eq!(run.json()["winning_positions"], case.winning_positions);
        run.cpu_ms
    };
    println!("  the labelled positions: {}", spread(&labelled_positions().into_iter().map(count).collect::<Vec<_>>()));

    let start = std::time::Instant::now();
    let (refusal, cpu_ms) = timed(|| solver::count(&BoardType::French.position(), None, &Unwatched));
    assert_eq!(refusal, Err(solver::CountError::TooLarge));
    println!("  French is refused after {:.1?}, and {cpu_ms:.0} ms of CPU", start.elapsed());

    let (start, target) = (PegSolitaire::from_type(BoardType::English), Target::Pegs(1));
    let (tablebase, warming) =
        timed(|| Tablebase::build(&GamePoint::of(&start), target, MEMORY_LIMIT, &Unwatched).unwrap());
    let mut times = Vec::new();
    for seed in 0..200 {
        let (mut game, mut random) = (start.clone(), Random::new(seed));
        while game.play_random(&mut random).is_some() {
            let (known, ms) = timed(|| {
                game.legal_moves().all(|jump| tablebase.verdict_after(game.position(), jump) != Verdict::Unknown)
            });
            assert!(known);
            times.push(ms);
        }
    }
    println!(
        "  the coach on English: warm after {warming:.0} ms, then all of a position's verdicts in {}",
        spread(&times)
    );
}

pub fn generate() {
    for difficulty in Difficulty::ALL {
        let (mut times, mut rates) = (Vec::new(), Vec::new());
        for (size, seed) in [5, 7, 9, 12, 15].into_iter().flat_map(|size| (100..120).map(move |seed| (size, seed))) {
            let lattice = if seed % 2 == 0 { Lattice::Square } else { Lattice::Triangular };
            let (puzzle, ms) = timed(|| Recipe { lattice, size, difficulty, seed }.generate().unwrap());
            times.push(ms);
            rates.push(100.0 * random_win_rate(&puzzle, 20_000, &mut Random::new(0)));
        }
        println!(
            "  {difficulty}: {}; random play wins {:.2}% to {:.2}%",
            spread(&times),
            quantile(&rates, 0.0),
            quantile(&rates, 1.0)
        );
    }
}

pub fn scale() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let file = file.path().to_str().unwrap();
    let cost = |board: &str| {
        let runs = [
            Run::of(&["peg", "play", board, "--auto", "random", "--seed", "1", "--save", file]),
            Run::of(&["show", file]),
        ];
        (runs[0].cpu_ms + runs[1].cpu_ms, runs[0].megabytes.max(runs[1].megabytes))
    };
    let pairs: Vec<_> = (0..7).map(|_| (cost("square:316"), cost("square:1000"))).collect();
    let (small, large): (Vec<f64>, Vec<f64>) = pairs.iter().map(|(small, large)| (small.0, large.0)).unzip();
    let (small, large) = (quantile(&small, 0.5), quantile(&large, 0.5));
    println!(
        "  played at random, saved and reopened: side 316 {small:.0} ms, side 1,000 {large:.0} ms ({:.1} times), {} MB",
        large / small,
        pairs[0].1.1
    );
}

/// The puzzle of each day of two years.
pub fn daily() {
    let days = std::iter::successors(Some(jiff::civil::date(2027, 1, 1)), |day| day.tomorrow().ok()).take(730);
    let (puzzles, times): (Vec<_>, Vec<f64>) =
        days.map(|day| timed(|| daily::puzzle(day, &parlour::Unwatched).unwrap())).unzip();
    println!("  {}; {} different", spread(&times), puzzles.iter().collect::<std::collections::HashSet<_>>().len());
}
