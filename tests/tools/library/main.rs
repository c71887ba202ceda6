//! Prints the puzzle library: `cargo run --release --example library > puzzles.tsv`, to go in `src/peg/puzzles/library/`.
//! With `-- classics` it prints `classics.tsv` instead, the best line of each classic board, and with
//! `-- dailies` it prints `dailies.txt`, which goes in the folder above. With `-- openings` it prints `openings.tsv`, for
//! `src/peg/solver/`.
//!
//! Released puzzles keep their names and their positions, by which their records are kept. So new ones may only be added.

mod dailies;
mod openings;
mod symmetric;

use std::collections::{HashMap, HashSet};
use std::time::Duration;

use parlour::peg::puzzles::library::{Shelf, classic_line};
use parlour::peg::solver::{Target, shortest, solve, symmetries};
use parlour::peg::{count_chains, random_win_rate, write_chains, write_holes, *};
use parlour::platform::clock::Deadline;
use parlour::{Random, Unwatched};
use symmetric::{Level, SymmetricRecipe, Twist};

/// The classic figures on the English board, each with its name and rows.
const PICTURES: [(&str, &str); 6] = [
    ("Cross", "  ...|  .P.|..PPP..|...P...|...P...|  ...|  ..."),
    ("Plus", "  ...|  .P.|...P...|.PPPPP.|...P...|  .P.|  ..."),
    ("Fireplace", "  PPP|  PPP|..PPP..|..P.P..|.......|  ...|  ..."),
    ("Pyramid", "  ...|  .P.|..PPP..|.PPPPP.|PPPPPPP|  ...|  ..."),
    ("Arrow", "  .P.|  PPP|.PPPPP.|...P...|...P...|  PPP|  PPP"),
    ("Lozenge", "  .P.|  PPP|.PPPPP.|PPP.PPP|.PPPPP.|  PPP|  .P."),
];
/// The names of the odd shapes: the tiny ones, and then those of each difficulty.
const TITLES: [&str; 4] = [
    "Acorn Pebble Sprout Dewdrop Feather Button Thimble Snail Cricket Clover Ember Minnow",
    "Daisy Fern Moss Reed Poppy Sorrel Nettle Thistle Heather Bracken Yarrow Tansy Mallow Violet \
     Cowslip Bluebell Foxglove Primrose Chicory Bramble Bilberry Juniper Hazel Rowan Alder Aspen \
     Birch Willow Linden Maple Larch Spruce",
    "Wren Robin Finch Linnet Siskin Thrush Swift Swallow Lark Starling Magpie Jay Cuckoo Hoopoe \
     Plover Curlew Snipe Teal Grebe Heron Stork Crane Swan Grouse Quail Kestrel Merlin Harrier \
     Osprey Owl Rook Raven",
    "Vole Shrew Mole Hedgehog Squirrel Hare Stoat Weasel Marten Sable Mink Otter Beaver Badger Fox \
     Lynx Boar Roebuck Stag Reindeer Elk Bison Wolverine Wolf Bear Pike Sturgeon Adder Leshy \
     Rusalka Firebird Koschei",
];

/// How many patterns of each twist a level gets. Only the first two levels get those with one winning first jump.
const TWISTS: [(Twist, usize); 4] =
    [(Twist::Plain, 9), (Twist::Pattern, 3), (Twist::Diagonal, 3), (Twist::OneWayIn, 7)];
/// The seeds of patterns that did not look good in the gallery.
const UGLY: &[u64] = &[1008, 1102, 1200, 1305, 2004, 2200, 2201, 2311, 5101, 6102];

/// Prints the shortest line that a minute's search finds on each classic board, and whether that is proven to be par.
fn classic_lines() {
    for &board in BoardType::ALL {
        let game = PegSolitaire::from_type(board);
        let goal = Target::goal_of(game.start());
        let best =
            shortest(game.position(), game.in_hand(), goal, &Deadline::after(Duration::from_secs(60)), &mut |_| {});
        assert!(best.proven, "{board}");
        let claim = if best.is_shortest() { "par" } else { "record" };
        // A record may come from a far longer search than this one, so it stands until it is beaten.
        let known = classic_line(game.start()).map(|line| &line.moves);
        let moves = known.filter(|moves| count_chains(None, moves) <= best.chains).unwrap_or(&best.moves);
        println!("{board}\t{claim}\t{}", write_chains(moves).join(" "));
    }
}

fn main() {
    match std::env::args().nth(1).as_deref() {
        Some("classics") => return classic_lines(),
        Some("dailies") => return dailies::print(),
        Some("openings") => return openings::print(5),
        _ => {}
    }
    classics();
    patterns();
    odd_shapes();
}

/// Proves a puzzle's par, and prints its row of the library.
fn print(name: &str, shelf: Shelf, puzzle: &Position, tag: &str) {
    let goal = Target::goal_of(puzzle);
    let best = shortest(puzzle, None, goal, &Unwatched, &mut |_| {});
    assert!(best.is_shortest(), "{name}\n{puzzle}");
    let rules = if puzzle.has_diagonals() { "diagonal".to_owned() } else { puzzle.lattice().to_string() };
    let goal = write_holes(puzzle.goal_holes()).replace(',', "");
    let rows = puzzle.rows().join("|").replace(' ', "-");
    println!("{name}\t{shelf}\t{rules}\t{goal}\t{rows}\t{}\t{tag}", best.chains);
}

