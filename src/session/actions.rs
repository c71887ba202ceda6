//! The only way in which a game changes. An action enters records, notes help, marks a game as changed only if it
//! did change, and returns what happened. A refused action changes nothing.

use std::path::PathBuf;
use std::sync::Arc;

use super::state::Arrival;
use super::{
    Board, CloseReason, Document, Draft, FileLink, GameId, MAX_COOP_GAMES, Open, Place, Session, SessionEvent, Setting,
    TableError, Written,
};
use crate::Random;
use crate::battle::{Action, ActionError, Battle, Class, Encounter, Policy};
use crate::coop::{Coop, GoodChickens, Side};
use crate::peg::{BoardType, Jump, JumpError, Position};
use crate::text::{NameTooLong, grouped};

#[derive(Clone, Debug)]
pub enum SessionAction {
    /// Nothing happens if that board has gone.
    Peg(GameId, PegAction),
    Battle(BattleAction),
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
    /// Notes that a file was opened.
    NoteFile(PathBuf),
    /// Notes a finished save.
    NoteWrite(FileLink, Written),
    /// Notes what has become of a file.
    NoteOnDisk(FileLink),
}

#[derive(Clone, Debug)]
pub enum PegAction {
    /// The player's jumps: all of them, or none.
    Play(Vec<Jump>),
    /// The solver's jumps, which count as help.
    PlayLine(Vec<Jump>),
    /// Up to `most` random jumps, which count as help.
    PlayRandom {
        seed: u64,
        most: usize,
    },
    Undo,
    Redo,
    /// Undoes or redoes until this many jumps are in effect.
    GoTo(usize),
    /// The player has been shown something that the solver knows.
    NoteHelp,
    AimForGoal(bool),
    Restart,
}

#[derive(Clone, Debug)]
pub enum BattleAction {
    Play(Action),
    /// The computer plays one action.
    Step(Policy),
    /// Undoes or redoes until this many actions are in effect.
    GoTo(usize),
    Rename(Class, String),
    /// A new battle, with the same heroes.
    Start {
        encounter: Encounter,
        seed: u64,
    },
    Restart,
}

#[derive(Clone, Debug)]
pub enum DraftAction {
    /// Starts a draft from the focused board, unless there is one.
    Begin,
    Change(Position),
    Undo,
    Redo,
}

