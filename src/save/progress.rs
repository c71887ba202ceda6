//! The player's records as one file, to carry to another computer.

use std::path::Path;

use super::{Fault, FileError, format, import, read_text};
use crate::session::Records;

/// The text of a file with all that the player has earned.
pub fn export_text(records: &Records) -> Result<String, Fault> {
    let mut bytes = Vec::new();
    format::write_export(&mut bytes, &records.earned())?;
    String::from_utf8(bytes).map_err(Fault::content)
}

/// Reads the records of an export. Any pars in it are left out, since nothing in the file proves them.
pub fn read(path: &Path) -> Result<Records, FileError> {
    let (text, _) = read_text(path)?;
    let text = import::wrapped_save(&text).unwrap_or(text);
    format::read_records(&text).map(|records| records.earned()).map_err(|fault| FileError::opening(path, fault))
}

/// What an import has brought, in words. `gains` is what it has added to the records.
pub fn describe_import(gains: &Records) -> String {
    if gains.is_empty() {
        "Nothing in that file is new.".to_owned()
    } else {
        format!("Imported. New or better: {}.", gains.summary())
    }
}
