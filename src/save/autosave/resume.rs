//! Finds the last session at a start, and whatever other copies of the program have left.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::{fs, io};

use super::notices;
use super::parts::PartWriter;
use super::records::{RecordWriter, StoredRecords};
use super::slot::{Claim, SLOTS, Slot};
use super::store::{ClosedList, Store, Writer};
use super::strays::adopt_strays;
use crate::save::Fault;
use crate::save::copies::Damage;
use crate::save::format::Report;
use crate::session::{Fingerprint, GameId, Records, Session, SessionAction};
use crate::words::tr;

/// The user's data folder for Parlour.
pub fn default_folder() -> Option<PathBuf> {
    directories::ProjectDirs::from("", "", "Parlour").map(|folders| folders.data_local_dir().to_owned())
}

/// What a start found.
pub struct Resumed {
    pub session: Session,
    /// The way to keep the session, or what to wait for where nothing can be written safely.
    pub store: Result<Store, Waiting>,
    /// Whether the data folder holds the session as it is.
    pub is_on_disk: bool,
    /// What the player should be told.
    pub notices: Vec<String>,
    /// The games that were open in other windows, as entries of Recently closed.
    pub adopted: Vec<GameId>,
    /// The fingerprint of the autosave that the session came from.
    source: Option<Fingerprint>,
    /// Whether the folder had games that the autosave did not.
    has_found_games: bool,
}

/// A data folder that cannot be used yet.
#[derive(Clone, Debug)]
pub struct Waiting {
    /// Why the folder cannot be used, in words for the player.
    pub reason: String,
    folder: PathBuf,
    /// The fingerprint of the autosave that the running session came from.
    source: Option<Fingerprint>,
}

/// A data folder that can be used at last.
pub struct Recovered {
    pub store: Store,
    /// Takes over what the folder holds and the running session lacks. It must be applied before the first write.
    pub take_over: SessionAction,
    pub notices: Vec<String>,
}

/// What one slot holds.
struct Found {
    /// The session and its autosave's fingerprint, if any copy of the autosave could be read.
    session: Option<(Session, Fingerprint)>,
    has_both_copies: bool,
    report: Report,
}

fn read_slot(slot: &Slot) -> Found {
    let reading = slot.read();
    let has_both_copies = reading.good_copies == 2;
    let Some((autosave, fingerprint)) = reading.found else {
        return Found {
            session: None,
            has_both_copies,
            report: Report { damaged: reading.damaged, ..Report::default() },
        };
    };
    let (session, mut report) = autosave.restore(&slot.folder);
    report.damaged.extend(reading.damaged);
    Found { session: Some((session, fingerprint)), has_both_copies, report }
}

fn claim_a_slot(folder: &Path) -> io::Result<(Slot, Claim)> {
    fs::create_dir_all(folder)?;
    for slot in Slot::all_after(folder, 0) {
        if let Some(claim) = slot.claim()? {
            return Ok((slot, claim));
        }
    }
    Err(io::Error::other(tr!(autosave::folder_in_use, copies = SLOTS)))
}

