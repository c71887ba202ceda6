//! What the searches have found, gathered for each start.

pub mod finding;
pub mod knowledge;
pub mod point;
pub mod store;
pub mod tablebase;
