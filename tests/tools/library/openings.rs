//! Prints the opening book.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use parlour::peg::solver::opening::BOARDS;
use parlour::peg::solver::{Target, Verdict, decide_without_book, lower_bound, symmetries};
use parlour::peg::{BoardType, Jump, Position, State};
use parlour::platform::clock::Deadline;

/// A verdict that takes the search longer than this goes into the book.
const AT_ONCE: Duration = Duration::from_millis(200);
const PATIENCE: Duration = Duration::from_secs(600);
const MEMORY: usize = 12 << 30;

/// What is known of a position. Of what its parents pass on, the last counts.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Standing {
    Open,
    /// It is lost, and the search finds that at once.
    Lost,
    /// It is lost, and the book says so of it or of a position before it.
    LostInBook,
}

/// The positions after some number of jumps, one for all its images, each with the jumps that lead to it.
type Layer = BTreeMap<Vec<bool>, (Vec<Jump>, Standing)>;

/// Settles every position within `depth` jumps of each start, the shallowest first.
pub fn print(depth: usize) {
    let mut layers = BOARDS.map(|_| Layer::from([(Vec::new(), (Vec::new(), Standing::Open))]));
    for jumps in 1..=depth {
        for (board, layer) in BOARDS.into_iter().zip(&mut layers) {
            *layer = next_layer(board, layer);
            for (moves, standing) in layer.values_mut() {
                *standing = settle(board, moves, *standing);
            }
            eprintln!("{board}: the {} positions after {jumps} jumps are done", layer.len());
        }
    }
}

fn next_layer(board: BoardType, layer: &Layer) -> Layer {
    let start = board.position();
    let maps = symmetries(&start);
    let canonical = |position: &Position| {
        let pegs: Vec<bool> = position.cells().map(|cell| cell.state == State::Peg).collect();
        maps.iter().map(|map| map.iter().map(|&hole| pegs[hole]).collect::<Vec<_>>()).min().unwrap()
    };
    let mut next = Layer::new();
    for (moves, standing) in layer.values() {
        let position = start.after_line(moves);
        for jump in position.jumps() {
            let line = [moves, &[jump][..]].concat();
            let (_, inherited) = next.entry(canonical(&position.after(jump))).or_insert((line, *standing));
            *inherited = (*standing).max(*inherited);
        }
    }
    next
}

/// Prints the row of the position after `moves`, if it needs one.
fn settle(board: BoardType, moves: &[Jump], inherited: Standing) -> Standing {
    if inherited == Standing::LostInBook {
        return inherited;
    }
    let position = board.position().after_line(moves);
    let target = Target::Pegs(lower_bound(&board.position()));
    let began = Instant::now();
    let allowed = if inherited == Standing::Lost { AT_ONCE } else { PATIENCE };
    let found = decide_without_book(&position, target, &Deadline::after(allowed).using(MEMORY));
    let is_hard = began.elapsed() >= AT_ONCE;
    let write = |jumps: &[Jump]| jumps.iter().map(Jump::to_string).collect::<Vec<_>>().join(" ");
    let (verdict, standing) = match found.verdict {
        Verdict::Winning(_) => (write(&found.moves), Standing::Open),
        Verdict::Unknown if inherited == Standing::Open => {
            eprintln!("{board}, after {}: not settled in {:.0?}", write(moves), began.elapsed());
            return Standing::Open;
        }
        Verdict::Losing | Verdict::Unknown => {
            ("lost".to_owned(), if is_hard { Standing::LostInBook } else { Standing::Lost })
        }
    };
    if is_hard {
        eprintln!("{board}, after {}: settled in {:.1?}", write(moves), began.elapsed());
        println!("{board}\t{}\t{verdict}", write(moves));
    }
    standing
}