/// Claims a slot in `folder`, and brings back all of its games and the records that can be read.
pub fn resume(folder: &Path) -> Resumed {
    let (slot, mut claim) = match claim_a_slot(folder) {
        Ok((slot, claim)) => (slot, Ok(claim)),
        Err(error) => (Slot::new(folder, 1), Err(notices::unwritable(folder, &error.into()))),
    };
    let Found { session, has_both_copies, report } = read_slot(&slot);
    let stored = StoredRecords::read(folder);
    let source = session.as_ref().map(|&(_, fingerprint)| fingerprint);

    let mut sentences = Vec::new();
    if let Some(blocked) = set_aside(&slot, &report, claim.is_ok(), &mut sentences) {
        claim = claim.and(Err(notices::must_not_overwrite(&blocked)));
    }
    for Damage { path, fault } in &stored.damaged {
        // Nothing overwrites a file of records, so one that a later try or a later release may read can stay.
        let may_move = claim.is_ok() && !matches!(fault, Fault::Io(_) | Fault::Newer(_));
        let kept_as = if may_move { slot.move_aside(path).ok() } else { None };
        sentences.push(notices::damaged(path, fault, kept_as.as_deref()));
    }
    let mut notices = Vec::new();
    if slot.number > 1 {
        notices.push(notices::second_window(slot.number));
    }
    if !sentences.is_empty() {
        let has_lost_autosave = source.is_none() && !report.damaged.is_empty();
        sentences.push(outcome(has_lost_autosave, stored.has_loss, !report.lost.is_empty()).to_owned());
        notices.push(sentences.join(" "));
    }

    let mut session = session.map(|(session, _)| session).unwrap_or_default();
    session.apply(SessionAction::MergeRecords(Box::new(stored.records.clone()))).ok();
    if let Some(settings) = &stored.settings {
        session.apply(SessionAction::ImportSettings(Box::new(settings.clone()))).ok();
    }
    let claim = match claim {
        Ok(claim) => claim,
        Err(reason) => {
            let store = Err(Waiting { reason, folder: folder.to_owned(), source });
            return Resumed {
                session,
                store,
                is_on_disk: false,
                notices,
                adopted: Vec::new(),
                source,
                has_found_games: false,
            };
        }
    };
    let records = RecordWriter::new(folder, stored);
    let is_in_good_order = (has_both_copies || source.is_none())
        && report.damaged.is_empty()
        && report.lost.is_empty()
        && records.is_up_to_date(&session.records().share());
    let closed_list =
        report.closed_list.map(|name| ClosedList { name, games: session.closed().clone(), parts: Vec::new() });
    let parts = PartWriter::after(&report.parts);
    slot.remove_half_written();
    let mut writer = Writer {
        slot,
        _claim: claim,
        own_autosaves: Vec::from_iter(source),
        own_files: HashSet::new(),
        offered: report.offered,
        parts,
        closed_list,
        records,
        fresh_starts: 0,
    };
    if is_in_good_order {
        writer.own_files = writer.files_in_use(&session);
    }
    // Whatever has only one copy, or is in an earlier format, is written anew before the player can add to it.
    let is_written = is_in_good_order || writer.write(&session).is_ok();
    let adoption = adopt_strays(&mut session, &mut writer);
    notices.extend(adoption.notices);
    notices.extend((adoption.found > 0).then(|| notices::found(adoption.found)));
    Resumed {
        has_found_games: adoption.found > 0 || !adoption.of_other_windows.is_empty(),
        is_on_disk: is_written && !adoption.is_unwritten,
        adopted: adoption.of_other_windows,
        store: Ok(Store::new(writer)),
        session,
        notices,
        source,
    }
}

/// The last sentence of a notice about damage, which says what it has cost.
fn outcome(has_lost_autosave: bool, has_lost_records: bool, has_lost_games: bool) -> &'static str {
    match (has_lost_autosave, has_lost_records, has_lost_games) {
        (true, true, _) => tr!(autosave::cost_games_and_records),
        (true, false, _) => tr!(autosave::cost_games),
        (false, true, _) => tr!(autosave::cost_records),
        (false, false, true) => tr!(autosave::cost_some_games),
        (false, false, false) => tr!(autosave::cost_nothing),
    }
}

/// Keeps what could not be read out of the way of the next write, if `may_write`, and adds a sentence for each loss and
/// each such file. Returns an autosave that is still in the way.
fn set_aside(slot: &Slot, report: &Report, may_write: bool, sentences: &mut Vec<String>) -> Option<PathBuf> {
    let mut blocked = None;
    sentences.extend(report.lost.iter().map(notices::lost));
    for Damage { path, fault } in &report.damaged {
        let kept_as = if may_write { slot.move_aside(path).ok() } else { None };
        sentences.push(notices::damaged(path, fault, kept_as.as_deref()));
        if kept_as.is_none() {
            blocked = Some(path.clone());
        }
    }
    // A lost game may still be in the autosave in a form that somebody can mend.
    if may_write && !report.lost.is_empty() && slot.copy_aside().is_err() {
        blocked = Some(slot.autosave());
    }
    blocked
}

impl Waiting {
    /// Tries the folder again. An autosave there that the running session did not come from is taken over, as that of
    /// another window would be.
    pub fn retry(&self) -> Result<Recovered, Self> {
        // This is much cheaper than a whole start, and fails as long as the folder cannot be written.
        if let Err(error) = claim_a_slot(&self.folder) {
            return Err(Self { reason: notices::unwritable(&self.folder, &error.into()), ..self.clone() });
        }
        let Resumed { session, store, mut notices, source, has_found_games, .. } = resume(&self.folder);
        let store = store.map_err(|still| Self { reason: still.reason, ..self.clone() })?;
        let has_other_games = (source.is_some() && source != self.source) || has_found_games;
        let take_over = if has_other_games {
            notices.push(tr!(autosave::works_again).to_owned());
            SessionAction::Adopt(Box::new(session))
        } else {
            SessionAction::MergeRecords(Box::new(Records::clone(session.records())))
        };
        Ok(Recovered { store, take_over, notices })
    }
}
