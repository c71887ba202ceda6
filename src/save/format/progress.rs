//! Records as a file: a part of them in the data folder, or all of them in an export.

use std::io::{self, Write};

use serde::{Deserialize, Serialize};

use super::envelope::{Enveloped, Kind, VERSION, check_envelope};
use super::json;
use crate::save::Fault;
use crate::session::{Records, Settings};
use crate::words::tr;

#[derive(Serialize, Deserialize)]
struct ProgressFile<R> {
    game: Kind,
    records: R,
    #[serde(skip_deserializing, skip_serializing_if = "Option::is_none")]
    settings: Option<Settings>,
}

fn file_of<'a>(records: &'a Records, settings: Option<&Settings>) -> Enveloped<ProgressFile<&'a Records>> {
    Enveloped::new(
        VERSION,
        ProgressFile { game: Kind::Progress, records, settings: settings.map(Settings::preferences) },
    )
}

/// Writes records with no spacing, for the data folder.
pub fn write_records(out: &mut dyn Write, records: &Records, settings: Option<&Settings>) -> io::Result<()> {
    Ok(serde_json::to_writer(out, &file_of(records, settings))?)
}

/// Writes records laid out for people to read, for an export.
pub fn write_export(out: &mut dyn Write, records: &Records, settings: Option<&Settings>) -> io::Result<()> {
    serde_json::to_writer_pretty(&mut *out, &file_of(records, settings))?;
    writeln!(out)
}

/// Reads a file of records, or those that an autosave of an earlier release holds.
pub fn read_records(text: &str) -> Result<Records, Fault> {
    match check_envelope(text)? {
        Kind::Progress => records_in(text),
        Kind::Autosave => {
            records_of_autosave(text)?.ok_or_else(|| Fault::content(tr!(file_faults::autosave_not_progress)))
        }
        Kind::Coop | Kind::Battle | Kind::Peg | Kind::Table | Kind::Set | Kind::Closed => {
            Err(Fault::content(tr!(file_faults::game_not_progress)))
        }
    }
}

fn records_in(text: &str) -> Result<Records, Fault> {
    let records = json::parse::<ProgressFile<Records>>(text)?.records;
    match records.fault() {
        Some(fault) => Err(Fault::content(fault)),
        None => Ok(records),
    }
}

/// The records that an autosave holds, as those of format versions 1 and 2 do.
pub fn records_of_autosave(text: &str) -> Result<Option<Records>, Fault> {
    #[derive(Deserialize)]
    struct OldAutosave {
        records: Option<Records>,
    }
    check_envelope(text)?;
    let mut records = json::parse::<OldAutosave>(text)?.records;
    if let Some(records) = &mut records {
        records.assign_old_tallies();
    }
    Ok(records)
}

/// The settings that an autosave or a file of records holds, if it has any.
pub fn settings_in(text: &str) -> Result<Option<Settings>, Fault> {
    #[derive(Deserialize)]
    struct WithSettings {
        settings: Option<Settings>,
    }
    if !text.contains("\"settings\"") {
        return Ok(None);
    }
    json::parse::<WithSettings>(text).map(|file| file.settings)
}
