//! What the peg tab keeps beside the session.

use std::collections::HashMap;

use super::board_view::BoardView;
use super::editor::Editor;
use super::new_game::NewGame;
use crate::session::{Board, GameId, Open};

#[derive(Default)]
pub struct PegState {
    pub views: HashMap<GameId, BoardView>,
    pub new_game: Option<NewGame>,
    pub editor: Option<Editor>,
}

impl PegState {
    pub fn view(&mut self, board: &Open<Board>) -> &mut BoardView {
        self.views.entry(board.id()).or_insert_with(|| BoardView::new(board))
    }

    /// Whether the computer is playing any board to its end.
    pub fn is_playing(&self) -> bool {
        self.views.values().any(|view| view.autoplay.is_playing())
    }
}
