//! Why a file, or pasted text, could not be read or written.

use std::fmt::{self, Display};
use std::io;
use std::path::{Path, PathBuf};

use crate::text::{printable, quoted};
use crate::words::tr;

/// Why a file was not opened or saved. Prints the file's name and the cause.
#[derive(Debug, thiserror::Error)]
pub struct FileError {
    attempt: Attempt,
    path: PathBuf,
    fault: Fault,
}

#[derive(Clone, Copy, Debug)]
enum Attempt {
    Open,
    Check,
    Save,
}

impl Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (path, cause) = (printable(&self.path.to_string_lossy()), self.fault.to_string());
        f.write_str(&match self.attempt {
            Attempt::Open => tr!(file_faults::cannot_open, path, cause),
            Attempt::Check => tr!(file_faults::cannot_check, path, cause),
            Attempt::Save => tr!(file_faults::cannot_save, path, cause),
        })
    }
}

impl FileError {
    pub fn opening(path: &Path, fault: Fault) -> Self {
        Self { attempt: Attempt::Open, path: path.to_owned(), fault }
    }

    pub fn checking(path: &Path, fault: Fault) -> Self {
        Self { attempt: Attempt::Check, path: path.to_owned(), fault }
    }

    pub(super) fn saving(path: &Path, fault: Fault) -> Self {
        Self { attempt: Attempt::Save, path: path.to_owned(), fault }
    }

    /// The cause of the error, without the file's name.
    pub fn fault(&self) -> &Fault {
        &self.fault
    }
}

/// What is wrong with a file, or with pasted text.
#[derive(Debug, thiserror::Error)]
pub enum Fault {
    /// The operating system reported an error.
    Io(#[from] io::Error),
    /// The file is over the limit of this many bytes.
    TooLarge(u64),
    /// The save has this format version, which only a later release can read.
    Newer(u64),
    /// A file that the autosave names is not in the data folder.
    Missing(String),
    /// A grid uses symbols other than `P` and `.`, so the player must say which is the peg and which the empty hole.
    Symbols {
        /// The number of the first line with another symbol.
        line: usize,
        /// The grid's symbols, the commonest first.
        found: Vec<String>,
    },
    /// A text that should hold one board holds several.
    SeveralBoards { line: usize },
    /// The cause is any other, and is given in words.
    Content(String),
}

impl Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Io(error) => describe(error),
            Self::TooLarge(bytes) => tr!(file_faults::too_large, megabytes = bytes >> 20),
            Self::Newer(version) => tr!(file_faults::newer_format, version = version.to_string()),
            Self::Missing(name) => tr!(file_faults::part_missing, name = printable(name)),
            Self::Symbols { line, found } => {
                tr!(file_faults::other_symbols, line = line.to_string(), symbols = list(found))
            }
            Self::SeveralBoards { line } => tr!(file_faults::several_boards, line = line.to_string()),
            Self::Content(words) => words.clone(),
        })
    }
}

impl Fault {
    /// A fault in words. They may quote the file, so they are cut short and made safe to print.
    pub(super) fn content(cause: impl Display) -> Self {
        const LONGEST: usize = 300;
        Self::Content(printable(&cause.to_string().chars().take(LONGEST).collect::<String>()))
    }

    pub(super) fn at(place: impl Display, cause: impl Display) -> Self {
        Self::content(format_args!("{place}: {cause}"))
    }

    pub(super) fn on_line(line: usize, cause: impl Display) -> Self {
        Self::content(tr!(file_faults::on_line, line = line.to_string(), cause = cause.to_string()))
    }
}

fn list(symbols: &[String]) -> String {
    symbols.iter().map(|symbol| quoted(symbol)).collect::<Vec<_>>().join(" ")
}

/// The operating system's message as a clause: with no capital, and without its error number.
fn describe(error: &io::Error) -> String {
    let words = error.to_string();
    let words = words.split(" (os error").next().unwrap_or_default();
    let (first, rest) = words.split_at_checked(1).unwrap_or(("", words));
    printable(&(first.to_lowercase() + rest))
}
