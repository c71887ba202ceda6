//! The names of files, and the words that say whether a game is saved in one.

use std::path::Path;

use super::kind::SAVE_ENDING;
use crate::session::{Document, SaveState, SaveTarget, Session, Snapshot};
use crate::text::printable;
use crate::words::tr;

/// The last part of a path, made safe to show.
pub fn file_name(path: &Path) -> String {
    printable(&path.file_name().unwrap_or(path.as_os_str()).to_string_lossy())
}

/// Says whether a game is in a file, first in a few words and then in full.
pub fn file_state(session: &Session, is_autosaved: bool) -> (String, String) {
    let target = session.save_target();
    if target == Some(SaveTarget::Draft) {
        return (tr!(menu_bar::drawing).to_owned(), tr!(menu_bar::drawing_tip).to_owned());
    }
    let Some(SaveState { link, unchanged }) = target.and_then(|target| target.save_state(session)) else {
        let (state, detail) = if is_autosaved {
            (tr!(menu_bar::autosaved), tr!(menu_bar::autosaved_tip))
        } else {
            (tr!(menu_bar::not_saved), tr!(menu_bar::not_saved_tip))
        };
        let detail = if target.is_none() { detail.to_owned() } else { [detail, tr!(menu_bar::no_file_tip)].join(" ") };
        return (state.to_owned(), detail);
    };
    let file = file_name(&link.path);
    let state = if unchanged { tr!(menu_bar::saved_in, file) } else { tr!(menu_bar::unsaved_changes, file) };
    let path = printable(&link.path.to_string_lossy());
    let detail = match target {
        Some(SaveTarget::Coop) => tr!(menu_bar::list_file_tip, path),
        Some(SaveTarget::Battle) => tr!(menu_bar::battle_file_tip, path),
        Some(SaveTarget::Board | SaveTarget::Draft) | None => tr!(menu_bar::board_file_tip, path),
        Some(SaveTarget::Table) => tr!(menu_bar::table_file_tip, path),
    };
    (state, detail)
}

/// Turns a title into a file's name without its extension: words in lower case, joined by hyphens.
pub fn file_stem(title: &str) -> String {
    let words: Vec<&str> = title.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    if words.is_empty() { "board".to_owned() } else { words.join("-").to_lowercase() }
}

/// The file name to offer for a save: that of the game's own file, or else one made from its kind or title.
pub fn suggested_name(snapshot: &Snapshot) -> String {
    let title = match &snapshot.document {
        Document::Coop(_) => tr!(file_dialogs::coop_file_name).to_owned(),
        Document::Battle(battle) if battle.expedition().is_some() => tr!(file_dialogs::expedition_file_name).to_owned(),
        Document::Battle(_) => tr!(file_dialogs::battle_file_name).to_owned(),
        Document::Table(_) => tr!(file_dialogs::table_file_name).to_owned(),
        Document::Set(set) => set.name.to_string(),
        Document::Peg(board) => board.shown_title(),
    };
    snapshot.file.as_ref().map_or(format!("{}.{SAVE_ENDING}", file_stem(&title)), |link| file_name(&link.path))
}
