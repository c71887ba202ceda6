//! What every file starts with: the format's name, its version and the kind of game.

use serde::{Deserialize, Serialize};

use super::json;
use crate::save::Fault;
use crate::words::tr;

const FORMAT: &str = "parlour";
/// The newest version that is read. Every earlier one is read too.
pub const VERSION: u64 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Kind {
    Coop,
    Battle,
    Peg,
    Table,
    /// Deleted problems, as Recently closed keeps them.
    Set,
    Autosave,
    /// The list of Recently closed, as a part of the autosave.
    Closed,
    /// Records, in the data folder or exported from it.
    Progress,
}

#[derive(Serialize)]
pub(super) struct Enveloped<T> {
    format: &'static str,
    version: u64,
    #[serde(flatten)]
    body: T,
}

impl<T> Enveloped<T> {
    /// `version` is the lowest that holds the body, so that an older release opens all that it can.
    pub fn new(version: u64, body: T) -> Self {
        Self { format: FORMAT, version, body }
    }
}

pub(super) fn kind_of(text: &str) -> Result<Kind, Fault> {
    #[derive(Deserialize)]
    struct Tagged {
        game: Kind,
    }
    json::parse::<Tagged>(text).map(|tagged| tagged.game)
}

pub(super) fn check_envelope(text: &str) -> Result<Kind, Fault> {
    check_up_to(VERSION, text)
}

/// The version is read first and alone: a newer file may differ in everything else.
fn check_up_to(newest: u64, text: &str) -> Result<Kind, Fault> {
    #[derive(Deserialize)]
    struct Envelope {
        format: Option<String>,
        version: Option<u64>,
    }
    json::check_depth(text)?;
    let envelope = if text.trim_start().starts_with('[') { None } else { Some(json::parse::<Envelope>(text)?) };
    match envelope.filter(|envelope| envelope.format.as_deref() == Some(FORMAT)).map(|envelope| envelope.version) {
        None => Err(Fault::content(tr!(file_faults::other_json, key = "format", value = FORMAT))),
        Some(None | Some(0)) => Err(Fault::content(tr!(file_faults::no_version))),
        Some(Some(version)) if version > newest => Err(Fault::Newer(version)),
        Some(Some(_)) => kind_of(text),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_later_release_reads_every_version_up_to_its_own() {
        let file = |version| format!(r#"{{"format": "parlour", "version": {version}, "game": "coop"}}"#);
        for version in 1..=3 {
            assert_eq!(check_up_to(3, &file(version)).unwrap(), Kind::Coop);
        }
        assert!(matches!(check_up_to(3, &file(4)), Err(Fault::Newer(4))));
    }
}
