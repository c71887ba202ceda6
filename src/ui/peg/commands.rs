//! What each command does at the peg table, and when it is allowed.

use super::board_view::Aid;
use super::clipboard;
use super::editor::Editor;
use super::new_game::{NewGame, Page};
use super::state::PegState;
use crate::analysis::Verdict;
use crate::peg::{Jump, Lattice, Origin};
use crate::session::{Board, DraftAction, Open, PegAction, Place, SessionAction};
use crate::ui::commands::PegCommand;
use crate::ui::context::{PanelContext, Request};

/// Whether `command` could be applied if `board` had the focus.
pub fn allows(command: PegCommand, board: &Open<Board>, cx: &PanelContext) -> bool {
    use PegCommand as C;
    let (game, table) = (&board.game, &cx.session.table);
    match command {
        C::New | C::Puzzles | C::Editor | C::Copy | C::Enlarge => true,
        C::Restart => !game.all_moves().is_empty(),
        C::Undo | C::CopyMoves => !game.moves().is_empty(),
        C::Redo => game.moves().len() < game.all_moves().len(),
        C::Step | C::Play | C::Hint | C::Solution => !game.is_over(),
        C::StepAll | C::PlayAll => table.boards().iter().any(|board| !board.game.is_over()),
        C::BackToWinnable => {
            let verdict = cx.analysis.board(board.id()).map(|analysis| analysis.assessment.verdict);
            verdict == Some(Verdict::Losing) && !game.moves().is_empty()
        }
        C::NextBoard | C::PreviousBoard | C::CloseBoard => table.boards().len() > 1,
        C::AddBoard => !table.is_full(),
        C::CopyGameId => game.start().lattice() == Lattice::Square,
    }
}

pub fn apply(command: PegCommand, state: &mut PegState, cx: &mut PanelContext) {
    use PegCommand as C;
    let table = &cx.session.table;
    let (board, id) = (table.focused(), table.focused().id());
    let new_game = |page| Some(NewGame::new(page, Place::Over(id), Origin::of(board.game.start())));
    match command {
        C::New => state.new_game = new_game(Page::Boards),
        C::Puzzles => state.new_game = new_game(Page::Puzzles),
        C::AddBoard => state.new_game = Some(NewGame::new(Page::Boards, Place::Added, Origin::Other)),
        C::Editor => {
            state.editor = Some(Editor::default());
            cx.act(SessionAction::Draft(DraftAction::Begin));
        }
        C::Restart => cx.act(SessionAction::Peg(id, PegAction::Restart)),
        C::CloseBoard => cx.act(SessionAction::CloseBoard(id)),
        C::Undo => state.view(id).act(id, PegAction::Undo, cx),
        C::Redo => state.view(id).act(id, PegAction::Redo, cx),
        C::Step => state.view(id).autoplay.add_step(),
        C::Play => {
            let autoplay = &mut state.view(id).autoplay;
            autoplay.set_playing(!autoplay.is_playing());
        }
        C::StepAll => {
            for board in table.boards() {
                state.view(board.id()).autoplay.add_step();
            }
        }
        C::PlayAll => {
            let playing = !state.is_playing();
            for board in table.boards() {
                state.view(board.id()).autoplay.set_playing(playing);
            }
        }
        C::Hint | C::Solution => {
            let view = state.view(id);
            view.aid = match (command == C::Hint, view.aid) {
                (true, Aid::Solution) | (false, Aid::Nothing | Aid::Hint) => Aid::Solution,
                (true, Aid::Nothing | Aid::Hint) => Aid::Hint,
                (false, Aid::Solution) => Aid::Nothing,
            };
            cx.act(SessionAction::Peg(id, PegAction::NoteHelp));
        }
        C::BackToWinnable => state.view(id).going_back = true,
        C::Enlarge => state.enlarged = !state.enlarged,
        C::NextBoard => move_focus(1, cx),
        C::PreviousBoard => move_focus(table.boards().len() - 1, cx),
        C::CopyMoves => {
            let moves: Vec<String> = board.game.moves().iter().map(Jump::to_string).collect();
            cx.copy("the moves", moves.join(" "));
        }
        C::Copy => clipboard::copy_grid(board.game.position(), cx),
        C::CopyGameId => clipboard::copy_game_id(board.game.position(), cx),
    }
}

fn move_focus(steps: usize, cx: &mut PanelContext) {
    let table = &cx.session.table;
    cx.act(SessionAction::Focus(table.boards()[(table.focus() + steps) % table.boards().len()].id()));
    // The arrow keys then find the new board.
    cx.egui.memory_mut(|memory| memory.stop_text_input());
}

/// Plays pasted moves on the focused board, and says whether the text was meant as such.
pub fn paste(text: &str, state: &mut PegState, cx: &mut PanelContext) -> bool {
    let board = cx.session.table.focused();
    match board.game.read_moves(text) {
        Ok(jumps) if jumps.is_empty() => return false,
        Ok(jumps) => state.view(board.id()).act(board.id(), PegAction::Play(jumps), cx),
        Err(error) if error.is_other_text() => return false,
        Err(error) => cx.requests.push(Request::Complain(format!("Nothing was played: {error}."))),
    }
    true
}
