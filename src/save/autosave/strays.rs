//! Takes in the files of the data folder that the autosave does not name.
//!
//! They come from a window that has closed, from another computer that shares the folder, from a backup that was copied
//! over it, or from a crash. Each is read as a session and adopted, which puts its unknown games in Recently closed.
//!
//! Such a file is removed only if Parlour named it, all of it could be taken over, and the session has been written
//! since. Any other stays, and the autosave remembers it so that its games are offered only once.

use std::cmp::Reverse;
use std::fs;
use std::path::{Path, PathBuf};

use super::notices;
use super::slot::{Claim, Slot, names_in, slot_of};
use super::store::Writer;
use crate::save::disk::fingerprint;
use crate::save::{Fault, copies, format};
use crate::session::{Closed, ClosedContent, Fingerprint, GameId, Session, SessionAction, SessionEvent};
use crate::words::tr;

/// What has come of taking in the stray files.
#[derive(Default)]
pub struct Adoption {
    /// The games that were open in other windows, as entries of Recently closed.
    pub of_other_windows: Vec<GameId>,
    /// The number of games that were found among this window's own files.
    pub found: usize,
    pub notices: Vec<String>,
    /// Whether the session has changed, and could not be written.
    pub is_unwritten: bool,
    /// The files that are safe to remove once the session is written.
    spent: Vec<PathBuf>,
    /// The files that stay.
    offered: Vec<Fingerprint>,
}

/// Adopts the stray files of the writer's slot, and all the files of later slots that no window is using.
pub fn adopt_strays(session: &mut Session, writer: &mut Writer) -> Adoption {
    let own = writer.slot.clone();
    let names = names_in(&own.folder);
    let names_of = |slot: &Slot| -> Vec<&String> {
        names.iter().filter(|name| slot_of(name) == Some(slot.number) && !slot.has_set_aside(name)).collect()
    };
    let mut adoption = Adoption::default();

    let in_use = writer.files_in_use(session);
    let mut strays = names_of(&own);
    strays.retain(|name| !own.is_autosave(&own.folder.join(name)) && !in_use.contains(&copies::original_of(name)));
    let known: Vec<GameId> = session.closed().entries().iter().map(|closed| closed.id).collect();
    adoption.take_in_all(&own, strays, session, &writer.offered);
    adoption.found = session.closed().entries().iter().filter(|closed| !known.contains(&closed.id)).count();

    let mut claims: Vec<Claim> = Vec::new();
    for slot in Slot::all_after(&own.folder, own.number).filter(|slot| !names_of(slot).is_empty()) {
        if let Ok(Some(claim)) = slot.claim() {
            claims.push(claim);
            adoption.take_in_all(&slot, names_of(&slot), session, &writer.offered);
        }
    }

    if !adoption.spent.is_empty() || adoption.offered != writer.offered {
        writer.offered.clone_from(&adoption.offered);
        adoption.is_unwritten = writer.write(session).is_err();
    }
    if !adoption.is_unwritten {
        for path in &adoption.spent {
            fs::remove_file(path).ok();
        }
    }
    adoption
}

impl Adoption {
    fn take_in_all(&mut self, slot: &Slot, mut names: Vec<&String>, session: &mut Session, offered: &[Fingerprint]) {
        // An autosave knows the seats and files of its parts, so it goes before them. Among the rest, a larger file is
        // likely to have a later state of a game, which makes the earlier ones known.
        names.sort_by_cached_key(|&name| {
            let size = fs::metadata(slot.folder.join(name)).map_or(0, |metadata| metadata.len());
            (name.contains(".game-") || name.contains(".closed-"), Reverse(size), name)
        });
        for name in names {
            let path = slot.folder.join(name);
            let Ok(bytes) = copies::read_bytes(&path) else { continue };
            let is_whole = if offered.contains(&fingerprint(&bytes)) {
                false
            } else {
                match self.take_in(slot, &path, &bytes, session) {
                    Ok(is_whole) => is_whole,
                    // A later release will find this file in its turn.
                    Err(Fault::Newer(_)) => continue,
                    Err(fault) => {
                        self.notices.push(notices::damaged(&path, &fault, None));
                        false
                    }
                }
            };
            if is_whole && slot.has_named(name) {
                self.spent.push(path);
            } else {
                self.offered.push(fingerprint(&bytes));
            }
        }
    }

    /// Adopts one file, and says whether the session now has all that it holds.
    fn take_in(&mut self, slot: &Slot, path: &Path, bytes: &[u8], session: &mut Session) -> Result<bool, Fault> {
        let (mut other, report) = format::read_as_session(&copies::checked_text(bytes)?, &slot.folder)?;
        // A closed game that the file only names is in the player's file, or in a part that is taken in by itself.
        let is_only_named = |closed: &&Closed| matches!(closed.game, ClosedContent::Stored { .. });
        let only_named = other.closed().entries().iter().filter(is_only_named).map(|closed| closed.id).collect();
        other.apply(SessionAction::Discard(only_named)).ok();
        let has_room_for_match = session.has_room_for_match_of(&other);
        let events = session.apply(SessionAction::Adopt(Box::new(other))).unwrap_or_default();
        if slot.is_autosave(path) {
            self.of_other_windows.extend(events.into_iter().filter_map(|event| match event {
                SessionEvent::Closed(entry) => Some(entry),
                _ => None,
            }));
        }
        if *path == slot.autosave() {
            self.notices
                .extend(report.lost.iter().map(|loss| tr!(autosave::lost_by_other_window, loss = notices::lost(loss))));
        }
        Ok(has_room_for_match && report.lost.iter().all(|loss| matches!(loss.cause, Fault::Missing(_))))
    }
}
