//! The puzzles that ship with the program.

use std::fmt;

use super::boards::built_in;
use super::{Difficulty, Lattice, Position};

/// A shelf of the library.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grade {
    /// Three to six jumps.
    Lesson,
    /// Measured as the generator measures.
    Graded(Difficulty),
    /// A traditional problem on the English board.
    Picture,
}

impl Grade {
    /// In the order of the gallery.
    pub const ALL: [Self; 5] = [
        Self::Lesson,
        Self::Graded(Difficulty::Easy),
        Self::Graded(Difficulty::Medium),
        Self::Graded(Difficulty::Hard),
        Self::Picture,
    ];
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Graded(difficulty) => difficulty.fmt(f),
            other => fmt::Debug::fmt(other, f),
        }
    }
}

/// A position that can be won in its goal hole.
#[derive(Clone, Debug)]
pub struct Puzzle {
    /// No two are alike.
    pub title: &'static str,
    /// Its shelf.
    pub grade: Grade,
    /// Its start.
    pub position: Position,
}

const PICTURES: [(&str, &str); 6] = [
    ("Cross", "  ...|  .P.|..PPP..|...P...|...P...|  ...|  ..."),
    ("Plus", "  ...|  .P.|...P...|.PPPPP.|...P...|  .P.|  ..."),
    ("Fireplace", "  PPP|  PPP|..PPP..|..P.P..|.......|  ...|  ..."),
    ("Pyramid", "  ...|  .P.|..PPP..|.PPPPP.|PPPPPPP|  ...|  ..."),
    ("Arrow", "  .P.|  PPP|.PPPPP.|...P...|...P...|  PPP|  PPP"),
    ("Lozenge", "  .P.|  PPP|.PPPPP.|PPP.PPP|.PPPPP.|  PPP|  .P."),
];

/// Every puzzle, from the easiest, and then the pictures.
pub fn puzzles() -> impl Iterator<Item = Puzzle> {
    let made = include_str!("library.tsv").lines().filter_map(|line| {
        let [title, grade, lattice, goal, rows] = line.split('\t').collect::<Vec<_>>().try_into().ok()?;
        let grade = Grade::ALL.into_iter().find(|shelf| shelf.to_string() == grade)?;
        let lattice = if lattice == "square" { Lattice::Square } else { Lattice::Triangular };
        Some(Puzzle { title, grade, position: built_in(lattice, &rows.replace('-', " "), Some(goal)) })
    });
    let picture =
        |(title, rows)| Puzzle { title, grade: Grade::Picture, position: built_in(Lattice::Square, rows, Some("D4")) };
    made.chain(PICTURES.into_iter().map(picture))
}
