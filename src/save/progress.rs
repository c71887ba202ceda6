//! The player's records as one file, to carry to another computer.

use std::path::{Path, PathBuf};

use jiff::civil::Date;

use super::{Fault, FileError, format, import, read_text, write_text};
use crate::session::{Records, Settings};
use crate::words::tr;

/// What a file of progress holds.
pub struct Carried {
    pub records: Records,
    pub settings: Option<Settings>,
}

/// The text of a file with all that the player has earned, and the player's settings.
pub fn export_text(records: &Records, settings: &Settings) -> Result<String, Fault> {
    let mut bytes = Vec::new();
    format::write_export(&mut bytes, &records.earned(), Some(settings))?;
    String::from_utf8(bytes).map_err(Fault::content)
}

/// Writes an export into `folder` under a new name with the date, and returns its path once it has been read back whole.
pub fn set_aside(folder: &Path, today: Date, records: &Records, settings: &Settings) -> Result<PathBuf, FileError> {
    let path = super::unused_path(folder, &format!("Parlour progress {today}"), "json");
    write_text(&path, &export_text(records, settings).map_err(|fault| FileError::saving(&path, fault))?)?;
    read(&path).map(|_| path)
}

/// Reads an export. Any pars in it are left out, since nothing in the file proves them.
pub fn read(path: &Path) -> Result<Carried, FileError> {
    let (text, _) = read_text(path)?;
    let text = import::wrapped_save(&text).unwrap_or(text);
    let read = || Ok(Carried { records: format::read_records(&text)?.earned(), settings: format::settings_in(&text)? });
    read().map_err(|fault| FileError::opening(path, fault))
}

/// What an import has brought, in words. `gains` is what it has added to the records.
pub fn describe_import(gains: &Records, takes_settings: bool) -> String {
    match (gains.is_empty(), takes_settings) {
        (true, false) => tr!(file_results::import_nothing).to_owned(),
        (true, true) => tr!(file_results::import_settings).to_owned(),
        (false, false) => tr!(file_results::import_records, gains = gains.summary()),
        (false, true) => tr!(file_results::import_records_and_settings, gains = gains.summary()),
    }
}
