//! What becomes of a game that has been read.

use std::path::PathBuf;

use eframe::egui::Context;

use super::names::file_name;
use crate::save::import::Imported;
use crate::save::queue::Destination;
use crate::session::{
    Board, Document, FileLink, Open, Place, Problem, ProblemKey, ProblemSet, Session, SessionAction, Table,
};
use crate::ui::context::{PanelContext, Request};
use crate::ui::widgets::{Reply, question};
use crate::words::{sentence, tr};

/// A game that has been read, and is yet to be opened.
pub struct Opening {
    pub imported: Imported,
    /// The game's tie to its file. A board whose symbols the player had to name has a path but no tie.
    pub file: Option<FileLink>,
    pub path: Option<PathBuf>,
    pub destination: Destination,
}

impl Opening {
    /// Has a saved puzzle open as that puzzle, unless it is wanted in the editor or is being taken back.
    pub fn send_puzzle_to_its_page(&mut self, session: &Session) {
        if !matches!(self.destination, Destination::At(Place::Editor) | Destination::TakenBack(_))
            && let Document::Peg(saved) = &self.imported.document
            && let Some(puzzle) = session.as_puzzle(saved)
        {
            self.imported.document = Document::Peg(puzzle.into());
            self.destination = Destination::At(Place::Puzzle);
        }
    }

    /// Where the game goes. A board that would go beside the others takes the place of the one from the same file.
    fn place(&self, session: &Session) -> Place {
        let is_from_there = |board: &&Open<Board>| {
            board.save_state().is_some_and(|state| state.link.is_save && Some(&state.link.path) == self.path.as_ref())
        };
        match self.destination {
            Destination::At(Place::Added) | Destination::Anywhere | Destination::TakenBack(_) => session
                .table()
                .boards()
                .iter()
                .find(is_from_there)
                .map_or(Place::Added, |board| Place::Over(board.id())),
            Destination::At(place) => place,
        }
    }

    /// Whether the player has asked for a board for which the table has no seat.
    pub fn needs_a_seat(&self, session: &Session) -> bool {
        matches!((&self.imported.document, self.destination), (Document::Peg(_), Destination::At(_)))
            && self.place(session) == Place::Added
            && session.table().is_full()
    }

    /// Asks whether the board may take the place of the focused one, and answers with that place.
    pub fn ask_for_seat(&self, ctx: &Context, session: &Session) -> Reply<Place> {
        let table = session.table();
        let board = table.name(table.focus());
        let most = Table::MAX_BOARDS;
        let text = match &self.path {
            Some(path) => tr!(file_dialogs::table_full_for_file, most, file = file_name(path), board),
            None => tr!(file_dialogs::table_full_for_board, most, board),
        };
        let replace = tr!(file_dialogs::replace_board, board);
        let answers = [(replace.as_str(), Place::Over(table.focused().id()))];
        question(ctx, tr!(file_dialogs::table_full_title), &text, &answers, Some(tr!(common::cancel)))
    }

    /// Asks for the game to be opened, or says by name why it does not fit.
    pub fn open(self, cx: &mut PanelContext) {
        let place = self.place(cx.session);
        let Self { imported: Imported { document, note, .. }, file, path, destination } = self;
        if let (Destination::TakenBack(entry), Some(link)) = (destination, file.clone()) {
            if cx.session.closed().get(entry).is_some_and(|closed| !closed.is_saved_in(&link)) {
                let file = file_name(&link.path);
                return cx.warn(tr!(file_dialogs::kept_file_changed, file, game = document.to_string()));
            }
            return cx.act(SessionAction::TakeBackStored(entry, document, link));
        }
        let opened = match (place, &document) {
            (Place::Editor, Document::Peg(_)) => tr!(file_dialogs::opened_in_editor).to_owned(),
            (_, Document::Set(set)) => describe_addition(set, cx.session),
            _ => tr!(file_dialogs::opened, game = document.to_string()),
        };
        let opened = format!("{opened} {}", note.map(sentence).unwrap_or_default()).trim_end().to_owned();
        let action = SessionAction::Open { document, file, place };
        // A copy of the session is cheap, and tells whether the game fits.
        if let Err(refusal) = cx.session.clone().apply(action.clone()) {
            let cause = refusal.to_string();
            return cx.warn(match &path {
                Some(path) => tr!(file_dialogs::cannot_open_file, file = file_name(path), cause),
                None => tr!(file_dialogs::cannot_open_game, cause),
            });
        }
        // These words go before any about the game that gives way, but not before those about an earlier file.
        cx.clear_error();
        cx.act(action);
        cx.requests.push(Request::SayFirst(opened));
        if let Some(path) = path {
            cx.act(SessionAction::NoteFile(path));
        }
    }
}

/// Says what opening `set` adds to the library, and what of it is passed over.
fn describe_addition(set: &ProblemSet, session: &Session) -> String {
    let own_version = |problem: &Problem| session.records().problems.get(&ProblemKey::of(problem));
    let added = set.problems.iter().filter(|problem| own_version(problem).is_none()).count();
    let differing =
        set.problems.iter().filter(|problem| own_version(problem).is_some_and(|own| own != *problem)).count();
    let name = set.name.to_string();
    let addition = match set.problems.len() - added {
        0 => Some(tr!(file_dialogs::set_added, set = set.to_string())),
        kept if added > 0 => Some(tr!(file_dialogs::set_extended, added, set = name, kept)),
        _ if differing == 0 => Some(tr!(file_dialogs::set_unchanged, set = name)),
        _ => None,
    };
    let difference = (differing > 0).then(|| tr!(file_dialogs::set_differs, differing));
    addition.into_iter().chain(difference).collect::<Vec<_>>().join(" ")
}
