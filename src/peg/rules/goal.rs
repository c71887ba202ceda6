//! What a position asks the player to reach.

use crate::peg::Hole;

/// How a game from some position is meant to end.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Goal {
    /// The game should leave the fewest pegs that its start allows, wherever they stand.
    BestFinish,
    /// The best finish wins, and one peg in this hole is perfect.
    Hole(Hole),
    /// Only pegs in exactly these holes win, and that ends the game. There are at least two, in reading order.
    Pattern(Vec<Hole>),
}

impl Goal {
    /// The goal that these holes mark: one is a goal hole, and more are a pattern.
    pub fn of_holes(holes: impl IntoIterator<Item = Hole>) -> Self {
        let mut holes: Vec<Hole> = holes.into_iter().collect();
        holes.sort_unstable();
        holes.dedup();
        match holes[..] {
            [] => Self::BestFinish,
            [hole] => Self::Hole(hole),
            _ => Self::Pattern(holes),
        }
    }

    /// The holes that the goal marks on the board.
    #[inline]
    pub fn holes(&self) -> &[Hole] {
        match self {
            Self::BestFinish => &[],
            Self::Hole(hole) => std::slice::from_ref(hole),
            Self::Pattern(holes) => holes,
        }
    }

    /// The hole in which a perfect game ends, if the goal is one.
    pub fn hole(&self) -> Option<Hole> {
        if let Self::Hole(hole) = self { Some(*hole) } else { None }
    }

    /// The holes of the goal, if it is a pattern.
    pub fn pattern(&self) -> Option<&[Hole]> {
        match self {
            Self::Pattern(holes) => Some(holes),
            Self::BestFinish | Self::Hole(_) => None,
        }
    }

    /// Whether a game is judged by the pegs that it leaves. Under a pattern, fewer pegs are no better.
    pub fn counts_pegs(&self) -> bool {
        match self {
            Self::BestFinish | Self::Hole(_) => true,
            Self::Pattern(_) => false,
        }
    }

    /// Whether the goal marks holes, and a board's `pegs` stand in exactly those.
    #[inline]
    pub fn stands(&self, pegs: usize, has_peg: impl Fn(Hole) -> bool) -> bool {
        let holes = self.holes();
        pegs == holes.len() && pegs > 0 && holes.iter().all(|&hole| has_peg(hole))
    }
}

/// What is known of the fewest pegs that a start allows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BestFinish {
    /// A line leaves this many pegs, and no line leaves fewer.
    Proven(usize),
    /// A line leaves this many pegs, and a better one has not been ruled out.
    AtMost(usize),
    /// No line has been found yet.
    Unknown,
}
