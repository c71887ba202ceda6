//! Parlour's own files: versioned JSON that holds a setup, the moves and the undo cursor.
//! Reading replays the moves through the rules, so a file can hold only a game that can happen.

mod battle;
mod document;
mod envelope;
mod json;
mod peg;
mod session;

use std::io::{self, Write};

use self::document::{Body, read_body};
pub use self::envelope::VERSION;
use self::envelope::{Enveloped, Kind, check_envelope};
use self::session::SessionFile;
use super::Fault;
use crate::session::{Document, Session};

/// Writes a save, laid out for people to read.
pub fn write(out: &mut dyn Write, document: &Document) -> io::Result<()> {
    serde_json::to_writer_pretty(&mut *out, &Enveloped::new(Body::of(document)))?;
    writeln!(out)
}

/// Writes an autosave.
pub fn write_session(out: &mut dyn Write, session: &Session) -> io::Result<()> {
    Ok(serde_json::to_writer(out, &Enveloped::new(SessionFile::of(session)?))?)
}

/// Reads a save. An autosave gives its table, so that boards can be rescued from one.
pub fn read(text: &str) -> Result<Document, Fault> {
    match check_envelope(text)? {
        Kind::Autosave => read_session(text).map(|session| session.table.document()),
        kind => read_body(kind, text),
    }
}

/// Whether `text` is one of Parlour's own saves, which a plain Save may replace.
pub fn is_save(text: &str) -> bool {
    check_envelope(text).is_ok_and(|kind| kind != Kind::Autosave)
}

/// Reads an autosave.
pub fn read_session(text: &str) -> Result<Session, Fault> {
    match check_envelope(text)? {
        Kind::Autosave => json::parse::<SessionFile>(text)?.replay(),
        _ => Err(Fault::content("it is a single save, not an autosave")),
    }
}
