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
    pub(crate) fn opening(path: &Path, fault: Fault) -> Self {
        Self { verb: "open", path: path.to_owned(), fault }
    }

    pub(super) fn saving(path: &Path, fault: Fault) -> Self {
        Self { verb: "save", path: path.to_owned(), fault }
    }

    /// The cause alone.
    #[doc(hidden)]
    pub fn fault(&self) -> &Fault {
        &self.fault
    }
}

/// What is wrong with a file, or with pasted text.
#[derive(Debug, thiserror::Error)]
pub enum Fault {
    /// The system refused.
    #[error("{}", describe(.0))]
    Io(#[from] io::Error),
    /// It is over this many bytes.
    #[error("it is larger than the limit of {} MB", .0 >> 20)]
    TooLarge(u64),
    /// It has this format version.
    #[error("it comes from a newer Parlour (format version {0}): update Parlour to open it")]
    Newer(u64),
    /// A grid has these symbols, the commonest first, and which is which must not be guessed.
    #[error("line {line}: the symbols are {}, not just P and . (say which is the peg and which the empty hole)", list(.found))]
    Symbols {
        /// The first line with another symbol.
        line: usize,
        /// The grid's symbols.
        found: Vec<String>,
    },
    /// Any other cause, in words.
    #[error("{0}")]
    Content(String),
}

impl Fault {
    /// A cause may quote the file, so it is made safe to print.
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

/// The system's words, without its error number.
fn describe(error: &io::Error) -> String {
    let words = error.to_string();
    let words = words.split(" (os error").next().unwrap_or_default();
    let (first, rest) = words.split_at_checked(1).unwrap_or(("", words));
    printable(&(first.to_lowercase() + rest))
}
