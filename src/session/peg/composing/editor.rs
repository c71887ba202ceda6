//! The actions of the board editor.

use crate::peg::{BoardType, Position};
use crate::session::{Draft, Open, Refusal, Session};
use crate::text;

/// A change to the editor's draft.
#[derive(Clone, Debug)]
pub enum DraftAction {
    /// Makes this the drawing, as one step that Undo takes back.
    Change(Position),
    /// Gives the drawing another name.
    Rename(String),
    /// Goes back one change.
    Undo,
    /// Makes the undone change again.
    Redo,
}

impl Session {
    /// The editor's draft. The first one starts from the focused board, if the editor takes its size.
    pub(in crate::session) fn draft_mut(&mut self) -> &mut Open<Draft> {
        self.draft.get_or_insert_with(|| {
            let focused = self.table.focused().game.position();
            let first = if Draft::fits(focused) { focused.clone() } else { BoardType::English.position() };
            Open::new(Draft::new(Draft::USUAL_NAME, first))
        })
    }

    pub(in crate::session) fn apply_to_draft(&mut self, action: DraftAction) -> Result<(), Refusal> {
        let draft = self.draft_mut();
        match action {
            DraftAction::Change(position) if !Draft::fits(&position) => return Err(Refusal::TooLargeToEdit),
            DraftAction::Change(position) if position != *draft.position() => draft.edit().push(position),
            DraftAction::Undo if draft.can_undo() => draft.edit().undo(),
            DraftAction::Redo if draft.can_redo() => draft.edit().redo(),
            DraftAction::Rename(name) if text::name(&name)? != draft.name => draft.edit().name = text::name(&name)?,
            DraftAction::Change(_) | DraftAction::Rename(_) | DraftAction::Undo | DraftAction::Redo => {}
        }
        Ok(())
    }
}
