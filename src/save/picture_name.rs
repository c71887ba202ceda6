//! Tells when a file's name promises a kind of picture that Parlour does not write.

use std::fmt;
use std::path::{Path, PathBuf};

use crate::text::printable;
use crate::words::tr;

const ENDINGS: [&str; 11] = ["bmp", "eps", "gif", "jpeg", "jpg", "pdf", "png", "svg", "tif", "tiff", "webp"];

/// A name whose ending is that of another kind of picture.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct WrongEnding {
    pub what: &'static str,
    /// The same path with the right ending.
    pub right: PathBuf,
}

impl fmt::Display for WrongEnding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = printable(&self.right.file_name().unwrap_or_default().to_string_lossy());
        f.write_str(&tr!(file_faults::wrong_ending, format = self.what, name))
    }
}

/// Checks the name of a file that is to hold a diagram (`svg`) or a booklet (`html`). Any other `ending` passes.
pub fn check(path: &Path, ending: &str) -> Result<(), WrongEnding> {
    let what = match ending {
        "svg" => tr!(file_faults::diagram_format),
        "html" => tr!(file_faults::booklet_format),
        _ => return Ok(()),
    };
    let is_named_as = |other: &str| path.extension().is_some_and(|own| own.eq_ignore_ascii_case(other));
    if !is_named_as(ending) && ENDINGS.into_iter().any(is_named_as) {
        return Err(WrongEnding { what, right: path.with_extension(ending) });
    }
    Ok(())
}
