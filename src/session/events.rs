//! What an action has done, for animations and announcements to follow.

use super::{GameId, Tab};
use crate::peg::Jump;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SessionEvent {
    /// One jump was played, or played again by redo.
    Jumped { board: GameId, jump: Jump },
    /// One jump was taken back.
    JumpUndone { board: GameId, jump: Jump },
    /// A board went several jumps forward or back at once.
    Skipped { board: GameId },
    /// No jump is left on a board, after one of the three events above.
    GameEnded { board: GameId },
    /// A finished game was better than any before it from its start.
    RecordBeaten { board: GameId },
    /// The battle's last turn in effect has just been played.
    TurnPlayed,
    /// The battle went to another moment of its history.
    BattleSkipped,
    /// A raid joined the coop's list.
    RaidListed,
    /// Another game is open in this tab.
    Opened(Tab),
    /// A game went to Recently closed, as this entry.
    Closed(GameId),
    /// Another board has the focus.
    Focused(GameId),
}
