//! What is known about the open peg games, and who is finding out.
//!
//! A front says what it shows of each board, as an `Interest`. That becomes queries, the scheduler answers them on its
//! threads, and the answers gather in one `Knowledge` for each start.

mod board;
mod chains;
pub mod coach;
mod interest;
mod judge;
pub mod known;
mod line_search;
mod longer;
mod query;
mod scheduler;
mod service;
pub mod starts;

pub use board::{BoardAnalysis, ReviewState};
pub use chains::ChainAnalysis;
pub use coach::jump_chains::{JumpAnalysis, JumpChains, analyse_jumps};
pub use coach::jump_cost::{JumpCost, Loss};
pub use coach::jump_verdicts::JumpVerdicts;
pub use coach::review::{Certainty, Review, find_losing_move};
pub use coach::waste::{Waste, find_waste};
pub use interest::{Interest, Pace};
pub use known::finding::Finding;
pub use known::knowledge::{Assessment, Knowledge};
pub use known::point::GamePoint;
pub use known::tablebase::Tablebase;
pub use longer::LongerSearch;
pub use query::{Answer, Candidate, Query};
pub use scheduler::{Asker, Scheduler};
pub use service::PegAnalysis;
pub use starts::printing::{Contents, challenge_of};
pub use starts::start_choice::StartChoice;
pub use starts::survey::{Survey, SurveyStage};
