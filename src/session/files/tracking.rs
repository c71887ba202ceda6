//! Keeps each game's idea of its file up to date.

use std::path::{Path, PathBuf};

use crate::session::{FileLink, RECENT_FILES, Session, Written};

impl Session {
    /// The files that the open and the closed games were read from or saved to.
    pub fn linked_files(&self) -> Vec<PathBuf> {
        let boards = self.table.boards().iter().chain(&self.puzzle).map(|board| board.save_state());
        let closed =
            self.closed.entries().iter().flat_map(|closed| closed.board_save_states.iter().chain([&closed.save_state]));
        let states = boards.chain([self.coop.save_state(), self.battle.save_state()]).chain(closed.map(Option::as_ref));
        states
            .flatten()
            .map(|save_state| &save_state.link)
            .chain(&self.table.link)
            .map(|link| link.path.clone())
            .collect()
    }

    /// Notes a finished save, so that each game knows whether its file still holds it.
    pub(in crate::session) fn note_write(&mut self, link: &FileLink, written: &Written) {
        self.coop.note_write(link, written);
        self.battle.note_write(link, written);
        self.table.note_write(link, written);
        if let Some(board) = &mut self.puzzle {
            board.note_write(link, written);
        }
        self.closed.note_write(link);
        self.note_file(&link.path);
    }

    /// Puts a file at the head of the recent ones.
    pub(in crate::session) fn note_file(&mut self, path: &Path) {
        self.recent_files.retain(|recent| recent != path);
        self.recent_files.insert(0, path.to_owned());
        self.recent_files.truncate(RECENT_FILES);
    }
}
