//! The battle tab's commands.

use eframe::egui::Key;

use super::description::{
    BARE, Description, copy, copy_result, describe, hint, new_game, play, redo, restart, step, undo,
};
use crate::ui::style::icons::Icon;
use crate::words::tr;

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
}

impl BattleCommand {
    pub fn describe(self) -> Description {
        match self {
            Self::New => {
                Description { label: tr!(commands_battle::new), tip: tr!(commands_battle::new_tip), ..new_game() }
            }
            Self::Restart => restart(),
            Self::Undo => undo(),
            Self::Redo => redo(),
            Self::Copy => copy(tr!(commands_battle::copy_tip)),
            Self::Hint => hint(),
            Self::Step => step(),
            Self::Round => describe(tr!(commands_battle::round), tr!(commands_battle::round_tip))
                .helping()
                .icon(Icon::Skip)
                .key(BARE, Key::R),
            Self::Play => play(),
            Self::Finish => describe(tr!(commands_battle::finish), tr!(commands_battle::finish_tip)),
            Self::Review => describe(tr!(commands_battle::review), tr!(commands_battle::review_tip)),
            Self::CopyForForum => {
                describe(tr!(commands_battle::copy_for_forum), tr!(commands_battle::copy_for_forum_tip))
            }
            Self::CopyResult => copy_result(),
            Self::Missions => describe(tr!(commands_battle::missions), tr!(commands_battle::missions_tip)),
            Self::Expedition => describe(tr!(commands_battle::expedition), tr!(commands_battle::expedition_tip)),
            Self::Map => describe(tr!(commands_battle::map), tr!(commands_battle::map_tip)),
            Self::SaveAsMission => {
                describe(tr!(commands_battle::save_as_mission), tr!(commands_battle::save_as_mission_tip))
            }
            Self::Rename => describe(tr!(commands_battle::rename), tr!(commands_battle::rename_tip)),
        }
    }
}
