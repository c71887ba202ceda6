//! Copies a game or a position to the clipboard, as a study, a text grid or a Pegs game ID.

use crate::peg::Position;
use crate::save::import::{grid, pegs, study};
use crate::session::Board;
use crate::ui::context::PanelContext;
use crate::words::tr;

/// Copies all of a board's game. `remark` tells the player so.
pub fn copy_study(remark: &str, board: &Board, cx: &mut PanelContext) {
    cx.copy(remark, study::write(&board.title, &board.game));
}

pub fn copy_grid(position: &Position, cx: &mut PanelContext) {
    cx.copy(tr!(peg_remarks::copied_grid), grid::write(position));
}

/// Copies the position's ID for Simon Tatham's Pegs. Nothing is copied if the position has no such ID.
pub fn copy_game_id(position: &Position, cx: &mut PanelContext) {
    if let Some(id) = pegs::write_id(position) {
        cx.copy(tr!(peg_remarks::copied_game_id), id);
    }
}
