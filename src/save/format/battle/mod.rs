//! Battles and expeditions, as files keep them.

mod expedition;
mod file;
mod turn;

pub(super) use file::BattleFile;
