//! Why the session refuses an action.

use super::{ProblemError, SessionEvent, SetName, TableError};
use crate::battle::ActionError;
use crate::battle::expedition::ExpeditionError;
use crate::coop::duel::TouchError;
use crate::peg::rules::tree::TreeLimit;
use crate::peg::{Jump, JumpError};
use crate::text::NameTooLong;

/// Why an action was not carried out.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    Jump(Jump, JumpError),
    Tree(#[from] TreeLimit),
    Battle(#[from] ActionError),
    Expedition(#[from] ExpeditionError),
    PastUndoing,
    Touch(#[from] TouchError),
    Name(#[from] NameTooLong),
    Table(#[from] TableError),
    CoopListFull,
    TooLargeToEdit,
    Problem(#[from] ProblemError),
    DailyIsOpen,
    NotSetAside,
    ProblemIsKept(SetName),
    SetExists(SetName),
}

/// What an action has done, or why it has done nothing.
pub type Applied = Result<Vec<SessionEvent>, Refusal>;
