//! Games go in files of their own beside the autosave where they would make a move on a small board slow to write.

use std::collections::HashMap;

use super::slot::{FileKind, Slot};
use crate::save::format::{PartRead, Parts};
use crate::save::{Fault, copies, format};
use crate::session::{Board, ClosedContent, Document, GameId, Revision, Session};

/// The room that the open games share in the autosave itself, which is written twice at every move. A closed game may
/// take as much in the list of closed games.
const ROOM_IN_BYTES: usize = 16 << 10;

fn board_bytes(board: &Board) -> usize {
    const PER_MOVE: usize = 12;
    const PER_GOAL_HOLE: usize = 8;
    let start = board.game.start();
    let tree = board.game.tree();
    start.area() + PER_GOAL_HOLE * start.goal_holes().len() + PER_MOVE * tree.jumps() + tree.comment_bytes()
}

/// Roughly the size of a save of the game.
fn bytes(document: &Document) -> usize {
    const PER_RAID: usize = 6;
    const PER_PROBLEM: usize = 200;
    const PER_EVENT: usize = 40;
    match document {
        Document::Coop(games) => PER_RAID * games.len(),
        Document::Battle(battle) => PER_EVENT * battle.all_turns().iter().map(|turn| turn.events.len()).sum::<usize>(),
        Document::Peg(board) => board_bytes(board),
        Document::Set(set) => {
            set.problems.iter().map(|problem| PER_PROBLEM + problem.position.area() + problem.solution.len()).sum()
        }
        Document::Table(boards) => boards.iter().map(|board| board_bytes(board)).sum(),
    }
}

/// A part that is on disk.
struct Written {
    name: String,
    /// The state of the game that the part holds. A closed game has none, since it does not change.
    revision: Option<Revision>,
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
        let known = |part: &PartRead| Written { name: part.name.clone(), revision: Some(part.revision) };
        Self(read.iter().map(|part| (part.revision.id, known(part))).collect())
    }

    /// The names of the parts.
    pub fn names(&self) -> impl Iterator<Item = String> {
        self.0.values().map(|part| part.name.clone())
    }

    /// Gives a part to each game that needs one. Returns those, and the bytes that were written for open games.
    pub fn write(&mut self, session: &Session, slot: &Slot) -> Result<(Parts, usize), Fault> {
        let mut parts = Parts::new();
        let mut total = 0;
        let mut written = 0;
        for (revision, document) in open_games(session) {
            total += bytes(&document);
            if total > ROOM_IN_BYTES {
                written += self.update(revision.id, Some(revision), &document, slot)?;
                parts.insert(revision.id, self.name_of(revision.id));
            }
        }
        for closed in session.closed().entries() {
            let ClosedContent::Loaded(document) = &closed.game else { continue };
            // A puzzle stays in the list itself, since going to it must find its notes in memory.
            if bytes(document) > ROOM_IN_BYTES && closed.puzzle().is_none() {
                // A large game that can be set up again is not worth the disk.
                if !closed.is_untouched() {
                    self.update(closed.id, None, document, slot)?;
                }
                parts.insert(closed.id, self.name_of(closed.id));
            }
        }
        self.0.retain(|id, _| parts.contains_key(id));
        Ok((parts, written))
    }

    fn name_of(&self, id: GameId) -> Option<String> {
        self.0.get(&id).map(|part| part.name.clone())
    }

    /// Writes a game's part unless that is on disk, and returns the bytes that this took.
    fn update(
        &mut self,
        id: GameId,
        revision: Option<Revision>,
        document: &Document,
        slot: &Slot,
    ) -> Result<usize, Fault> {
        if self
            .0
            .get(&id)
            .is_some_and(|known| known.revision == revision && copies::are_there(&slot.folder.join(&known.name)))
        {
            return Ok(0);
        }
        // A new name each time, since the autosave on disk still names the old part.
        let name = slot.fresh_name(FileKind::Game);
        let bytes = copies::sealed(|out| format::write_compact(out, document))?;
        copies::write_new(&slot.folder.join(&name), &bytes)?;
        self.0.insert(id, Written { name, revision });
        Ok(bytes.len())
    }
}