/// A key that is equal for puzzles that differ only by a turn or a flip of their board.
fn problem(puzzle: &Position) -> Option<Vec<(bool, bool)>> {
    let cells: Vec<_> =
        puzzle.cells().map(|cell| (cell.state == State::Peg, puzzle.goal().hole() == Some(cell.hole))).collect();
    symmetries(puzzle).into_iter().map(|map| map.iter().map(|&index| cells[index]).collect()).min()
}

/// A key that is equal for pegs that make the same figure, wherever it stands and on whichever board.
fn figure(puzzle: &Position) -> (Lattice, Option<Vec<Hole>>) {
    let cells: Vec<Cell> = puzzle.cells().collect();
    let image = |map: Vec<usize>| {
        let pegs =
            || cells.iter().zip(&map).filter(|(_, from)| cells[**from].state == State::Peg).map(|(cell, _)| cell.hole);
        let left = pegs().map(|peg| peg.column).min()?;
        let top = pegs().map(|peg| peg.row).min()?;
        Some(pegs().map(|peg| Hole::new(peg.column - left, peg.row - top)).collect())
    };
    (puzzle.lattice(), symmetries(puzzle).into_iter().filter_map(image).min())
}

/// Prints the pictures, and then every game from one empty hole to one peg that can be won.
fn classics() {
    for (name, rows) in PICTURES {
        let picture = Position::from_rows(Lattice::Square, &rows.split('|').collect::<Vec<_>>()).expect("a picture");
        print(
            name,
            Shelf::Classics,
            &picture.with_goal_holes("D4".parse().ok().as_slice()).expect("its middle"),
            "Picture",
        );
    }
    for board in [BoardType::Triangle, BoardType::English] {
        let full = board.position();
        let mut seen = HashSet::new();
        for (empty, finish) in full.cells().flat_map(|empty| full.cells().map(move |finish| (empty.hole, finish.hole)))
        {
            let start =
                full.full_but_for(empty).and_then(|start| start.with_goal_holes(&[finish])).expect("its own holes");
            if seen.insert(problem(&start)) && !solve(&start, Some(Target::Hole(finish)), &Unwatched).misses_target() {
                print(&format!("{board} {empty} to {finish}"), Shelf::Classics, &start, "");
            }
        }
    }
}

/// Prints the symmetric puzzles, from the most forgiving to the least.
fn patterns() {
    const GAMES: usize = 400_000;
    const MOST_ON_ONE_BOARD: usize = 3;
    let mut shelf = Vec::new();
    let mut seen = HashSet::new();
    for (level, (kind, (twist, count))) in
        Level::all().flat_map(|level| TWISTS.into_iter().enumerate().map(move |kind| (level, kind)))
    {
        if twist == Twist::OneWayIn && level.number() > 2 {
            continue;
        }
        let seeds = ((1000 * level.number() + 100 * kind) as u64..).take(100);
        let made = seeds.filter_map(|seed| Some((seed, SymmetricRecipe { level, twist, seed }.generate(&Unwatched)?)));
        // No one board may fill a level.
        let mut boards = HashMap::new();
        let kept = made.filter(|(seed, puzzle)| {
            let on_this_board = boards.entry(puzzle.holes()).or_insert(0);
            let is_kept = *on_this_board < MOST_ON_ONE_BOARD && seen.insert(figure(puzzle)) && !UGLY.contains(seed);
            *on_this_board += usize::from(is_kept);
            is_kept
        });
        shelf.extend(
            kept.take(count)
                .map(|(seed, puzzle)| (random_win_rate(&puzzle, GAMES, &mut Random::new(0)), seed, twist, puzzle)),
        );
    }
    shelf.sort_by(|a, b| b.0.total_cmp(&a.0));
    for ((rate, seed, twist, puzzle), number) in shelf.into_iter().zip(1..) {
        eprintln!("Pattern {number}: seed {seed}, random play wins {rate}");
        let tag = if twist == Twist::Plain { String::new() } else { twist.to_string() };
        print(&format!("Pattern {number}"), Shelf::Patterns, &puzzle, &tag);
    }
}

/// Prints the grown puzzles, grade by grade.
fn odd_shapes() {
    const GAMES: usize = 20_000;
    let mut seen = Vec::new();
    let mut seeds = 1..;
    for (difficulty, titles) in [None].into_iter().chain(Difficulty::ALL.map(Some)).zip(TITLES) {
        let titles: Vec<&str> = titles.split_whitespace().collect();
        let mut shelf: Vec<(f64, Position)> = Vec::new();
        while shelf.len() < titles.len() {
            let index = shelf.len();
            let seed = seeds.next().unwrap_or_default();
            let lattice = if index % 3 == 2 { Lattice::Triangular } else { Lattice::Square };
            let recipe = |difficulty, size| Recipe { lattice, size, difficulty, seed };
            let puzzle = match difficulty {
                Some(difficulty) => {
                    recipe(difficulty, 5 + index / 8).generate(&Unwatched).ok().flatten().expect("a size on offer")
                }
                None => recipe(Difficulty::Easy, 5).lesson(4 + index / 3),
            };
            let rate = random_win_rate(&puzzle, GAMES, &mut Random::new(seed));
            // A puzzle that cannot be lost teaches nothing.
            if rate < 0.9 && !seen.contains(&puzzle) {
                seen.push(puzzle.clone());
                shelf.push((rate, puzzle));
            }
        }
        shelf.sort_by(|a, b| a.1.pegs().cmp(&b.1.pegs()).then(b.0.total_cmp(&a.0)));
        for (title, (_, puzzle)) in titles.iter().zip(shelf) {
            print(
                title,
                Shelf::OddShapes,
                &puzzle,
                &difficulty.map_or("Tiny".to_owned(), |difficulty| difficulty.to_string()),
            );
        }
    }
}
