//! What the peg tab keeps beside the session.

use std::collections::HashMap;

use super::diagrams::WantedDiagram;
use super::dialogs::{CommentDialog, PrintDialog, ProblemForm, Rename};
use super::new_game::NewGame;
use super::play::BoardView;
use super::selection::Selection;
use crate::session::{Board, GameId, Open, Session};

/// The state that the peg tab's commands change.
#[derive(Default)]
pub struct PegState {
    pub views: HashMap<GameId, BoardView>,
    /// The dialog for a new game, while it is open.
    pub new_game: Option<NewGame>,
    /// The dialog for a new title, while it is open.
    pub rename: Option<Rename<GameId>>,
    /// The dialog for a comment, while it is open.
    pub comment: Option<CommentDialog>,
    pub problem_form: Option<ProblemForm>,
    pub print: Option<PrintDialog>,
    /// The diagram that is to be exported, while its par is being worked out.
    pub diagram: Option<WantedDiagram>,
    /// The set that the library shows, while it is on screen.
    pub shown_set: Option<Selection>,
}

impl PegState {
    /// The view of `board`, which is made on first use.
    pub fn view(&mut self, board: &Open<Board>) -> &mut BoardView {
        self.views.entry(board.id()).or_insert_with(|| BoardView::new(board))
    }

    /// The number of boards on the open page that the computer is playing to the end. Boards on other pages are paused.
    pub fn boards_playing(&self, session: &Session) -> usize {
        let views = session.boards_in_view().iter().filter_map(|board| self.views.get(&board.id()));
        views.filter(|view| view.autoplay.is_playing()).count()
    }
}
