//! What the window may have to ask before a file is read or written.

use std::path::PathBuf;

use super::checked_games::CheckedGames;
use super::chooser::Chooser;
use super::opening::Opening;
use super::purpose::Purpose;
use super::symbols::SymbolQuestion;
use crate::save::picture_name::WrongEnding;
use crate::save::queue::{Destination, Export, Write};
use crate::save::replace::Obstacle;
use crate::session::SaveTarget;

/// Something that waits for the player.
pub enum Question {
    Chooser(Purpose, Box<Chooser>),
    Conflict(Obstacle, Write),
    ReplaceWithExport(PathBuf, Export),
    Symbols(Box<SymbolQuestion>, Destination),
    TableFull(Opening),
    OtherEnding(WrongEnding, Export),
    StartAfresh,
    /// Whether to save the board or the table, with the likelier of the two.
    WhatToSave(SaveTarget),
    CheckedGames(CheckedGames, Opening),
}
