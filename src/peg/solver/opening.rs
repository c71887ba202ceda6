//! The opening book: the verdicts that a search cannot find at once, on the first jumps of Wiegleb and the Diamond.
//!
//! The library tool settles every position within a few jumps of those two starts, and `openings.tsv` keeps the hard
//! ones. Whatever follows a lost position is lost too, so a later position is looked up by taking jumps back from it.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use super::bitboard::{Bits, Layout, Symmetry};
use super::exact::bidirectional::distinct;
use super::exact::parity::lower_bound;
use crate::peg::{BoardType, Jump, Position};

/// The boards that the book covers. Each fits a bitboard of one word.
pub const BOARDS: [BoardType; 2] = [BoardType::Wiegleb, BoardType::Diamond];
/// Taking jumps back is given up at a layer of this size. By then so many pegs have gone that a search is quick.
const MOST_ANCESTORS: usize = 5000;

/// One row of the book.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Opening {
    pub board: BoardType,
    pub position: Position,
    /// A line to the board's best finish, unless the position is lost.
    pub win: Option<Vec<Jump>>,
}

impl Opening {
    /// Reads a row: the board, the jumps from its start, and `lost` or the jumps that win from there.
    fn of_row(row: &str) -> Option<Self> {
        let [board, moves, verdict] = row.split('\t').collect::<Vec<_>>().try_into().ok()?;
        let board = BoardType::from_name(board)?;
        let jumps = |text: &str| text.split(' ').map(|jump| jump.parse().ok()).collect::<Option<Vec<Jump>>>();
        let position = board.position().after_line(&jumps(moves)?);
        let win = if verdict == "lost" { None } else { Some(jumps(verdict)?) };
        Some(Self { board, position, win })
    }

    /// Every row. A test holds the file to rows that can be read.
    pub fn all() -> impl Iterator<Item = Self> {
        include_str!("openings.tsv").lines().filter_map(Self::of_row)
    }
}

/// What the book says of a position.
pub(super) enum BookVerdict {
    /// This line reaches the board's best finish.
    Won(Vec<Jump>),
    /// No line leaves fewer pegs than this, which is more than the board's best finish.
    AtLeast(usize),
}

/// The book of one board.
struct Book {
    layout: Layout<1>,
    symmetry: Symmetry<1>,
    /// The fewest pegs that the board's start allows.
    best_finish: usize,
    /// Each position of the book in all its images, with its winning line unless it is lost.
    wins: BTreeMap<Bits<1>, Option<Vec<Jump>>>,
}

impl Book {
    fn of(board: BoardType) -> Self {
        let start = board.position();
        let layout = Layout::new(&start);
        let symmetry = Symmetry::new(&layout, layout.pegs(&start), None, &[]);
        let mut wins = BTreeMap::new();
        for Opening { position, win, .. } in Opening::all().filter(|opening| opening.board == board) {
            for map in &symmetry.maps {
                let image = |hole| layout.number(hole).map_or(hole, |number| layout.holes[map[number]]);
                let turned = |jump: &Jump| Jump { from: image(jump.from), to: image(jump.to) };
                let pegs = layout.bits(&position.peg_holes().map(image).collect::<Vec<_>>());
                wins.insert(pegs, win.as_ref().map(|line| line.iter().map(turned).collect()));
            }
        }
        Self { layout, symmetry, best_finish: lower_bound(&start), wins }
    }

    fn look_up(&self, position: &Position) -> Option<BookVerdict> {
        let pegs = self.layout.pegs(position);
        if let Some(Some(line)) = self.wins.get(&pegs) {
            return Some(BookVerdict::Won(line.clone()));
        }
        let mut layer = vec![pegs];
        // A start has one empty hole, and each jump empties one more.
        let jumps_played = position.empty().saturating_sub(1);
        for _ in 0..jumps_played {
            if layer.iter().any(|pegs| self.wins.get(pegs) == Some(&None)) {
                return Some(BookVerdict::AtLeast(self.best_finish + 1));
            }
            if layer.len() > MOST_ANCESTORS {
                break;
            }
            let mut parents = Vec::new();
            for &pegs in &layer {
                self.symmetry.neighbours(&self.layout, pegs, pegs ^ self.layout.full, |parent| parents.push(parent));
            }
            layer = distinct(parents);
        }
        None
    }
}

/// What the book says of `position`, whatever its goal.
pub(super) fn look_up(position: &Position) -> Option<BookVerdict> {
    static BOOKS: [LazyLock<Book>; BOARDS.len()] =
        [LazyLock::new(|| Book::of(BOARDS[0])), LazyLock::new(|| Book::of(BOARDS[1]))];
    let has_shape_of = |board: BoardType| {
        let start = board.position();
        start.lattice() == position.lattice()
            && start.cells().map(|cell| cell.hole).eq(position.cells().map(|cell| cell.hole))
    };
    let (_, book) = BOARDS.into_iter().zip(&BOOKS).find(|&(board, _)| has_shape_of(board))?;
    book.look_up(position)
}