/// Why an action was not carried out.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("{0} cannot be played: {1}")]
    Jump(Jump, JumpError),
    #[error(transparent)]
    Battle(#[from] ActionError),
    #[error(transparent)]
    Name(#[from] NameTooLong),
    #[error(transparent)]
    Table(#[from] TableError),
    #[error("the coop's list is full at {} games, and File > New game starts another", grouped(MAX_COOP_GAMES))]
    CoopListFull,
}

type Applied = Result<Vec<SessionEvent>, Refusal>;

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
            SessionAction::Draft(action) => self.apply_to_draft(action),
            SessionAction::Set(setting) => self.settings.set(setting),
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

    fn apply_to_board(&mut self, id: GameId, action: PegAction) -> Applied {
        let Some(board) = self.table.get_mut(id) else { return Ok(Vec::new()) };
        let before = board.game.moves().len();
        match action {
            PegAction::Play(jumps) => play(board, &jumps, false)?,
            PegAction::PlayLine(jumps) => play(board, &jumps, true)?,
            PegAction::PlayRandom { seed, most } => play_random(board, seed, most),
            PegAction::Undo => go_to(board, before.saturating_sub(1)),
            PegAction::Redo => go_to(board, before + 1),
            PegAction::GoTo(played) => go_to(board, played),
            PegAction::NoteHelp => note_help(board),
            PegAction::AimForGoal(aim) if aim == board.aim_for_goal => {}
            PegAction::AimForGoal(aim) => board.edit().aim_for_goal = aim,
            PegAction::Restart => {
                let fresh = Document::Peg(Arc::new(board.restarted()));
                return Ok(self.open(Arrival::new(fresh, None, Place::Over(id)), CloseReason::Restarted)?);
            }
        }
        let (after, jumps) = (board.game.moves().len(), board.game.all_moves());
        let mut events = match after.abs_diff(before) {
            0 => return Ok(Vec::new()),
            1 if after > before => vec![SessionEvent::Jumped { board: id, jump: jumps[before] }],
            1 => vec![SessionEvent::JumpUndone { board: id, jump: jumps[after] }],
            _ => vec![SessionEvent::Skipped { board: id }],
        };
        if board.game.is_over() {
            events.push(SessionEvent::GameEnded { board: id });
        }
        if let Some((key, record)) = self.records.beaten_by(board) {
            self.records.edit().insert(key, record);
            events.push(SessionEvent::RecordBeaten { board: id });
        }
        Ok(events)
    }

    fn apply_to_battle(&mut self, action: BattleAction) -> Applied {
        let before = self.battle.played();
        match action {
            BattleAction::Play(action) => {
                self.battle.state().check(action)?;
                self.battle.edit().play(action)?;
            }
            BattleAction::Step(_) if self.battle.state().winner().is_some() => {}
            BattleAction::Step(policy) => {
                self.battle.edit().step(policy);
            }
            BattleAction::GoTo(played) if played.min(self.battle.all_turns().len()) == before => {}
            BattleAction::GoTo(played) => self.battle.edit().go_to(played),
            BattleAction::Rename(hero, name) => {
                let mut renamed = Battle::clone(&self.battle);
                renamed.rename(hero, &name)?;
                if renamed.name(hero) != self.battle.name(hero) {
                    *self.battle.edit() = renamed;
                }
            }
            BattleAction::Start { encounter, seed } => {
                return self.start_battle(encounter, seed, CloseReason::Replaced);
            }
            BattleAction::Restart => {
                return self.start_battle(self.battle.encounter(), self.battle.seed(), CloseReason::Restarted);
            }
        }
        Ok(match self.battle.played() {
            after if after == before => Vec::new(),
            after if after == before + 1 => vec![SessionEvent::TurnPlayed],
            _ => vec![SessionEvent::BattleSkipped],
        })
    }

    fn start_battle(&mut self, encounter: Encounter, seed: u64, reason: CloseReason) -> Applied {
        let mut battle = Battle::new(encounter, seed);
        for hero in Class::ALL {
            battle.rename(hero, self.battle.name(hero))?;
        }
        Ok(self.open(Arrival::new(Document::Battle(Arc::new(battle)), None, Place::Added), reason)?)
    }

    fn apply_to_draft(&mut self, action: DraftAction) {
        let draft = self.draft.get_or_insert_with(|| {
            let focused = self.table.focused().game.position();
            Open::new(Draft::new(if Draft::fits(focused) { focused.clone() } else { BoardType::English.position() }))
        });
        match action {
            DraftAction::Change(position) if position != *draft.position() => draft.edit().push(position),
            DraftAction::Undo if draft.can_undo() => draft.edit().undo(),
            DraftAction::Redo if draft.can_redo() => draft.edit().redo(),
            DraftAction::Begin | DraftAction::Change(_) | DraftAction::Undo | DraftAction::Redo => {}
        }
    }
}

fn note_help(board: &mut Open<Board>) {
    if board.help_would_count() {
        board.edit().assisted = true;
    }
}

fn play(board: &mut Open<Board>, jumps: &[Jump], is_help: bool) -> Result<(), Refusal> {
    board.game.check_line(jumps).map_err(|(jump, error)| Refusal::Jump(jump, error))?;
    if is_help && !jumps.is_empty() {
        note_help(board);
    }
    for &jump in jumps {
        board.edit().game.play(jump).map_err(|error| Refusal::Jump(jump, error))?;
    }
    Ok(())
}

fn play_random(board: &mut Open<Board>, seed: u64, most: usize) {
    let mut random = Random::new(seed);
    for _ in 0..most {
        if board.game.is_over() {
            break;
        }
        note_help(board);
        board.edit().game.play_random(&mut random);
    }
}

fn go_to(board: &mut Open<Board>, played: usize) {
    if played.min(board.game.all_moves().len()) != board.game.moves().len() {
        board.edit().game.go_to(played);
    }
}
