//! The only way in which a game changes. An action enters records, notes help, marks a game as changed only if it
//! did change, and returns what happened. A refused action changes nothing.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use jiff::civil::Date;

use super::files::GameToOpen;
use super::refusal::Applied;
use super::{
    BattleAction, Board, CloseReason, Conclusion, Document, DraftAction, DuelAction, FileLink, GameId, Mistake,
    Outcome, Page, PegAction, Place, ProblemAction, RecordKey, Records, Refusal, RunId, Session, SessionEvent, Setting,
    Settings, WayIn, Written,
};
use crate::coop::GoodChickens;
use crate::peg::rules::score::Par;

/// A request to change the session.
#[derive(Clone, Debug)]
pub enum SessionAction {
    /// Acts on one peg board. Nothing happens if that board has gone.
    Peg(GameId, PegAction),
    /// Acts on the battle.
    Battle(BattleAction),
    /// Acts on the match in Play a thief.
    Duel(DuelAction),
    /// Acts on the editor's draft.
    Draft(DraftAction),
    /// Acts on the shelf My problems.
    Problem(ProblemAction),
    /// Adds the raid on these good chickens to the coop's list.
    ListRaid(GoodChickens),
    /// Opens a game, and shows its tab.
    Open {
        /// The game to open.
        document: Document,
        /// The file that holds the game as it is, if there is one.
        file: Option<FileLink>,
        /// Where the game goes, if it is a single peg board.
        place: Place,
    },
    /// Goes to a puzzle. A try at it that is under way, or was left half played for another puzzle, goes on.
    PlayPuzzle(Box<Board>),
    /// Goes to one of the games, by its tab or from Home.
    GoTo(WayIn),
    /// Turns the peg tab to another page.
    ShowPage(Page),
    /// Takes a board off the table.
    CloseBoard(GameId),
    /// Starts every board of the table again.
    RestartAll,
    /// Puts the five boards of a first start in the table's place.
    LayFiveBoards,
    /// Reopens an entry of Recently closed that is in memory.
    TakeBack(GameId),
    /// Reopens an entry of Recently closed that had to be read from its file.
    TakeBackStored(GameId, Document, FileLink),
    /// Keeps a game of Recently closed in memory from now on, since the file that it is in is about to go.
    LoadClosed(GameId, Document),
    /// Drops entries of Recently closed, which the player has agreed to.
    Discard(Vec<GameId>),
    /// Takes over the games and records of another copy of the program.
    Adopt(Box<Session>),
    /// Takes in the records of the data folder, with their deletions.
    MergeRecords(Box<Records>),
    /// Takes in the records of a file that the player has picked. That only adds to the player's own.
    ImportRecords(Box<Records>),
    /// Takes the preferences of an imported file, unless the player has changed any.
    ImportSettings(Box<Settings>),
    /// Clears the records, all that is earned of which has been set aside in a file. It is refused if there is more by now.
    StartAfresh(Arc<Records>),
    /// Gives a board of the table the focus.
    Focus(GameId),
    /// Changes one setting.
    Set(Setting),
    /// Tells the session today's date.
    NoteDate(Date),
    /// Adds to the time that a puzzle has taken.
    NoteTime(GameId, Duration),
    /// Remembers what the solver has found out about a start.
    NotePar(RecordKey, Par),
    /// Remembers what a longer search has found out about a position.
    NoteConclusion(RecordKey, Conclusion),
    /// Keeps a losing move as an exercise.
    NoteMistake(Mistake),
    /// Notes that the solver has accepted a jump in this training puzzle as its answer, or has proven that it loses.
    NoteOutcome(GameId, Outcome),
    /// Puts a file that was opened among the recent ones.
    NoteFile(PathBuf),
    /// Notes a finished save.
    NoteWrite(FileLink, Written),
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

    /// Goes to the puzzle that `board` starts.
    pub fn play_puzzle(board: Board) -> Self {
        Self::PlayPuzzle(Box::new(board))
    }
}

impl Session {
    /// Carries out an action, and returns what happened.
    pub fn apply(&mut self, action: SessionAction) -> Applied {
        let events = self.carry_out(action)?;
        // Almost any action can bring another position before the coach, or be help.
        self.note_coaching();
        self.review_training();
        self.remember_daily_help();
        Ok(events)
    }

    fn carry_out(&mut self, action: SessionAction) -> Applied {
        match action {
            SessionAction::Peg(board, action) => return self.apply_to_board(board, action),
            SessionAction::Battle(action) => return self.apply_to_battle(action),
            SessionAction::Duel(action) => return self.apply_to_duel(action),
            SessionAction::Problem(action) => return self.apply_to_problems(action),
            SessionAction::ListRaid(good) => return self.list_raid(good),
            SessionAction::Open { document, file, place } => {
                return self.open(GameToOpen::new(document, file, place), CloseReason::Replaced);
            }
            SessionAction::GoTo(way) => return self.go_to(way),
            SessionAction::PlayPuzzle(board) => return self.play_puzzle(*board),
            SessionAction::CloseBoard(board) => return self.close_board(board),
            SessionAction::RestartAll => return self.restart_all(),
            SessionAction::LayFiveBoards => return self.lay_five_boards(),
            SessionAction::TakeBack(entry) => return self.take_back(entry, None),
            SessionAction::TakeBackStored(entry, document, link) => {
                return self.take_back(entry, Some((document, link)));
            }
            SessionAction::Adopt(other) => return Ok(self.adopt(&other)),
            SessionAction::Focus(board) => return Ok(self.focus(board)),
            SessionAction::Discard(entries) => {
                for entry in entries {
                    self.closed.remove(entry);
                }
            }
            SessionAction::LoadClosed(entry, document) => self.closed.load(entry, document),
            SessionAction::ShowPage(page) => self.show_page(page),
            SessionAction::Draft(action) => self.apply_to_draft(action)?,
            SessionAction::Set(setting) => self.settings.set(setting),
            SessionAction::MergeRecords(other) => self.records.edit().merge(&other),
            SessionAction::ImportRecords(other) => self.records.edit().import(&other),
            SessionAction::ImportSettings(other) => self.settings.import(&other),
            SessionAction::StartAfresh(set_aside) if set_aside.earned() != self.records.earned() => {
                return Err(Refusal::NotSetAside);
            }
            SessionAction::StartAfresh(_) => {
                *self.records.edit() = self.records.afresh();
                // The tallies start again from nothing, so they must not be taken for those that are set aside.
                self.run = RunId::fresh();
                self.fresh_starts += 1;
            }
            SessionAction::NoteDate(today) => self.today = today,
            SessionAction::NoteTime(board, time) => self.note_time(board, time),
            SessionAction::NotePar(key, par) => self.records.edit().note_par(&key, par),
            SessionAction::NoteConclusion(key, conclusion) => self.records.edit().note_conclusion(&key, conclusion),
            SessionAction::NoteMistake(mistake) => self.records.edit().progress.add_mistake(mistake),
            SessionAction::NoteOutcome(board, outcome) => self.end_try(board, outcome),
            SessionAction::NoteFile(file) => self.note_file(&file),
            SessionAction::NoteWrite(file, written) => self.note_write(&file, &written),
        }
        Ok(Vec::new())
    }

    pub(super) fn focus(&mut self, board: GameId) -> Vec<SessionEvent> {
        let Some(index) = self.table.index_of(board).filter(|&index| index != self.table.focus()) else {
            return Vec::new();
        };
        self.table.set_focus(index);
        vec![SessionEvent::Focused(board)]
    }
}
