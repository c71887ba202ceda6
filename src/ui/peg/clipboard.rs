//! A position on its way to the clipboard.

use crate::peg::Position;
use crate::save::import::{grid, pegs};
use crate::ui::context::PanelContext;

pub fn copy_grid(position: &Position, cx: &mut PanelContext) {
    cx.copy("the board as a text grid", grid::write(position));
}

pub fn copy_game_id(position: &Position, cx: &mut PanelContext) {
    if let Some(id) = pegs::write_id(position) {
        cx.copy("the game ID", id);
    }
}
