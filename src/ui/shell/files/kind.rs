//! The kinds of file that the window writes, and their endings.

use std::path::{Path, PathBuf};

use crate::words::tr;

/// The ending of a new save, by which the desktop knows to open it with Parlour.
pub const SAVE_ENDING: &str = "parlour";

/// The files that a dialog for saving lists.
pub struct FileKind {
    pub name: String,
    /// The ending that is added to a name that has none of this kind's.
    usual_ending: &'static str,
    other_ending: Option<&'static str>,
}

impl FileKind {
    pub fn save() -> Self {
        Self { name: tr!(file_dialogs::kind_saves).to_owned(), usual_ending: SAVE_ENDING, other_ending: Some("json") }
    }

    pub fn export(ending: &'static str) -> Self {
        if ending == SAVE_ENDING {
            return Self::save();
        }
        Self {
            name: tr!(file_dialogs::kind_by_ending, ending = ending.to_uppercase()),
            usual_ending: ending,
            other_ending: None,
        }
    }

    /// The endings, without their dots. The usual one is first.
    pub fn endings(&self) -> Vec<&'static str> {
        [self.usual_ending].into_iter().chain(self.other_ending).collect()
    }

    /// Adds the usual ending to `path`, unless it has one of this kind's.
    pub fn complete(&self, path: &Path) -> PathBuf {
        let has_ending = |ending: &&str| path.extension().is_some_and(|own| own.eq_ignore_ascii_case(ending));
        if self.endings().iter().any(has_ending) {
            path.to_owned()
        } else {
            path.with_added_extension(self.usual_ending)
        }
    }
}
