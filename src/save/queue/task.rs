//! The reading and writing of files, which runs on a worker.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use jiff::civil::Date;

use crate::battle::Battle;
use crate::save;
use crate::save::booklet::Booklet;
use crate::save::import::Imported;
use crate::save::progress::Carried;
use crate::save::replace::{Consent, Obstacle};
use crate::save::{Fault, format, import, progress, replace};
use crate::session::{Document, FileLink, GameId, Place, Records, Settings, Snapshot};
use crate::words::{sentence, tr};

/// Where a game that is read goes.
#[derive(Clone, Copy)]
pub enum Destination {
    /// The game goes beside the other boards, or in place of the one from the same file.
    Anywhere,
    At(Place),
    /// The game is being taken back from this entry of Recently closed.
    TakenBack(GameId),
}

/// A save to be made: where, of what, and what the player has agreed to lose there.
pub struct Write {
    pub path: PathBuf,
    pub snapshot: Snapshot,
    pub consent: Consent,
}

/// Text to be written to a file that is not a save.
#[derive(Clone)]
pub struct Export {
    /// The title that the suggested file name is made from.
    pub name: String,
    /// The file's extension, without the dot.
    pub ending: &'static str,
    pub text: String,
}

impl Export {
    /// A save of `battle` before its first action, which gives nothing away.
    pub fn of_mission(battle: &Battle) -> io::Result<Self> {
        let mut bytes = Vec::new();
        format::write(&mut bytes, &Document::Battle(Arc::new(battle.restarted())))?;
        let name = battle.setup().shown_title().unwrap_or_else(|| tr!(battle_designer::suggested_name).to_owned());
        Ok(Self { name, ending: "parlour", text: String::from_utf8(bytes).map_err(io::Error::other)? })
    }
}

/// A text with a grid whose symbols do not show which is the peg.
pub struct AmbiguousText {
    pub text: Arc<str>,
    pub title: String,
    /// The symbols, the likeliest peg first and the likeliest empty hole last.
    pub found: Vec<String>,
    /// The file that the text came from, if it came from one.
    pub path: Option<PathBuf>,
}

/// One piece of reading or writing for a worker.
pub enum Task {
    ReadFile(PathBuf, Destination),
    /// Reads the part of the autosave that holds this entry of Recently closed.
    ReadPart(PathBuf, GameId),
    ReadProgress(PathBuf),
    /// Exports the progress to a dated file in this folder, before it is cleared.
    SetAside {
        folder: PathBuf,
        today: Date,
        records: Arc<Records>,
        settings: Settings,
    },
    ReadText {
        text: String,
        title: String,
        place: Place,
    },
    Write(Write),
    /// Writes a booklet into this folder, under a name like `stem` that no file has.
    Print {
        folder: PathBuf,
        stem: String,
        booklet: Booklet,
    },
    Export {
        path: PathBuf,
        export: Export,
        may_replace: bool,
        /// The files that games came from, which no export may replace.
        sources: Vec<PathBuf>,
    },
}

/// What came of a [`Task`].
pub enum TaskResult {
    Read {
        imported: Imported,
        file: Option<FileLink>,
        destination: Destination,
    },
    /// The text is a grid, but the player must say which symbol is the peg.
    Ambiguous(AmbiguousText, Destination),
    Written(FileLink, Write),
    /// Nothing was written, since the player has not agreed to lose what is there.
    Blocked(Obstacle, Write),
    PartRead(GameId, Document),
    ProgressRead(Box<Carried>),
    SetAside(PathBuf, Arc<Records>),
    Exported(PathBuf),
    Printed(PathBuf),
    /// Nothing was exported, since there is a file of that name.
    Exists(PathBuf, Export),
    /// A file could not be read or written, for the reason in this message.
    Failed(String),
    /// Pasted text could not be read. Nothing is at stake, so the message is cleared by the next move or game.
    BadPaste(String),
}

