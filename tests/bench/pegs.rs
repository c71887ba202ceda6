//! Measures peg solitaire: solving, counting, making puzzles, and very large boards.

use std::path::Path;
use std::process::{Command, Stdio};

use parlour::analysis::peg::{GamePoint, Tablebase};
use parlour::peg::puzzles::training::{Level, TaskKind, TrainingRecipe};
use parlour::peg::solver::{Target, Verdict, lower_bound};
use parlour::peg::{random_win_rate, *};
use parlour::save::import::pegs;
use parlour::{Random, Unwatched};

use crate::common::{labelled_positions, replay};
use crate::process::Run;
use crate::{baseline, quantile, spread, timed};

/// Writes `position` to a file, and runs `parlour peg COMMAND` on that file.
pub fn on_file(position: &Position, command: &str, flags: &[&str]) -> Run {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, parlour::save::import::grid::write(position)).unwrap();
    Run::of(&[&["peg", command, file.path().to_str().unwrap()], flags].concat())
}

/// The jumps in the program's JSON answer.
pub fn line_of(answer: &serde_json::Value) -> Vec<Jump> {
    answer["moves"].as_array().unwrap().iter().map(|jump| jump.as_str().unwrap().parse().unwrap()).collect()
}

/// Solves each position in a process of its own, and then by the baseline. Returns the best finishes.
fn solve_all(name: &str, positions: impl IntoIterator<Item = Position>, to_goal: bool) -> Vec<usize> {
    let mut times = Vec::new();
    let mut finishes = Vec::new();
    let mut unproven = 0;
    let mut compared = 0;
    let mut timed_out = 0;
    let mut solver_ms = 0.0;
    let mut baseline_ms = 0.0;
    for position in positions {
        let finish = if to_goal { position.goal().hole() } else { None };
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
            compared += 1;
            timed_out += usize::from(!finished);
            solver_ms += run.cpu_ms;
            baseline_ms += ms;
        }
    }
    print!("  {name}: {} proven, {}; {unproven} not proven", times.len(), spread(&times));
    if compared > 0 {
        print!("; baseline {:.0} times the CPU, and out of time on {timed_out} of {compared}", baseline_ms / solver_ms);
    }
    println!();
    finishes
}

/// Times the solver on the built-in boards, the labelled positions and squares, and checks its finishes.
pub fn solve() {
    let types = || BoardType::ALL.iter().map(|board| board.position());
    let square = |side| Shape::Square.position(side).unwrap();
    assert_eq!(solve_all("the six boards", types(), false), [1, 1, 1, 1, 2, 1]);
    solve_all("their goal holes", types().filter(|board| board.goal().hole().is_some()), true);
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

/// Times the English board's count on one thread and on two, by turns, beside the program that `BASELINE` names.
fn count_english() {
    const COUNT: [&str; 5] = ["peg", "count", "english", "--finish", "D4"];
    let mut one_thread = Vec::new();
    let mut two_threads = Vec::new();
    let mut other_build = Vec::new();
    let mut analyses = Vec::new();
    for _ in 0..5 {
        one_thread.push(Run::of(&[&COUNT[..], &["--threads", "1"]].concat()));
        two_threads.push(Run::of(&[&COUNT[..], &["--threads", "2"]].concat()));
        analyses.push(Run::of(&["peg", "analyse", "english", "--finish", "D4", "--seconds", "1000"]));
        if let Ok(program) = std::env::var("BASELINE") {
            other_build.push(Run::of_program(&program, &COUNT));
        }
    }
    let ways = [("one thread", one_thread), ("two threads", two_threads), ("the baseline", other_build)];
    for (name, runs) in ways.iter().filter(|(_, runs)| !runs.is_empty()) {
        for answer in runs.iter().map(Run::json) {
            assert_eq!(answer, serde_json::json!({"solutions": "40861647040079968", "winning_positions": 13_428_122}));
        }
        let (clock, cpu): (Vec<f64>, Vec<f64>) = runs.iter().map(|run| (run.clock_ms, run.cpu_ms)).unzip();
        println!("  English to D4, {name}: clock {}; CPU {}; {} MB", spread(&clock), spread(&cpu), runs[0].megabytes);
    }
    let cpu: Vec<f64> = analyses.iter().map(|run| run.cpu_ms).collect();
    println!("  English to D4, every jump's fewest chains: CPU {}; {} MB", spread(&cpu), analyses[0].megabytes);
}

/// Times the counting of solutions, the refusal of a board that is too large, and the coach's tablebase.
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

    let start = PegSolitaire::from_type(BoardType::English);
    let target = Target::Pegs(1);
    let (tablebase, warming) = timed(|| Tablebase::build(&GamePoint::of(&start), target, &Unwatched).unwrap());
    let mut times = Vec::new();
    for seed in 0..200 {
        let mut game = start.clone();
        let mut random = Random::new(seed);
        while game.play_random(&mut random).is_some() {
            let in_hand = game.moves().last().map(|jump| jump.to);
            let (known, ms) = timed(|| {
                let is_lost = |jump| tablebase.verdict_after(game.position(), jump) == Verdict::Losing;
                let has_chains = |jump| tablebase.remainder_by(game.position(), in_hand, jump).is_some();
                game.legal_moves().all(|jump| is_lost(jump) != has_chains(jump))
            });
            assert!(known);
            times.push(ms);
        }
    }
    println!(
        "  the coach on English: warm after {warming:.0} ms, then all of a position's verdicts and chains in {}",
        spread(&times)
    );
}

