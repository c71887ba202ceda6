//! What a front shows of a board, which decides what the solver is asked.

use crate::peg::rules::score::Par;

/// What a front shows of a board. The board's par is always worked out.
#[derive(Clone, Copy, Debug, Default)]
pub struct Interest {
    /// Whether the game can still be won.
    pub status: bool,
    /// Whether the game can still be won, at the cost of a far longer search.
    pub longer_search: bool,
    /// The best line, as a hint or for the computer to play.
    pub line: bool,
    /// Whether the computer is to play the best line, which must then make par if it can.
    pub computer_plays: bool,
    /// A verdict on each jump. Only the focused board gets them.
    pub coach: bool,
    /// The losing move, if the game is lost.
    pub review: bool,
    /// A simple reason for the loss, if the game is lost.
    pub cause: bool,
    /// How the game stands against its task, if it is a lesson or an exercise.
    pub task: bool,
    /// The line with the fewest chains from here.
    pub shortest: bool,
    /// The wasted chains, if the game is won.
    pub waste: bool,
    /// Whether the board's par in chains is worth a long search.
    pub thorough_par: bool,
    /// The par that the records hold for the board's start, which is not worked out again.
    pub remembered_par: Option<Par>,
    pub pace: Pace,
}

/// How fast a board's position changes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pace {
    /// The position changes only when the player moves.
    #[default]
    Player,
    /// The computer plays on, step by step.
    Steady,
    /// The computer plays as fast as it can.
    Instant,
}