impl Task {
    /// Whether the task writes a file, and so must be completed before the program ends.
    pub fn writes(&self) -> bool {
        matches!(self, Self::Write(_) | Self::Export { .. } | Self::Print { .. })
    }

    /// Does the task. No save or export may write over a file of `data_folder`.
    pub fn run(self, data_folder: Option<&Path>) -> TaskResult {
        if let (Self::Write(Write { path, .. }) | Self::Export { path, .. }, Some(folder)) = (&self, data_folder)
            && let Err(error) = replace::check_outside(folder, path)
        {
            return TaskResult::Failed(sentence(error));
        }
        match self {
            Self::ReadText { text, title, place } => read(text, title, None, Destination::At(place)),
            Self::ReadFile(path, destination) => match save::read_text(&path) {
                Ok((text, fingerprint)) => {
                    let link = FileLink::to_save(std::path::absolute(&path).unwrap_or(path), fingerprint);
                    let link = FileLink { is_save: format::is_save(&text), ..link };
                    read(text, save::title_of(&link.path), Some(link), destination)
                }
                Err(error) => TaskResult::Failed(sentence(error)),
            },
            Self::Export { path, export, may_replace, sources } => {
                if let Err(error) = replace::check_export(&path, &sources) {
                    return TaskResult::Failed(sentence(error));
                }
                if !may_replace && path.is_file() {
                    return TaskResult::Exists(path, export);
                }
                match save::write_text(&path, &export.text) {
                    Ok(()) => TaskResult::Exported(path),
                    Err(error) => TaskResult::Failed(sentence(error)),
                }
            }
            Self::Print { folder, stem, booklet } => {
                let path = save::unused_path(&folder, &stem, "html");
                match save::write_text(&path, &booklet.html()) {
                    Ok(()) => TaskResult::Printed(path),
                    Err(error) => TaskResult::Failed(sentence(error)),
                }
            }
            Self::ReadPart(path, entry) => match format::read_part(&path) {
                Ok(document) => TaskResult::PartRead(entry, document),
                Err(fault) => TaskResult::Failed(tr!(file_results::take_back_failed, fault = fault.to_string())),
            },
            Self::ReadProgress(path) => match progress::read(&path) {
                Ok(carried) => TaskResult::ProgressRead(Box::new(carried)),
                Err(error) => TaskResult::Failed(tr!(file_results::progress_unchanged, failure = sentence(error))),
            },
            Self::SetAside { folder, today, records, settings } => {
                match progress::set_aside(&folder, today, &records, &settings) {
                    Ok(path) => TaskResult::SetAside(path, records),
                    Err(error) => TaskResult::Failed(tr!(file_results::progress_unchanged, failure = sentence(error))),
                }
            }
            Self::Write(write) => {
                if let Some(obstacle) = replace::obstacle(&write.path, &write.snapshot.document, write.consent) {
                    return TaskResult::Blocked(obstacle, write);
                }
                match save::write(&write.path, &write.snapshot.document) {
                    Ok(fingerprint) => TaskResult::Written(FileLink::to_save(write.path.clone(), fingerprint), write),
                    Err(error) => TaskResult::Failed(sentence(error)),
                }
            }
        }
    }
}

/// Reads a game from text in any known format. `file` is where the text came from, unless it was pasted or built in.
fn read(text: String, title: String, file: Option<FileLink>, destination: Destination) -> TaskResult {
    let path = file.as_ref().map(|link| link.path.clone());
    match import::read_or_check(&text, &title, path.as_deref().and_then(|path| path.parent()), None) {
        Ok(imported) => TaskResult::Read { imported, file, destination },
        Err(Fault::Symbols { found, .. }) => {
            TaskResult::Ambiguous(AmbiguousText { text: text.into(), title, found, path }, destination)
        }
        Err(fault) => match path {
            Some(path) => TaskResult::Failed(sentence(save::FileError::opening(&path, fault))),
            None => TaskResult::BadPaste(tr!(file_results::paste_unreadable, fault = fault.to_string())),
        },
    }
}
