//! The classic boards.

use std::fmt;

use crate::peg::{Lattice, Position};

/// The six classic boards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardType {
    /// The French board is type 1, and has 37 holes.
    French,
    /// Wiegleb's board, also called the German board, is type 2, and has 45 holes.
    Wiegleb,
    /// The asymmetric board is type 3, and has 39 holes.
    Asymmetric,
    /// The English board is type 4, and has 33 holes.
    English,
    /// The diamond is type 5, and has 41 holes.
    Diamond,
    /// The triangle is type 6, and has 15 holes.
    Triangle,
}

impl BoardType {
    /// Every type of board, in the order of their numbers.
    pub const ALL: &[Self] =
        &[Self::French, Self::Wiegleb, Self::Asymmetric, Self::English, Self::Diamond, Self::Triangle];

    /// The type with this number, or this name in any case.
    pub fn from_name(name: &str) -> Option<Self> {
        let matches = |board: &Self| {
            name == (*board as usize + 1).to_string()
                || name.eq_ignore_ascii_case(&board.to_string())
                || (*board == Self::Wiegleb && name.eq_ignore_ascii_case("german"))
        };
        Self::ALL.iter().copied().find(matches)
    }

    /// The board's starting position, with its goal hole if it has one.
    pub fn position(self) -> Position {
        let (picture, goal) = match self {
            Self::French => ("  PPP| PPPPP|PPP.PPP|PPPPPPP|PPPPPPP| PPPPP|  PPP", Some("D5")),
            Self::Wiegleb => ("   PPP|   PPP|   PPP|PPPPPPPPP|PPPP.PPPP|PPPPPPPPP|   PPP|   PPP|   PPP", Some("E5")),
            Self::Asymmetric => ("  PPP|  PPP|  PPP|PPPPPPPP|PPP.PPPP|PPPPPPPP|  PPP|  PPP", Some("D5")),
            Self::English => ("  PPP|  PPP|PPPPPPP|PPP.PPP|PPPPPPP|  PPP|  PPP", Some("D4")),
            Self::Diamond => ("    P|   PPP|  PPPPP| PPPPPPP|PPPP.PPPP| PPPPPPP|  PPPPP|   PPP|    P", None),
            Self::Triangle => (".|PP|PPP|PPPP|PPPPP", Some("A1")),
        };
        let lattice = if self == Self::Triangle { Lattice::Triangular } else { Lattice::Square };
        built_in(lattice, picture, goal)
    }
}

/// A position that the program itself wrote, with `|` between its rows.
#[expect(clippy::expect_used, reason = "no input reaches this, and the tests build every such board")]
fn built_in(lattice: Lattice, picture: &str, goal: Option<&str>) -> Position {
    let rows: Vec<&str> = picture.split('|').collect();
    Position::from_rows(lattice, &rows)
        .and_then(|position| position.with_goal_holes(goal.and_then(|goal| goal.parse().ok()).as_slice()))
        .expect("a built-in board is well formed")
}

impl fmt::Display for BoardType {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}
