//! The named sets into which each shelf is divided.

use super::puzzles::{Puzzle, Shelf, on_shelf};

/// A run of about a dozen neighbours on a shelf.
#[derive(Clone, Copy, Debug)]
pub struct PuzzleSet {
    pub name: &'static str,
    /// The numbers of the set's first and last puzzles on their shelf.
    first: usize,
    last: usize,
}

impl PuzzleSet {
    /// The sets of a shelf, in order.
    pub fn of(shelf: Shelf) -> Vec<Self> {
        let mut sets: Vec<Self> = Vec::new();
        for puzzle in on_shelf(shelf) {
            let beginning = FIRST_PUZZLES.iter().find(|(_, first)| *first == puzzle.name);
            match (beginning, sets.last_mut()) {
                (Some(&(name, _)), _) => sets.push(Self { name, first: puzzle.number, last: puzzle.number }),
                (None, Some(set)) => set.last = puzzle.number,
                (None, None) => {}
            }
        }
        sets
    }

    /// Whether the set has `puzzle`, which must be of the same shelf.
    pub fn has(self, puzzle: &Puzzle) -> bool {
        (self.first..=self.last).contains(&puzzle.number)
    }
}

/// Each set's name, with the name of its first puzzle.
const FIRST_PUZZLES: [(&str, &str); 25] = [
    ("First jumps", "The jump"),
    ("The English board", "The 3-purge"),
    ("Pictures", "Cross"),
    ("The triangle", "Triangle A1 to A1"),
    ("From the edge", "English C1 to C1"),
    ("From within", "English C2 to C2"),
    ("Beads", "Pattern 1"),
    ("Buttons", "Pattern 13"),
    ("Ribbons", "Pattern 25"),
    ("Lace", "Pattern 37"),
    ("Tiles", "Pattern 49"),
    ("Mosaics", "Pattern 61"),
    ("Snowflakes", "Pattern 73"),
    ("Rose windows", "Pattern 85"),
    ("Crown jewels", "Pattern 97"),
    ("Little things", "Acorn"),
    ("The meadow", "Daisy"),
    ("The hedgerow", "Tansy"),
    ("The wood", "Hazel"),
    ("Garden birds", "Wren"),
    ("Water birds", "Plover"),
    ("Moorland birds", "Grouse"),
    ("Fur and paws", "Vole"),
    ("The deep forest", "Otter"),
    ("Beasts and legends", "Bison"),
];
