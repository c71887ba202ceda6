//! The only way in which a game changes. An action enters records, notes help, marks a game as changed only if it
//! did change, and returns what happened. A refused action changes nothing.

use std::path::PathBuf;
use std::sync::Arc;

use super::refusal::Applied;
use super::state::Arrival;
use super::{
    BattleAction, Board, CloseReason, Document, Draft, DuelAction, FileLink, GameId, MAX_COOP_GAMES, Mistake, Open,
    PegAction, Place, RecordKey, Refusal, Session, SessionEvent, Setting, Written,
};
use crate::coop::{Coop, GoodChickens, Side};
use crate::peg::score::Par;
use crate::peg::{BoardType, Position};
use crate::text;

#[derive(Clone, Debug)]
pub enum SessionAction {
    /// Nothing happens if that board has gone.
    Peg(GameId, PegAction),
    Battle(BattleAction),
    Duel(DuelAction),
    Draft(DraftAction),
    /// Adds a raid to the coop's list, with the winner that the player guessed.
    ListRaid {
        good: GoodChickens,
        guess: Option<Side>,
    },
    /// Opens a game, which is as `file` has it, and shows its tab.
    Open {
        document: Document,
        file: Option<FileLink>,
        place: Place,
    },
    CloseBoard(GameId),
    /// Reopens an entry of Recently closed that is in memory.
    TakeBack(GameId),
    /// Reopens one that had to be read from its file.
    TakeBackStored(GameId, Document, FileLink),
    /// Drops entries of Recently closed, which the player has agreed to.
    Discard(Vec<GameId>),
    /// Takes over the games and records of another copy of the program.
    Adopt(Box<Session>),
    Focus(GameId),
    Set(Setting),
    /// Remembers what the solver has found out about a start.
    NotePar(RecordKey, Par),
    /// Keeps a losing move as an exercise.
    NoteMistake(Mistake),
    /// Drops the exercise with this position.
    DropMistake(Position),
    /// Notes that a file was opened.
    NoteFile(PathBuf),
    /// Notes a finished save.
    NoteWrite(FileLink, Written),
    /// Notes what has become of a file.
    NoteOnDisk(FileLink),
}

#[derive(Clone, Debug)]
pub enum DraftAction {
    /// Starts a draft from the focused board, unless there is one.
    Begin,
    Change(Position),
    Rename(String),
    Undo,
    Redo,
}

impl SessionAction {
    /// Opens a board that is in no file.
    pub fn open_board(board: Board, place: Place) -> Self {
        Self::Open { document: Document::Peg(Arc::new(board)), file: None, place }
    }

    /// Opens a game that is in no file, in place of the one of its kind.
    pub fn open(document: Document) -> Self {
        Self::Open { document, file: None, place: Place::Added }
    }
}

impl Session {
    pub fn apply(&mut self, action: SessionAction) -> Applied {
        match action {
            SessionAction::Peg(board, action) => return self.apply_to_board(board, action),
            SessionAction::Battle(action) => return self.apply_to_battle(action),
            SessionAction::Duel(action) => return self.apply_to_duel(action),
            SessionAction::ListRaid { good, guess } => return self.list_raid(good, guess),
            SessionAction::Open { document, file, place } => {
                return Ok(self.open(Arrival::new(document, file, place), CloseReason::Replaced)?);
            }
            SessionAction::CloseBoard(board) => return Ok(self.close_board(board)?),
            SessionAction::TakeBack(entry) => return Ok(self.take_back(entry, None)?),
            SessionAction::TakeBackStored(entry, document, link) => {
                return Ok(self.take_back(entry, Some((document, link)))?);
            }
            SessionAction::Adopt(other) => return Ok(self.adopt(&other)),
            SessionAction::Discard(entries) => {
                for entry in entries {
                    self.closed.remove(entry);
                }
            }
            SessionAction::NoteOnDisk(seen) => self.note_on_disk(&seen),
            SessionAction::Focus(board) => return Ok(self.focus(board)),
            SessionAction::Draft(action) => self.apply_to_draft(action)?,
            SessionAction::Set(setting) => self.settings.set(setting),
            SessionAction::NotePar(key, par) => self.records.edit().note_par(&key, par),
            SessionAction::NoteMistake(mistake) => self.records.edit().progress.add_mistake(mistake),
            SessionAction::DropMistake(position) => self.records.edit().progress.drop_mistake(&position),
            SessionAction::NoteFile(file) => self.note_file(&file),
            SessionAction::NoteWrite(file, written) => self.note_write(&file, &written),
        }
        Ok(Vec::new())
    }

    fn focus(&mut self, board: GameId) -> Vec<SessionEvent> {
        let Some(index) = self.table.index_of(board).filter(|&index| index != self.table.focus()) else {
            return Vec::new();
        };
        self.table.set_focus(index);
        vec![SessionEvent::Focused(board)]
    }

    fn list_raid(&mut self, good: GoodChickens, guess: Option<Side>) -> Applied {
        if self.coop.len() >= MAX_COOP_GAMES {
            return Err(Refusal::CoopListFull);
        }
        self.coop.edit().push(good);
        if let Some(guess) = guess {
            self.records.edit().note_guess(guess == Coop::new(good).finish().winner);
        }
        Ok(vec![SessionEvent::RaidListed])
    }

    fn apply_to_draft(&mut self, action: DraftAction) -> Result<(), Refusal> {
        let draft = self.draft.get_or_insert_with(|| {
            let focused = self.table.focused().game.position();
            let first = if Draft::fits(focused) { focused.clone() } else { BoardType::English.position() };
            Open::new(Draft::new(Draft::USUAL_NAME, first))
        });
        match action {
            DraftAction::Change(position) if position != *draft.position() => draft.edit().push(position),
            DraftAction::Undo if draft.can_undo() => draft.edit().undo(),
            DraftAction::Redo if draft.can_redo() => draft.edit().redo(),
            DraftAction::Rename(name) if text::name(&name)? != draft.name => draft.edit().name = text::name(&name)?,
            DraftAction::Begin
            | DraftAction::Change(_)
            | DraftAction::Rename(_)
            | DraftAction::Undo
            | DraftAction::Redo => {}
        }
        Ok(())
    }
}
