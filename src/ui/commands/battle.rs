use eframe::egui::Key;

use super::description::{BARE, Description, HINT, NEW, PLAY, REDO, RESTART, STEP, UNDO, copy, describe};
use crate::ui::icons::Icon;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BattleCommand {
    New,
    Restart,
    Undo,
    Redo,
    Copy,
    Hint,
    Step,
    Round,
    Play,
    Demonstration,
}

impl BattleCommand {
    pub fn describe(self) -> Description {
        match self {
            Self::New => NEW,
            Self::Restart => RESTART,
            Self::Undo => UNDO,
            Self::Redo => REDO,
            Self::Copy => copy("Copy the log"),
            Self::Hint => HINT,
            Self::Step => STEP,
            Self::Round => {
                describe("Round", "The computer plays the rest of this round").icon(Icon::Skip).key(BARE, Key::R)
            }
            Self::Play => PLAY,
            Self::Demonstration => describe("Demonstration", "A tour of each hero's attack and special"),
        }
    }
}
