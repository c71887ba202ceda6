//! What the player is told about the data folder.

use std::path::Path;

use crate::save::Fault;
use crate::save::format::Loss;
use crate::text::printable;
use crate::words::tr;

pub fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

fn name_of(path: &Path) -> String {
    shown(Path::new(path.file_name().unwrap_or_default()))
}

pub fn unwritable(folder: &Path, fault: &Fault) -> String {
    tr!(autosave::unwritable, folder = shown(folder), fault = fault.to_string())
}

pub fn must_not_overwrite(path: &Path) -> String {
    tr!(autosave::waiting, path = shown(path))
}

pub fn second_window(number: usize) -> String {
    tr!(autosave::second_window, number)
}

/// For a file that could not be read, and has been renamed to `kept_as` if that was possible.
pub fn damaged(path: &Path, fault: &Fault, kept_as: Option<&Path>) -> String {
    let (name, cause) = (name_of(path), fault.to_string());
    match kept_as {
        Some(aside) => tr!(autosave::damaged_and_set_aside, name, cause, aside = shown(aside)),
        None => tr!(autosave::damaged, name, cause),
    }
}

pub fn lost(Loss { what, cause }: &Loss) -> String {
    tr!(autosave::lost, what, cause = cause.to_string())
}

pub fn found(games: usize) -> String {
    tr!(autosave::games_found, games)
}
