//! The export of a diagram, which waits for its task and its par.

use crate::peg::{PegSolitaire, Position};
use crate::save::diagram;
use crate::save::queue::Export;
use crate::session::Board;
use crate::ui::context::{PanelContext, Request};
use crate::words::tr;

/// A game as it was when the player asked for a picture of it.
pub struct WantedDiagram {
    title: String,
    game: PegSolitaire,
    /// Whether all the moves are to be drawn, and not only the position.
    is_strip: bool,
}

impl WantedDiagram {
    /// Notes the wish, or says why the picture cannot be drawn.
    pub fn new(board: &Board, is_strip: bool, cx: &mut PanelContext) -> Option<Self> {
        let wanted = Self { title: board.shown_title(), game: board.game.clone(), is_strip };
        if let Err(limit) = diagram::check(&wanted.game, is_strip) {
            cx.requests.push(Request::ShowError(tr!(peg_remarks::export_refused, limit = limit.to_string())));
            return None;
        }
        cx.say(tr!(peg_remarks::export_waiting));
        Some(wanted)
    }

    fn start(&self) -> &Position {
        if self.is_strip { self.game.start() } else { self.game.position() }
    }

    /// Asks for a file to write the picture to, once that is ready, and returns whether it was.
    pub fn export(&self, cx: &mut PanelContext) -> bool {
        let Some(challenge) = cx.analysis.challenge(self.start(), cx.session) else { return false };
        let (name, picture) = if self.is_strip {
            (tr!(peg_remarks::strip_file_name, title = self.title), diagram::strip(&self.title, &self.game, &challenge))
        } else {
            (self.title.clone(), diagram::position(&self.title, self.start(), &challenge))
        };
        cx.clear_error();
        cx.requests.extend(picture.ok().map(|text| Request::Export(Export { name, ending: "svg", text })));
        true
    }
}
