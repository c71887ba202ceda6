//! Saves, imports and the autosave: good files, files as people keep them, and bad ones.

mod actions;
mod autosave;
mod checker;
mod credit;
mod data_folder;
mod disk;
mod expedition;
mod imports;
mod missions;
mod printed_games;
mod problems;
mod records;
mod saves;
mod session;
mod sets;
mod shared_folder;
mod studies;
mod training;
mod variations;
mod version_2;
mod version_3;
mod version_4;

use parlour::save;
use parlour::session::Document;

fn text_of(document: &Document) -> String {
    let mut bytes = Vec::new();
    save::format::write(&mut bytes, document).unwrap();
    String::from_utf8(bytes).unwrap()
}

fn game_in(text: impl AsRef<[u8]>) -> parlour::peg::PegSolitaire {
    match save::parse(text.as_ref(), None).unwrap() {
        Document::Peg(board) => board.game.clone(),
        other => panic!("not a peg game: {other}"),
    }
}

fn refusal(text: impl AsRef<[u8]>) -> String {
    save::parse(text.as_ref(), None).unwrap_err().to_string()
}

/// A data folder with both copies of each file of a fixture's folder.
fn data_folder_from(name: &str) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    for file in std::fs::read_dir(crate::common::fixture(name)).unwrap().map(Result::unwrap) {
        let copy = folder.path().join(file.file_name());
        std::fs::copy(file.path(), copy.with_extension("copy.json")).unwrap();
        std::fs::copy(file.path(), copy).unwrap();
    }
    folder
}
