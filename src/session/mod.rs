//! Everything that is open, and the one way in which it changes: [`Session::apply`].

mod actions;
mod board;
mod closed;
mod document;
mod draft;
mod events;
mod link;
mod mistake;
mod open;
mod peg_actions;
mod progress;
mod puzzle;
mod records;
mod refusal;
mod save_target;
mod settings;
mod state;
mod table;

pub use actions::{BattleAction, DraftAction, SessionAction};
pub use board::Board;
pub use closed::{CloseReason, Closed, ClosedGames, Kept};
pub use document::Document;
pub use draft::{Draft, Tool};
pub use events::SessionEvent;
pub use link::{FileLink, Filing, Fingerprint, OnDisk};
pub use mistake::Mistake;
pub use open::{GameId, Open, Revision, Written};
pub use peg_actions::PegAction;
pub use progress::Progress;
pub use puzzle::Source;
pub use records::{Best, Record, RecordKey, Records};
pub use refusal::Refusal;
pub use save_target::{SaveTarget, Snapshot};
pub use settings::{Autoplay, PegPage, Setting, Settings, Speed, Tab, Theme};
pub use state::{MAX_COOP_GAMES, RECENT_FILES, Session};
pub use table::{Place, Seat, Table, TableError};
