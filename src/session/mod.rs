//! Everything that is open, and the one way in which it changes: [`Session::apply`].

mod actions;
mod battle;
mod coop;
mod daily;
mod document;
mod events;
mod files;
mod home;
mod open;
mod peg;
mod records;
mod refusal;
mod settings;
mod state;

pub use actions::SessionAction;
pub use battle::{BattleAction, Until};
pub use coop::DuelAction;
pub use document::Document;
pub use events::SessionEvent;
pub use files::{
    CloseReason, Closed, ClosedContent, ClosedGames, FileLink, Fingerprint, SaveState, SaveTarget, Snapshot,
};
pub use home::WayIn;
pub use open::{GameId, Open, Revision, Written};
pub use peg::{
    Achievement, Achievements, Advice, Board, Draft, DraftAction, Drill, Mistake, Outcome, Page, PegAction, Place,
    Problem, ProblemAction, ProblemError, ProblemSet, Round, Seat, SetName, ShelfTotals, Source, StoredJumps, Table,
    TableError, Tool, TrainingWish, next_training,
};
pub use records::{
    BattleRecord, Best, Conclusion, DailyGame, DailyTries, DailyWin, ExpeditionRecord, ImpossibleBest, MissedPuzzle,
    ProblemKey, Progress, Record, RecordKey, Records, RunId, Timeliness, Training, Try,
};
pub use refusal::Refusal;
pub use settings::{Autoplay, CoopPage, Look, Setting, Settings, Speed, Tab, Theme};
pub use state::{MAX_COOP_GAMES, RECENT_FILES, Restored, Session};
