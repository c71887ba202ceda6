//! The reading and writing itself, which runs on a worker.

use std::path::PathBuf;

use super::symbols::SymbolQuestion;
use crate::save::{self, Fault, format, import};
use crate::session::{Document, Place, Snapshot, Written};
use crate::text::sentence;

pub enum Source {
    File(PathBuf),
    Text { text: String, title: String },
}

pub enum Task {
    Read(Source, Option<Place>),
    Write { path: PathBuf, snapshot: Snapshot, may_replace: bool },
}

pub enum Done {
    Read {
        document: Document,
        path: Option<PathBuf>,
        is_save: bool,
        place: Option<Place>,
    },
    Ambiguous(Box<SymbolQuestion>),
    Written(PathBuf, Written),
    /// Nothing was written, since the player has not agreed to replace this file.
    Exists(PathBuf, Snapshot),
    Failed(String),
}

impl Task {
    pub fn run(self) -> Done {
        match self {
            Self::Read(Source::Text { text, title }, place) => read(text, title, None, place),
            Self::Read(Source::File(path), place) => match save::read_text(&path) {
                Ok(text) => read(text, save::title_of(&path), Some(std::path::absolute(&path).unwrap_or(path)), place),
                Err(error) => Done::Failed(sentence(error)),
            },
            Self::Write { path, snapshot, may_replace: false } if path.symlink_metadata().is_ok() => {
                Done::Exists(path, snapshot)
            }
            Self::Write { path, snapshot, .. } => match save::write(&path, &snapshot.document) {
                Ok(()) => Done::Written(path, snapshot.written),
                Err(error) => Done::Failed(sentence(error)),
            },
        }
    }
}

fn read(text: String, title: String, path: Option<PathBuf>, place: Option<Place>) -> Done {
    match import::read(&text, &title, None) {
        Ok(document) => Done::Read { document, is_save: format::is_save(&text), path, place },
        Err(Fault::Symbols { found, .. }) => {
            Done::Ambiguous(Box::new(SymbolQuestion::new(text, title, found, path, place)))
        }
        Err(fault) => Done::Failed(match path {
            Some(path) => sentence(save::FileError::opening(&path, fault)),
            None => format!("Cannot read the pasted text: {fault}."),
        }),
    }
}
