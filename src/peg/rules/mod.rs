//! The boards, the game and its score.

pub mod boards;
pub mod direction;
pub mod game;
pub mod goal;
pub mod hole;
pub mod lattice;
pub mod open_jumps;
pub mod origin;
pub mod outline;
pub mod picture;
pub mod position;
pub mod result;
pub mod routes;
pub mod score;
pub mod tree;
