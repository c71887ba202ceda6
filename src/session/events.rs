//! What an action has done, for animations and announcements to follow.

use super::{Advice, GameId, Tab};
use crate::peg::Jump;

/// One thing that an action has done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SessionEvent {
    /// One peg made the last `jumps` jumps of the game, or made them again by redo.
    Jumped { board: GameId, jumps: usize },
    /// One jump was taken back.
    JumpUndone { board: GameId, jump: Jump },
    /// A board went to another point of its game.
    Skipped { board: GameId },
    /// No jump is left on a board. This follows the event that moved the board there.
    GameEnded { board: GameId },
    /// A finished game was better than any before it from its start.
    RecordBeaten { board: GameId },
    /// The player may now be shown this advice on a board, which has been noted as help.
    Advised { board: GameId, advice: Advice },
    /// The battle's last turn in effect has just been played.
    TurnPlayed,
    /// The battle went to another moment of its history.
    BattleSkipped,
    /// The player may now be shown the advisor's choices, which has been noted as help.
    BattleAdvised,
    /// The player wants the battle finished, and a choice that is left still matters, so the advisor must play it.
    BattleHandedOver,
    /// The player has gone to the library from Home.
    LibraryShown,
    /// The expedition has gone on to the choice of its next fight, or to that fight.
    ExpeditionMovedOn,
    /// The turn just played ended a mission, a preset or an expedition better than ever.
    BattleRecordBeaten,
    /// A thief touched a chicken in Play a thief.
    ChickenTouched,
    /// A raid joined the coop's list.
    RaidListed,
    /// A problem joined a set.
    ProblemKept,
    /// A set has been opened, renamed or taken back, and the library is to turn to it.
    SetShown,
    /// Another game is open in this tab.
    Opened(Tab),
    /// A game went to Recently closed, as this entry.
    Closed(GameId),
    /// Another board has the focus.
    Focused(GameId),
}

impl SessionEvent {
    /// The board whose game the event is about.
    pub fn board(self) -> Option<GameId> {
        match self {
            Self::Jumped { board, .. }
            | Self::JumpUndone { board, .. }
            | Self::Skipped { board }
            | Self::GameEnded { board }
            | Self::Advised { board, .. }
            | Self::RecordBeaten { board } => Some(board),
            Self::TurnPlayed | Self::BattleSkipped | Self::BattleRecordBeaten | Self::RaidListed => None,
            Self::ExpeditionMovedOn => None,
            Self::ProblemKept | Self::SetShown | Self::LibraryShown | Self::BattleHandedOver => None,
            Self::BattleAdvised | Self::ChickenTouched | Self::Opened(_) | Self::Closed(_) | Self::Focused(_) => None,
        }
    }
}
