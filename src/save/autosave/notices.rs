//! What the player is told about the data folder.

use std::path::Path;

use crate::save::Fault;
use crate::save::format::Loss;
use crate::text::printable;
use crate::words::counted;

pub fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

fn name_of(path: &Path) -> String {
    shown(Path::new(path.file_name().unwrap_or_default()))
}

pub fn unwritable(folder: &Path, fault: &Fault) -> String {
    format!("Autosave cannot write to {}: {fault}. You can play on, and keep games with File > Save.", shown(folder))
}

pub fn must_not_overwrite(path: &Path) -> String {
    format!("Autosave is waiting, so as not to overwrite {}. Keep games with File > Save.", shown(path))
}

pub fn second_window(number: usize) -> String {
    format!(
        "Another Parlour is running, so this is window {number}. It has an autosave of its own, \
         and its games are offered at the next start."
    )
}

/// For a file that could not be read, and has been renamed to `kept_as` if that was possible.
pub fn damaged(path: &Path, fault: &Fault, kept_as: Option<&Path>) -> String {
    let fate = kept_as.map_or("It stays where it is".to_owned(), |aside| format!("It is kept as {}", shown(aside)));
    format!("{} could not be read: {fault}. {fate}.", name_of(path))
}

pub fn lost(Loss { what, cause }: &Loss) -> String {
    format!("The autosave has lost {what}: {cause}.")
}

pub fn found(games: usize) -> String {
    format!(
        "File > Recently closed has {} that turned up in the data folder, perhaps from another computer or a backup.",
        counted(games, "game")
    )
}
