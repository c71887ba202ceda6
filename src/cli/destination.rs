//! The file that `--save`, `--out` or `--export` names, and whether it may be replaced.

use std::path::{Path, PathBuf};

use super::failure::{CommandResult, Failure};
use crate::save;
use crate::save::{autosave, format, replace};
use crate::session::{Document, Fingerprint};
use crate::text::printable;

/// A file that a command is to write.
pub struct Destination {
    path: PathBuf,
    is_forced: bool,
    /// The save that may be replaced without `--force`: the one that the command has read as its game, or last written.
    own_save: Option<Fingerprint>,
}

#[derive(clap::Args)]
pub struct SaveArgs {
    /// Save the game here. Only the save that it was read from is replaced without --force
    #[arg(long, value_name = "FILE")]
    pub save: Option<PathBuf>,
    /// Replace the file of --save if it is there
    #[arg(long, requires = "save")]
    pub force: bool,
}

impl SaveArgs {
    /// Where the game is to be saved, if anywhere. `source` is the file that it was read from.
    pub fn destination(&self, source: Option<&Path>) -> Result<Option<Destination>, Failure> {
        self.save.as_deref().map(|path| Destination::new(path, self.force, source)).transpose()
    }
}

impl Destination {
    /// Refuses a file that is in the way at once, before the command has done any work.
    pub fn new(path: &Path, is_forced: bool, source: Option<&Path>) -> Result<Self, Failure> {
        if let Some(folder) = autosave::default_folder() {
            replace::check_outside(&folder, path)?;
        }
        let is_source =
            path.is_file() && source.is_some_and(|source| same_file::is_same_file(path, source).unwrap_or(false));
        let content = if is_source { save::read_text(path).ok() } else { None };
        let own_save = content.filter(|(text, _)| format::is_save(text)).map(|(_, fingerprint)| fingerprint);
        let destination = Self { path: path.to_owned(), is_forced, own_save };
        destination.check()?;
        Ok(destination)
    }

    /// The path, if its file is a save that may be replaced without `--force`.
    pub fn own_save(&self) -> Option<&Path> {
        self.own_save.map(|_| self.path.as_path())
    }

    fn check(&self) -> CommandResult {
        let is_own_save = || self.own_save.is_some() && self.own_save == replace::fingerprint_of(&self.path);
        // Anything but a plain file is refused by the write itself, with its cause.
        if self.is_forced || !self.path.is_file() || is_own_save() {
            return Ok(());
        }
        let state = if self.own_save.is_some() { "has been changed by another program" } else { "is there already" };
        Err(Failure::Input(format!(
            "{} {state}, and {}: choose another name, or add --force to replace it",
            printable(&self.path.to_string_lossy()),
            replace::describe(&self.path)
        )))
    }

    /// Saves a game. A prompt does so many times, and the file may have changed in between.
    pub fn save(&mut self, document: &Document) -> CommandResult {
        self.check()?;
        self.own_save = Some(save::write(&self.path, document)?);
        Ok(())
    }

    pub fn write_text(self, text: &str) -> CommandResult {
        self.check()?;
        Ok(save::write_text(&self.path, text)?)
    }
}
