//! Games go in files of their own beside the autosave where they would make a move on a small board slow to write.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use super::slot::{FileKind, Slot};
use crate::save::Fault;
use crate::save::format::{self, Part, PartRead, Parts};
use crate::save::mirror::{self, Copies};
use crate::session::{Board, ClosedContent, Document, GameId, Revision, Session};

/// A large game that keeps changing is written this often, to spare the disk.
pub const LARGE_GAME_PAUSE: Duration = Duration::from_secs(5);
/// An open game of more than this is large.
const LARGE_OPEN_BYTES: usize = 200 << 10;
/// The room for open games in the autosave itself, which is written twice at every move.
const ROOM_IN_AUTOSAVE: usize = 24 << 10;
/// A closed game of more than this is only named in the list of closed games.
const LARGE_CLOSED_BYTES: usize = 8 << 10;

fn board_bytes(board: &Board) -> usize {
    const PER_MOVE: usize = 12;
    const PER_GOAL_HOLE: usize = 8;
    let start = board.game.start();
    start.area() + PER_GOAL_HOLE * start.goal_holes().len() + PER_MOVE * board.game.tree().jumps()
}

/// Roughly the size of a save of the game.
fn bytes(document: &Document) -> usize {
    const PER_RAID: usize = 6;
    const PER_EVENT: usize = 40;
    match document {
        Document::Coop(games) => PER_RAID * games.len(),
        Document::Battle(battle) => PER_EVENT * battle.all_turns().iter().map(|turn| turn.events.len()).sum::<usize>(),
        Document::Peg(board) => board_bytes(board),
        Document::Table(boards) => boards.iter().map(|board| board_bytes(board)).sum(),
    }
}

/// Whether all that has happened since `earlier` is moves on large boards.
pub fn differs_only_in_large_games(session: &Session, earlier: &Session) -> bool {
    session.is_same_but_for(earlier, |board| board_bytes(board) > LARGE_OPEN_BYTES)
}

/// A part that is on disk.
struct Written {
    name: String,
    /// The state of the game that the part holds. A closed game has none, since it does not change.
    revision: Option<Revision>,
    /// When this run wrote the part. One that it only read has no time.
    at: Option<Instant>,
}

/// The parts that this run has read or written, by their game.
#[derive(Default)]
pub struct PartWriter(HashMap<GameId, Written>);

/// Each open game, the smallest first.
fn open_games(session: &Session) -> Vec<(Revision, Document)> {
    let mut open = vec![
        (session.coop().revision(), Document::Coop(session.coop().share())),
        (session.battle().revision(), Document::Battle(session.battle().share())),
    ];
    for board in session.table().boards().iter().chain(session.puzzle()) {
        open.push((board.revision(), Document::Peg(board.share())));
    }
    open.sort_by_key(|(_, document)| bytes(document));
    open
}

impl PartWriter {
    /// A writer that knows the parts that were read at the start.
    pub fn after(read: &[PartRead]) -> Self {
        let known = |part: &PartRead| Written { name: part.name.clone(), revision: Some(part.revision), at: None };
        Self(read.iter().map(|part| (part.revision.id, known(part))).collect())
    }

    /// The names of the parts.
    pub fn names(&self) -> impl Iterator<Item = String> {
        self.0.values().map(|part| part.name.clone())
    }

    /// Gives a part to each game that needs one. That of a large game is not written again within `pause`.
    pub fn write(&mut self, session: &Session, slot: &Slot, pause: Duration) -> Result<Parts, Fault> {
        let mut parts = Parts::new();
        let mut total = 0;
        for (revision, document) in open_games(session) {
            total += bytes(&document);
            if total > ROOM_IN_AUTOSAVE {
                let is_large = bytes(&document) > LARGE_OPEN_BYTES;
                let (copies, pause) = if is_large { (Copies::One, pause) } else { (Copies::Two, Duration::ZERO) };
                parts
                    .insert(revision.id, Some(self.part(revision.id, Some(revision), &document, slot, copies, pause)?));
            }
        }
        for closed in session.closed().entries() {
            let ClosedContent::Loaded(document) = &closed.game else { continue };
            let is_named_instead =
                closed.is_saved() && closed.save_state.iter().all(|save_state| save_state.link.path.to_str().is_some());
            // A puzzle stays in the list itself, since going to it must find its notes in memory.
            if bytes(document) > LARGE_CLOSED_BYTES && closed.puzzle().is_none() {
                // A large game that can be read or set up again is not worth the disk.
                let is_spare = is_named_instead || closed.is_untouched();
                let part = if is_spare {
                    None
                } else {
                    Some(self.part(closed.id, None, document, slot, Copies::One, pause)?)
                };
                parts.insert(closed.id, part);
            }
        }
        self.0.retain(|id, _| parts.contains_key(id));
        Ok(parts)
    }

    fn part(
        &mut self,
        id: GameId,
        revision: Option<Revision>,
        document: &Document,
        slot: &Slot,
        copies: Copies,
        pause: Duration,
    ) -> Result<Part, Fault> {
        if let Some(known) = self.0.get(&id)
            && (known.revision == revision || known.at.is_some_and(|at| at.elapsed() < pause))
            && mirror::is_there(&slot.folder.join(&known.name), copies)
        {
            return Ok(Part { name: known.name.clone(), is_behind: known.revision != revision });
        }
        // A new name each time, since the autosave on disk still names the old part.
        let name = slot.fresh_name(FileKind::Game);
        let bytes = mirror::sealed(|out| format::write_compact(out, document))?;
        mirror::write_new(&slot.folder.join(&name), copies, &bytes)?;
        self.0.insert(id, Written { name: name.clone(), revision, at: Some(Instant::now()) });
        Ok(Part { name, is_behind: false })
    }
}
