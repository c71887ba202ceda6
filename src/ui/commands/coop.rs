//! The coop tab's commands.

use eframe::egui::Key;

use super::description::{BARE, Description, copy, describe, new_game};
use crate::words::tr;

/// A command of the coop tab.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CoopCommand {
    New,
    Copy,
    RunTests,
    CopyAll,
    Export,
    ShowChances,
    NextGame,
}

impl CoopCommand {
    pub fn describe(self) -> Description {
        match self {
            Self::New => Description { label: tr!(commands_coop::new), tip: tr!(commands_coop::new_tip), ..new_game() },
            Self::Copy => copy(tr!(commands_coop::copy_tip)),
            Self::CopyAll => describe(tr!(commands_coop::copy_all), tr!(commands_coop::copy_all_tip)),
            Self::Export => describe(tr!(commands_coop::export), tr!(commands_coop::export_tip)),
            Self::ShowChances => {
                describe(tr!(commands_coop::show_chances), tr!(commands_coop::show_chances_tip)).key(BARE, Key::L)
            }
            Self::NextGame => describe(tr!(commands_coop::next_game), tr!(commands_coop::next_game_tip)),
            Self::RunTests => describe(tr!(commands_coop::run_tests), tr!(commands_coop::run_tests_tip)),
        }
    }
}
