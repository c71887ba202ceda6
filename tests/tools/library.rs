//! Prints the puzzle library: `cargo run --release --example library > src/peg/library.tsv`.
//!
//! Records are kept by a puzzle's position, so a changed puzzle starts without one.

use parlour::Random;
use parlour::peg::library::Grade;
use parlour::peg::{Difficulty, Lattice, Position, Recipe, random_win_rate};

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
const GAMES: usize = 20_000;

fn main() {
    let mut seen: Vec<Position> = Vec::new();
    let mut seeds = 1..;
    for (grade, titles) in Grade::ALL.into_iter().zip(TITLES) {
        let titles: Vec<&str> = titles.split_whitespace().collect();
        let mut shelf: Vec<(f64, Position)> = Vec::new();
        while shelf.len() < titles.len() {
            let (index, seed) = (shelf.len(), seeds.next().unwrap_or_default());
            let lattice = if index % 3 == 2 { Lattice::Triangular } else { Lattice::Square };
            let recipe = |difficulty, size| Recipe { lattice, size, difficulty, seed };
            let puzzle = match grade {
                Grade::Graded(difficulty) => recipe(difficulty, 5 + index / 8).generate().expect("a size on offer"),
                _ => recipe(Difficulty::Easy, 5).lesson(4 + index / 3),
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
            let goal = puzzle.goal().expect("a generated goal");
            println!("{title}\t{grade}\t{}\t{goal}\t{}", puzzle.lattice(), puzzle.rows().join("|").replace(' ', "-"));
        }
    }
}
