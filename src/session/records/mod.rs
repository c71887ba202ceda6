//! What the player has earned, and how two sets of records are merged.
//!
//! Every kind of record merges by keeping the better of two values, or the union of two sets. So the order of merges
//! does not matter, and merging the same records again changes nothing. The data folder relies on that to keep the
//! records in several files, and an import relies on it never to lower a record.

mod all;
mod battles;
mod bests;
mod changes;
mod conclusions;
mod dailies;
mod duels;
mod expeditions;
mod mistakes;
mod problems;
mod progress;
mod training;

pub use all::{ImpossibleBest, Records};
pub use battles::{BattleRecord, BattleRecords};
pub use bests::{Best, Record, RecordKey};
pub use conclusions::Conclusion;
pub use dailies::{Dailies, DailyTries, DailyWin};
pub use duels::{DuelTallies, RunId};
pub use expeditions::{ExpeditionRecord, ExpeditionRecords};
pub use problems::{ProblemKey, Problems};
pub use progress::{DailyGame, Progress, Timeliness};
pub use training::{MissedPuzzle, Training, Try};
