//! What is known about the open peg games, and who is finding out.
//!
//! A front says what it shows of each board, as an [`Interest`]. [`Analysis`] turns that into [`Query`]s, the
//! [`Scheduler`] answers them on its threads, and the answers gather in one [`Knowledge`] for each start.

mod board;
mod finding;
mod jump_verdicts;
mod knowledge;
mod point;
mod query;
mod review;
mod scheduler;
mod service;
mod store;
mod tablebase;

pub use board::{BoardAnalysis, Interest, Pace, ReviewState};
pub use finding::{Finding, Verdict, decide};
pub use jump_verdicts::JumpVerdicts;
pub use knowledge::{Assessment, Knowledge};
pub use point::GamePoint;
pub use query::{Answer, Candidate, Query};
pub use review::{Certainty, Review, find_losing_move};
pub use scheduler::{Asker, Scheduler};
pub use service::Analysis;
pub use tablebase::Tablebase;
