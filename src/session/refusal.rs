//! Why the session refuses an action.

use super::{Draft, MAX_COOP_GAMES, ProblemError, SessionEvent, SetName, TableError};
use crate::battle::ActionError;
use crate::battle::expedition::ExpeditionError;
use crate::coop::duel::TouchError;
use crate::peg::rules::tree::TreeLimit;
use crate::peg::{Jump, JumpError};
use crate::text::NameTooLong;
use crate::words::grouped;

/// Why an action was not carried out.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("{0} cannot be played: {1}")]
    Jump(Jump, JumpError),
    #[error("{}{}", .0, remedy(*.0))]
    Tree(#[from] TreeLimit),
    #[error(transparent)]
    Battle(#[from] ActionError),
    #[error(transparent)]
    Expedition(#[from] ExpeditionError),
    #[error("in an expedition, Undo reaches back only to the start of the round")]
    PastUndoing,
    #[error(transparent)]
    Touch(#[from] TouchError),
    #[error(transparent)]
    Name(#[from] NameTooLong),
    #[error(transparent)]
    Table(#[from] TableError),
    #[error("the coop's list is full at {} games, and File > New game starts another", grouped(MAX_COOP_GAMES))]
    CoopListFull,
    #[error("the editor takes boards up to {0} by {0}", Draft::LONGEST_SIDE)]
    TooLargeToEdit,
    #[error(transparent)]
    Problem(#[from] ProblemError),
    #[error("the computer shows a daily puzzle only once it is solved or given up")]
    DailyIsOpen,
    #[error("your progress changed while it was being set aside, so nothing was cleared")]
    NotSetAside,
    #[error("{0} already has this problem under this name")]
    ProblemIsKept(SetName),
    #[error("there is a set named {0} already")]
    SetExists(SetName),
}

/// What the player can do about a limit, as the end of a sentence.
fn remedy(limit: TreeLimit) -> &'static str {
    match limit {
        TreeLimit::Lines | TreeLimit::Depth | TreeLimit::Jumps(_) => ", so delete a side line or start a new game",
        TreeLimit::Comments => ", so remove another",
        TreeLimit::Comment => "",
    }
}

/// What an action has done, or why it has done nothing.
pub type Applied = Result<Vec<SessionEvent>, Refusal>;
