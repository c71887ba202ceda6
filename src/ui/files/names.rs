//! Files in words.

use std::path::Path;

use crate::session::{Document, SaveTarget, Session, Snapshot};
use crate::text::printable;

pub fn file_name(path: &Path) -> String {
    printable(&path.file_name().unwrap_or(path.as_os_str()).to_string_lossy())
}

/// Whether a game is in a file, in a few words and in full.
pub fn file_state(target: SaveTarget, session: &Session) -> (String, String) {
    let Some((file, saved)) = target.file(session) else {
        let detail = "The autosave brings it back at the next start. File > Save makes a file of it.";
        return ("Not saved to a file".to_owned(), detail.to_owned());
    };
    let state = if saved { "Saved in" } else { "Unsaved changes to" };
    (format!("{state} {}", file_name(file)), printable(&file.to_string_lossy()))
}

pub fn suggested_name(snapshot: &Snapshot) -> String {
    let stem = match &snapshot.document {
        Document::Coop(_) => "my-coop".to_owned(),
        Document::Battle(_) => "my-battle".to_owned(),
        Document::Table(_) => "my-table".to_owned(),
        Document::Peg(board) => {
            let words: Vec<&str> =
                board.title.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
            format!("my-{}", words.join("-").to_lowercase().trim_start_matches("my-"))
        }
    };
    snapshot.file.as_deref().map_or(format!("{stem}.json"), file_name)
}
