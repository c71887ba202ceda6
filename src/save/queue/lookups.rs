//! What a dialog shows of the disk or of a text, and asks for in each frame.

use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;

use super::{AmbiguousText, FileQueue};
use crate::save::import::{Imported, Symbols};
use crate::save::{Fault, import};

/// A file or a folder in a list. The order of the fields sorts folders first, and then by name.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct FolderEntry {
    pub is_file: bool,
    lower_name: String,
    pub path: PathBuf,
}

impl FileQueue {
    /// The sorted entries of a folder, without those whose names start with a dot, once they have been read.
    pub fn listing(&self, folder: &Path) -> Option<Rc<Result<Vec<FolderEntry>, Fault>>> {
        let folder = folder.to_owned();
        self.lookups.ask("listing", folder.clone(), move |_| Some(entries(&folder))).answer
    }

    /// Whether `path` is a folder, once that is known.
    pub fn is_folder(&self, path: &Path) -> Option<bool> {
        let path = path.to_owned();
        self.lookups.ask("kind of file", path.clone(), move |_| Some(path.is_dir())).answer.as_deref().copied()
    }

    /// What a text gives with two of its symbols as the peg and the empty hole, once it has been read so.
    pub fn reading(&self, ambiguous: &AmbiguousText, peg: usize, empty: usize) -> Option<Rc<Result<Imported, Fault>>> {
        let symbols = Symbols::new(&ambiguous.found[peg], &ambiguous.found[empty]);
        let text = Arc::clone(&ambiguous.text);
        let title = ambiguous.title.clone();
        let key = (text.as_ptr(), peg, empty);
        self.lookups.ask("symbols", key, move |_| Some(import::read_or_check(&text, &title, None, symbols))).answer
    }

    /// Withdraws the lookups that this frame has not asked for.
    pub fn end_frame(&mut self) {
        self.lookups.end_frame();
    }
}

fn entries(folder: &Path) -> Result<Vec<FolderEntry>, Fault> {
    let mut entries = Vec::new();
    for found in folder.read_dir()?.flatten() {
        let lower_name = found.file_name().to_string_lossy().to_lowercase();
        if !lower_name.starts_with('.') {
            entries.push(FolderEntry { is_file: !found.path().is_dir(), lower_name, path: found.path() });
        }
    }
    entries.sort_unstable();
    Ok(entries)
}
