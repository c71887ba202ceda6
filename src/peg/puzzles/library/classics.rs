//! The best lines of the six classic boards, so that their pars stand still and their first hints need no search.

use std::sync::LazyLock;

use crate::peg::rules::score::{Par, Score, Searched};
use crate::peg::{BoardType, Jump, PegSolitaire, Position};

/// The best line known from a classic board's usual start. It reaches the best finish, in the goal hole if there is one.
#[derive(Clone, Debug)]
pub struct ClassicLine {
    /// The position that the line starts from.
    pub start: Position,
    /// The line's jumps.
    pub moves: Vec<Jump>,
    /// The line's score, and whether it is proven the best.
    pub par: Par,
}

impl ClassicLine {
    /// Reads a row of `classics.tsv`: the board, `par` or `record`, and the chains.
    fn of_row(row: &str) -> Option<Self> {
        let [board, claim, chains] = row.split('\t').collect::<Vec<_>>().try_into().ok()?;
        let searched = match claim {
            "par" => Searched::Proven,
            "record" => Searched::Thoroughly,
            _ => return None,
        };
        let mut game = PegSolitaire::from_type(BoardType::from_name(board)?);
        game.play_text(chains).ok()?;
        Some(Self {
            start: game.start().clone(),
            moves: game.moves().to_vec(),
            par: Par { score: Score::of(&game), searched },
        })
    }
}

/// A test holds the file to one good row for each board. Without its row, a board is only searched like any other.
static LINES: LazyLock<Vec<ClassicLine>> =
    LazyLock::new(|| include_str!("classics.tsv").lines().filter_map(ClassicLine::of_row).collect());

/// The line that ships for `start`, if that is a classic board's.
pub fn classic_line(start: &Position) -> Option<&'static ClassicLine> {
    LINES.iter().find(|line| line.start == *start)
}
