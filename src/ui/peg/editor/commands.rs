//! What each command does in the editor, and when it is allowed.

use crate::save::import::pegs::obstacle_to_id;
use crate::session::{Draft, DraftAction, Page, SessionAction};
use crate::ui::commands::EditorCommand;
use crate::ui::context::PanelContext;
use crate::ui::peg::clipboard;
use crate::words::tr;

pub fn allows(command: EditorCommand, draft: &Draft) -> bool {
    let position = draft.position();
    match command {
        EditorCommand::Leave => true,
        EditorCommand::Undo => draft.can_undo(),
        EditorCommand::Redo => draft.can_redo(),
        EditorCommand::Copy => position.holes() > 0,
        EditorCommand::CopyGameId => obstacle_to_id(position).is_none(),
    }
}

pub fn apply(command: EditorCommand, draft: &Draft, cx: &mut PanelContext) {
    match command {
        EditorCommand::Undo => cx.act(SessionAction::Draft(DraftAction::Undo)),
        EditorCommand::Redo => cx.act(SessionAction::Draft(DraftAction::Redo)),
        EditorCommand::Copy => clipboard::copy_study(tr!(peg_remarks::copied_problem), &draft.board(), cx),
        EditorCommand::CopyGameId => clipboard::copy_game_id(&draft.position().trimmed(), cx),
        EditorCommand::Leave => cx.act(SessionAction::ShowPage(Page::Table)),
    }
}
