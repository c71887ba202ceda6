//! The list of Recently closed. It has a file of its own beside the autosave, so that a move does not write it again.

use std::io::{self, Write};

use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};

use super::document::{Body, read_body};
use super::envelope::{Enveloped, Kind, VERSION, check_envelope, kind_of};
use super::json;
use super::json::Capped;
use super::parts::{PartReader, Parts};
use super::save_state::SaveStateFile;
use super::storage::Storage;
use crate::save::Fault;
use crate::session::{CloseReason, Closed, ClosedContent, ClosedGames, GameId, Seat, Table};
use crate::text::printable;
use crate::words::{in_english, tr};

#[derive(Serialize, Deserialize)]
struct ClosedListFile {
    game: Kind,
    closed: Vec<ClosedFile>,
}

/// A closed game: its content, the part that holds it, or neither if an earlier release has only named its file.
#[derive(Serialize, Deserialize)]
pub(super) struct ClosedFile {
    reason: CloseReason,
    /// The index of the board that followed the game, by which format version 1 finds its place.
    #[serde(skip_serializing)]
    successor: Option<usize>,
    seats: Option<Capped<Seat, { Table::MAX_BOARDS }>>,
    #[serde(default, rename = "filing")]
    save_state: SaveStateFile,
    /// The files of the single boards of a table.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    board_files: Vec<SaveStateFile>,
    #[serde(default)]
    description: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    content: Option<Box<RawValue>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    part: Option<String>,
}

/// Writes the list, which only names the games that are in `parts`.
pub fn write_closed(out: &mut dyn Write, games: &ClosedGames, parts: &Parts) -> io::Result<()> {
    let closed = games.entries().iter().filter_map(|closed| ClosedFile::of(closed, parts).transpose());
    let file = ClosedListFile { game: Kind::Closed, closed: closed.collect::<io::Result<_>>()? };
    Ok(serde_json::to_writer(out, &Enveloped::new(VERSION, file))?)
}

/// The entries in the text of a list.
pub(super) fn parse_list(text: &str) -> Result<Vec<ClosedFile>, Fault> {
    check_envelope(text)?;
    Ok(json::parse::<ClosedListFile>(text)?.closed)
}

/// Restores the games that an autosave holds itself, and those of the list that it names.
pub(super) fn restore(
    mut files: Vec<ClosedFile>,
    list: Option<String>,
    table: &Table,
    reader: &mut PartReader,
) -> ClosedGames {
    let mut good_copies = 0;
    if let Some(name) = &list {
        let read = reader.read(name, parse_list);
        if let Some((listed, copies)) = reader.keep(tr!(autosave::part_closed_list), read) {
            files.extend(listed);
            good_copies = copies;
        }
    }
    let listed = files.len();
    let mut games = Vec::new();
    for file in files {
        let what = tr!(autosave::part_closed_game, description = file.description());
        let game = file.restore(table, reader);
        games.extend(reader.keep(&what, game));
    }
    if good_copies == 2 && games.len() == listed {
        reader.report.closed_list = list;
    }
    ClosedGames::of(games)
}

impl ClosedFile {
    /// The entry for a closed game. There is none for a game that `parts` leaves out.
    fn of(closed: &Closed, parts: &Parts) -> io::Result<Option<Self>> {
        let save_state = SaveStateFile::of(closed.save_state.as_ref());
        let (content, part) = match (&closed.game, parts.get(&closed.id)) {
            _ if closed.is_only_in_players_file() => (None, None),
            (_, Some(None)) => return Ok(None),
            (_, Some(Some(part))) => (None, Some(part.clone())),
            (ClosedContent::Stored { path, .. }, None) => {
                (None, path.file_name().map(|name| name.to_string_lossy().into_owned()))
            }
            (ClosedContent::Loaded(document), None) => {
                (Some(to_raw_value(&Body::of(document, Storage::Autosave))?), None)
            }
        };
        Ok(Some(Self {
            reason: closed.reason,
            successor: None,
            seats: Some(closed.seats.iter().copied().collect()),
            save_state,
            board_files: closed.board_save_states.iter().map(|state| SaveStateFile::of(state.as_ref())).collect(),
            description: in_english(|| closed.game.to_string()),
            content,
            part,
        }))
    }

    fn description(&self) -> String {
        const LONGEST: usize = 80;
        printable(&self.description.chars().take(LONGEST).collect::<String>())
    }

    fn restore(self, table: &Table, reader: &PartReader) -> Result<Closed, Fault> {
        let description = self.description();
        let save_state = self.save_state.restore(None);
        let game = match (self.content, self.part, &save_state) {
            (Some(content), ..) => {
                ClosedContent::Loaded(read_body(kind_of(content.get())?, content.get(), reader.storage)?)
            }
            (None, Some(name), _) => {
                let path = reader.path(&name)?;
                // The part is read only when the game is taken back, since a hundred large ones would hold up the start.
                if !path.exists() {
                    return Err(Fault::Missing(name));
                }
                ClosedContent::Stored { path, description }
            }
            (None, None, Some(save_state)) => ClosedContent::Stored { path: save_state.link.path.clone(), description },
            (None, None, None) => return Err(Fault::content(tr!(file_faults::no_content))),
        };
        let seats = match self.seats {
            Some(seats) => seats.0,
            None => Vec::from_iter(self.successor.and_then(|index| table.seats().get(index)).copied()),
        };
        let board_save_states = self.board_files.into_iter().map(|file| file.restore(None)).collect();
        Ok(Closed { id: GameId::fresh(), game, reason: self.reason, seats, save_state, board_save_states })
    }
}
