//! The player's best result from one start of peg solitaire.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::credit::Credit;
use crate::peg::rules::goal::Goal;
use crate::peg::rules::score::{Par, Score, Star, stars};
use crate::peg::{Hole, PegSolitaire, Position, State, write_chains};
use crate::random::keyed;
use crate::session::Board;

/// A best of more jumps than this keeps only its score, so that the records stay small.
pub const MOST_JUMPS_KEPT: usize = 10_000;

/// Names a start and its goal. Autosaves hold these, so what a position gives must never change.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RecordKey {
    /// The key without a goal hole, under which format version 1 kept its records.
    pub(super) start: String,
    pub(super) with_goal: String,
}

impl RecordKey {
    /// Whether the records that are stored under `key` are for this start.
    pub fn covers(&self, key: &str) -> bool {
        key == self.with_goal || key == self.start
    }

    /// The key of a start. Making it reads the whole board, so a caller that needs it often should keep it.
    pub fn of(start: &Position) -> Self {
        let place = |hole: Hole| u64::from(hole.row) << u16::BITS | u64::from(hole.column);
        let rules = start.lattice() as u64;
        let hash = start
            .cells()
            .fold(rules, |hash, cell| keyed(hash, place(cell.hole) << 1 | u64::from(cell.state == State::Peg)));
        let key = format!("{hash:016x}");
        match start.goal() {
            Goal::BestFinish => Self { with_goal: key.clone(), start: key },
            Goal::Hole(goal) => Self { with_goal: format!("{key} {goal}"), start: key },
            Goal::Pattern(holes) => {
                let key = format!("{key} {:016x}", holes.iter().fold(0, |hash, &hole| keyed(hash, place(hole))));
                Self { with_goal: key.clone(), start: key }
            }
        }
    }
}

/// The score of a best result, with its game unless that was too long to keep.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Best {
    #[serde(flatten)]
    pub score: Score,
    /// The game's chains, as they would be typed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    moves: Option<String>,
    /// How long the game took, if it was played as a puzzle.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) seconds: Option<u64>,
}

impl Best {
    pub fn has_game(&self) -> bool {
        self.moves.is_some()
    }

    /// The game that made this result, played to the end from `start`.
    pub fn game(&self, start: &Position) -> Option<PegSolitaire> {
        let mut game = PegSolitaire::from_position(start.clone());
        game.play_text(self.moves.as_deref()?).ok().map(|()| game)
    }

    /// `board` with the game that made this result, and its time.
    pub fn on_board(&self, board: Board) -> Option<Board> {
        let time = Duration::from_secs(self.seconds.unwrap_or(0));
        Some(Board { game: self.game(board.game.start())?, time, ..board })
    }

    /// Of equal scores, one with its game is the better, and then the quicker one.
    fn better(one: Option<Self>, other: Option<Self>) -> Option<Self> {
        one.into_iter().chain(other).min_by_key(|best| (best.score, !best.has_game(), best.seconds.unwrap_or(u64::MAX)))
    }
}

/// The best results from one start. Help never displaces the player's own.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Record {
    pub own: Option<Best>,
    pub helped: Option<Best>,
}

impl Record {
    /// The record that a finished game makes by itself. An exercise makes none, since it leads the player by the hand,
    /// and nor does a game in which the computer made most of the moves.
    pub(super) fn of(board: &Board) -> Option<Self> {
        let game = &board.game;
        let score = Score::of(game);
        if board.is_exercise() || board.is_mostly_computers() || !score.counts_toward(game.start().goal()) {
            return None;
        }
        let moves = (game.moves().len() <= MOST_JUMPS_KEPT).then(|| write_chains(game.moves()).join(" "));
        let best = Some(Best { score, moves, seconds: board.seconds() });
        Some(match board.credit() {
            Credit::Own => Self { own: best, helped: None },
            Credit::Helped => Self { own: None, helped: best },
        })
    }

    /// Each star that `start` offers, with whether the player's own best has earned it.
    pub fn stars(&self, start: &Position, par: Option<Par>) -> Vec<(Star, bool)> {
        const NOT_PLAYED: Score = Score { pegs: usize::MAX, chains: usize::MAX, in_goal: false };
        stars(self.own.as_ref().map_or(NOT_PLAYED, |best| best.score), start, par)
    }

    /// The best that the window offers to open: the player's own, or else the one with help.
    pub fn on_offer(&self) -> Option<(&Best, Credit)> {
        let own = self.own.as_ref().map(|best| (best, Credit::Own));
        own.or(self.helped.as_ref().map(|best| (best, Credit::Helped)))
    }

    pub(super) fn merged(self, other: Self) -> Self {
        Self { own: Best::better(self.own, other.own), helped: Best::better(self.helped, other.helped) }
    }
}
