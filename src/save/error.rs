//! Why a file, or pasted text, could not be read or written.

use std::fmt::Display;
use std::io;
use std::path::{Path, PathBuf};

use crate::session::Document;
use crate::text::{printable, quoted};

/// Why a file was not opened or saved. Prints the file's name and the cause.
#[derive(Debug, thiserror::Error)]
#[error("cannot {verb} {}: {fault}", printable(&.path.to_string_lossy()))]
pub struct FileError {
    verb: &'static str,
    path: PathBuf,
    fault: Fault,
}

impl FileError {
    pub fn opening(path: &Path, fault: Fault) -> Self {
        Self { verb: "open", path: path.to_owned(), fault }
    }

    pub fn checking(path: &Path, fault: Fault) -> Self {
        Self { verb: "check", path: path.to_owned(), fault }
    }

    pub(super) fn saving(path: &Path, fault: Fault) -> Self {
        Self { verb: "save", path: path.to_owned(), fault }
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
    #[error("{}", describe(.0))]
    Io(#[from] io::Error),
    /// The file is over the limit of this many bytes.
    #[error("it is larger than the limit of {} MB", .0 >> 20)]
    TooLarge(u64),
    /// The save has this format version, which only a later release can read.
    #[error("it comes from a newer Parlour (format version {0}): update Parlour to open it")]
    Newer(u64),
    /// A file that the autosave names is not in the data folder.
    #[error("{} is missing", printable(.0))]
    Missing(String),
    /// A grid uses symbols other than `P` and `.`, so the player must say which is the peg and which the empty hole.
    #[error("line {line}: the symbols are {}, not just P and . (say which is the peg and which the empty hole)", list(.found))]
    Symbols {
        /// The number of the first line with another symbol.
        line: usize,
        /// The grid's symbols, the commonest first.
        found: Vec<String>,
    },
    /// A text that should hold one board holds several.
    #[error(
        "line {line}: a second board starts here, so the text holds two boards or more: keep just one or, if they are one \
         board, add a line \"lattice: square\" or \"lattice: triangular\""
    )]
    SeveralBoards { line: usize },
    /// The cause is any other, and is given in words.
    #[error("{0}")]
    Content(String),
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
        Self::at(format_args!("line {line}"), cause)
    }

    pub(super) fn wrong_game(found: &Document, wanted: &str) -> Self {
        Self::content(format_args!("it holds {}, not {wanted}", found.kind()))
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
