//! Parlour's own files: versioned JSON that holds a setup, the moves and the undo cursor.
//! Reading replays the moves through the rules, so a file can hold only a game that can happen.

mod authors;
mod battle;
mod closed;
mod document;
mod duel;
mod envelope;
mod json;
mod parts;
mod peg;
mod progress;
mod save_state;
mod session;
mod storage;

use std::path::Path;

pub use closed::write_closed;
pub use document::{write, write_compact};
pub use parts::{Loss, PartRead, Parts, Report, read_part};
pub use progress::{read_records, records_of_autosave, settings_in, write_export, write_records};
pub use session::{Autosave, write_session};

use self::document::read_body;
use self::envelope::{Kind, check_envelope};
use self::parts::PartReader;
use self::storage::Storage;
use crate::save::Fault;
use crate::session::{CloseReason, Closed, ClosedGames, Document, Restored, Session, Table};

/// Reads a save. An autosave gives its table, so that boards can be rescued from one; its parts are in `folder`.
pub fn read(text: &str, folder: Option<&Path>) -> Result<Document, Fault> {
    match check_envelope(text)? {
        Kind::Autosave => Autosave::parse(text)?.table(folder),
        kind => read_body(kind, text, Storage::SaveFile),
    }
}

/// Reads any file that an autosave in `folder` may have written, as a session. The games of a part, or of a list of closed
/// games, are in its Recently closed.
pub fn read_as_session(text: &str, folder: &Path) -> Result<(Session, Report), Fault> {
    let mut reader = PartReader { folder: Some(folder), storage: Storage::Autosave, report: Report::default() };
    let closed = match check_envelope(text)? {
        Kind::Autosave => return Ok(Autosave::parse(text)?.restore(folder)),
        Kind::Closed => closed::restore(closed::parse_list(text)?, None, &Table::default(), &mut reader),
        kind => {
            ClosedGames::of(vec![Closed::new(read_body(kind, text, Storage::Autosave)?, CloseReason::Closed, None)])
        }
    };
    Ok((Restored { closed, ..Restored::default() }.into(), reader.report))
}

/// Whether `text` is one of Parlour's own saves, which a plain Save may replace.
pub fn is_save(text: &str) -> bool {
    check_envelope(text).is_ok_and(|kind| matches!(kind, Kind::Coop | Kind::Battle | Kind::Peg | Kind::Table))
}
