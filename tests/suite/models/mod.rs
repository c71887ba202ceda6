//! The rules, the solver and the advisor, against known answers and seeded properties.

mod basics;
mod battle;
mod chains;
mod coop;
mod duel;
mod expedition;
mod missions;
mod notation;
mod open_dice;
mod openings;
mod peg;
mod pinned;
mod playout;
mod puzzles;
mod solver;
mod training;
mod variants;