/// Times the puzzle generator at each difficulty, and measures how often random play wins its puzzles.
pub fn generate() {
    for difficulty in Difficulty::ALL {
        let mut times = Vec::new();
        let mut rates = Vec::new();
        for (size, seed) in [5, 7, 9, 12, 15].into_iter().flat_map(|size| (100..120).map(move |seed| (size, seed))) {
            let lattice = if seed % 2 == 0 { Lattice::Square } else { Lattice::Triangular };
            let (puzzle, ms) =
                timed(|| Recipe { lattice, size, difficulty, seed }.generate(&parlour::Unwatched).unwrap().unwrap());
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

/// Compares the cost of playing, saving and reopening two square boards, one with ten times the holes of the other.
pub fn scale() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let file = file.path().to_str().unwrap();
    let cost = |board: &str| {
        let play = Run::of(&["peg", "play", board, "--auto", "random", "--seed", "1", "--save", file, "--force"]);
        let reopen = Run::of(&["show", file]);
        (play.cpu_ms + reopen.cpu_ms, play.megabytes.max(reopen.megabytes))
    };
    let pairs: Vec<_> = (0..7).map(|_| (cost("square:316"), cost("square:1000"))).collect();
    let (small, large): (Vec<f64>, Vec<f64>) = pairs.iter().map(|(small, large)| (small.0, large.0)).unzip();
    let small = quantile(&small, 0.5);
    let large = quantile(&large, 0.5);
    println!(
        "  played at random, saved and reopened: side 316 {small:.0} ms, side 1,000 {large:.0} ms ({:.1} times), {} MB",
        large / small,
        pairs[0].1.1
    );
    let small = piped_game_ms("square:100", file);
    let large = piped_game_ms("square:316", file);
    println!(
        "  piped to `peg game --save`: side 100 {small:.0} ms, side 316 {large:.0} ms ({:.1} times)",
        large / small
    );
}

/// The median time by the clock of a whole random game that is given to the prompt a jump a line, and saved in `file`.
fn piped_game_ms(board: &str, file: &str) -> f64 {
    let jumps = line_of(&Run::of(&["peg", "play", board, "--auto", "random", "--seed", "1"]).json());
    let input = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&input, jumps.iter().map(|jump| format!("{jump}\n")).collect::<String>()).unwrap();
    let play = |_| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_parlour"));
        command.args(["peg", "game", board, "--json", "--save", file, "--force"]).stdin(input.reopen().unwrap());
        let start = std::time::Instant::now();
        assert!(command.stdout(Stdio::null()).stderr(Stdio::null()).status().unwrap().success());
        start.elapsed().as_secs_f64() * 1000.0
    };
    let times: Vec<f64> = (0..7).map(play).collect();
    assert_eq!(parlour::save::load_board(file).unwrap().moves(), jumps);
    quantile(&times, 0.5)
}

/// Times the making of a hundred training puzzles of each kind, at the lowest, the middle and the highest levels.
pub fn train() {
    for level in [1, 10, 19, 20].map(|number| Level::try_from(number).unwrap()) {
        for task in TaskKind::ALL {
            let times: Vec<f64> =
                (0..100).map(|seed| timed(|| TrainingRecipe { level, task, seed }.make()).1).collect();
            println!("  {level}, {task}: {}", spread(&times));
        }
    }
}
