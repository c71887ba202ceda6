//! The battle tab's commands.

use eframe::egui::Key;

use super::description::{BARE, COPY_RESULT, Description, HINT, NEW, PLAY, REDO, RESTART, STEP, UNDO, copy, describe};
use crate::ui::style::icons::Icon;

/// A command of the battle tab.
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
    Finish,
    Review,
    CopyForForum,
    CopyResult,
    Missions,
    Expedition,
    Map,
    SaveAsMission,
    Rename,
    Demonstration,
}

impl BattleCommand {
    pub fn describe(self) -> Description {
        match self {
            Self::New => Description {
                label: "New battle",
                tip: "Watch the demonstration or the automatic battle, or command one. The present one goes to File > Recently closed",
                ..NEW
            },
            Self::Restart => RESTART,
            Self::Undo => UNDO,
            Self::Redo => REDO,
            Self::Copy => copy("Copy the log"),
            Self::Hint => HINT,
            Self::Step => STEP,
            Self::Round => describe(
                "Play the rest of the round",
                "The computer moves for each hero who has yet to act. It counts as help",
            )
            .helping()
            .icon(Icon::Skip)
            .key(BARE, Key::R),
            Self::Play => PLAY,
            Self::Finish => describe(
                "Finish it for me",
                "The computer plays the attacks that are left. It counts as help if a choice could still change the stars",
            ),
            Self::Review => describe(
                "Review the battle",
                "Open Analysis, to see the costliest choices, who did what, and how the dice fell",
            ),
            Self::CopyForForum => {
                describe("Copy for a forum", "Copy the result and the log, ready to paste into a post")
            }
            Self::CopyResult => COPY_RESULT,
            Self::Missions => {
                describe("Missions", "Short battles that each teach one idea, and a new battle every day")
            }
            Self::Expedition => describe("Expedition…", "Seven short fights, in which wounds carry over"),
            Self::Map => describe("Map", "Turn between the expedition's map and its present fight"),
            Self::SaveAsMission => describe(
                "Save as a mission…",
                "Write a battle that you have designed with open dice to a file, without your moves, for a friend to play",
            ),
            Self::Rename => describe("Rename the heroes…", "Give the heroes names of your own"),
            Self::Demonstration => {
                describe("Demonstration", "Watch each hero's attack and special, step by step. Your battle waits")
            }
        }
    }
}
