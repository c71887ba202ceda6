//! The files beside an autosave that hold some of its games, and what reading them brings to light.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use super::document::read_body;
use super::envelope::check_envelope;
use super::storage::Storage;
use crate::save::copies::Damage;
use crate::save::{Fault, copies};
use crate::session::{Document, Fingerprint, GameId, Revision};
use crate::text::quoted;
use crate::words::tr;

/// The name of the file beside the autosave, for each open or closed game that has one. `None` stands for a closed game
/// that is not stored at all, since it was never played.
pub type Parts = HashMap<GameId, Option<String>>;

/// A part that was read, and need not be written again until its game changes.
pub struct PartRead {
    pub name: String,
    pub revision: Revision,
}

/// Something that an autosave had, and that could not be brought back.
#[derive(Debug)]
pub struct Loss {
    /// The game in words, such as `board 2 (English, 12 jumps)`.
    pub what: String,
    pub cause: Fault,
}

/// What reading an autosave has found out beside its games.
#[derive(Default)]
pub struct Report {
    pub parts: Vec<PartRead>,
    /// The name of the list of closed games, if both of its copies are good and all of its games were restored.
    pub closed_list: Option<String>,
    /// The files that the autosave had found in its folder, and whose games it has offered.
    pub offered: Vec<Fingerprint>,
    pub damaged: Vec<Damage>,
    pub lost: Vec<Loss>,
}

/// Reads the parts of one autosave.
pub(super) struct PartReader<'a> {
    pub folder: Option<&'a Path>,
    pub storage: Storage,
    pub report: Report,
}

impl PartReader<'_> {
    /// Where a part is. A name from a file must not lead out of the folder.
    pub fn path(&self, name: &str) -> Result<PathBuf, Fault> {
        match self.folder {
            _ if Path::new(name).file_name().is_none_or(|own| own != name) => {
                Err(Fault::content(tr!(file_faults::bad_part_name, name = quoted(name))))
            }
            Some(folder) => Ok(folder.join(name)),
            None => Err(Fault::content(tr!(file_faults::needs_part, name))),
        }
    }

    /// The content of a part, and the number of its good copies.
    pub fn read<T>(&mut self, name: &str, parse: impl Fn(&str) -> Result<T, Fault>) -> Result<(T, usize), Fault> {
        let reading = copies::read(&self.path(name)?, parse);
        let result = match (reading.found, reading.damaged.first()) {
            (Some((content, _)), _) => Ok((content, reading.good_copies)),
            (None, Some(damage)) => Err(Fault::at(name, &damage.fault)),
            (None, None) => Err(Fault::Missing(name.to_owned())),
        };
        self.report.damaged.extend(reading.damaged);
        result
    }

    pub fn game(&mut self, name: &str) -> Result<Document, Fault> {
        let storage = self.storage;
        self.read(name, |text| read_body(check_envelope(text)?, text, storage)).map(|(document, _)| document)
    }

    /// The value of `result`. A fault is noted as the loss of `what`, so that the rest of the autosave still opens.
    pub fn keep<T>(&mut self, what: &str, result: Result<T, Fault>) -> Option<T> {
        result.map_err(|cause| self.report.lost.push(Loss { what: what.to_owned(), cause })).ok()
    }
}

/// Reads the part that holds a closed game.
pub fn read_part(path: &Path) -> Result<Document, Fault> {
    let mut reader = PartReader { folder: path.parent(), storage: Storage::Autosave, report: Report::default() };
    reader.game(&path.file_name().unwrap_or_default().to_string_lossy())
}
