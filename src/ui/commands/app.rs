//! The commands that all tabs share.

use eframe::egui::Key;

use super::description::{BARE, CTRL, CTRL_SHIFT, Description, describe};
use crate::session::{GameId, Tab, Theme};
use crate::words::tr;

/// A command that is the same in every tab.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AppCommand {
    Open,
    OpenRecent(usize),
    OpenExample(usize),
    Save,
    SaveAs,
    SaveBoardAs,
    SaveTableAs,
    SaveBoard,
    SaveTable,
    TakeBackLast,
    TakeBack(GameId),
    OwnChooser,
    ExportProgress,
    ImportProgress,
    StartAfresh,
    Paste,
    Quit,
    Show(Tab),
    Theme(Theme),
    ZoomIn,
    ZoomOut,
    ZoomReset,
    ReducedMotion,
    Clock,
    Mute,
    Analysis,
    Keys,
    Rules,
    About,
}

impl AppCommand {
    /// The commands whose shortcuts work in every tab.
    pub const WITH_KEYS: &[Self] = &[
        Self::Open,
        Self::Save,
        Self::SaveAs,
        Self::TakeBackLast,
        Self::Quit,
        Self::Paste,
        Self::Show(Tab::Coop),
        Self::Show(Tab::Battle),
        Self::Show(Tab::Pegs),
        Self::Show(Tab::Home),
        Self::ZoomIn,
        Self::ZoomOut,
        Self::ZoomReset,
        Self::Mute,
        Self::Keys,
        Self::Rules,
    ];

    pub fn describe(self) -> Description {
        match self {
            Self::Open | Self::OpenRecent(_) | Self::OpenExample(_) => {
                describe(tr!(commands_app::open), tr!(commands_app::open_tip)).key(CTRL, Key::O)
            }
            Self::Save => describe(tr!(commands_app::save), tr!(commands_app::save_tip)).key(CTRL, Key::S),
            Self::SaveAs => {
                describe(tr!(commands_app::save_as), tr!(commands_app::save_as_tip)).key(CTRL_SHIFT, Key::S)
            }
            Self::SaveBoard => {
                describe(tr!(commands_app::save_board), tr!(commands_app::save_board_tip)).key(CTRL, Key::B)
            }
            Self::SaveTable => {
                describe(tr!(commands_app::save_table), tr!(commands_app::save_table_tip)).key(CTRL_SHIFT, Key::B)
            }
            Self::TakeBackLast => describe(tr!(commands_app::take_back_last), tr!(commands_app::take_back_last_tip))
                .key(CTRL_SHIFT, Key::T),
            Self::TakeBack(_) => describe(tr!(commands_app::take_back), tr!(commands_app::take_back_tip)),
            Self::OwnChooser => describe(tr!(commands_app::own_chooser), tr!(commands_app::own_chooser_tip)),
            Self::Paste => {
                describe(tr!(commands_app::paste), tr!(commands_app::paste_tip)).key(CTRL, Key::V).editing_text()
            }
            Self::Quit => describe(tr!(commands_app::quit), tr!(commands_app::quit_tip)).key(CTRL, Key::Q),
            Self::Show(Tab::Coop) => {
                describe(tr!(commands_app::show_coop), tr!(commands_app::show_coop_tip)).key(CTRL, Key::Num1)
            }
            Self::Show(Tab::Battle) => {
                describe(tr!(commands_app::show_battle), tr!(commands_app::show_battle_tip)).key(CTRL, Key::Num2)
            }
            Self::Show(Tab::Pegs) => {
                describe(tr!(commands_app::show_pegs), tr!(commands_app::show_pegs_tip)).key(CTRL, Key::Num3)
            }
            Self::Show(Tab::Home) => {
                describe(tr!(commands_app::show_home), tr!(commands_app::show_home_tip)).key(CTRL, Key::Num4)
            }
            Self::Analysis => describe(tr!(commands_app::analysis), tr!(commands_app::analysis_tip)).key(BARE, Key::A),
            Self::ExportProgress => {
                describe(tr!(commands_app::export_progress), tr!(commands_app::export_progress_tip))
            }
            Self::ImportProgress => {
                describe(tr!(commands_app::import_progress), tr!(commands_app::import_progress_tip))
            }
            Self::StartAfresh => describe(tr!(commands_app::start_afresh), tr!(commands_app::start_afresh_tip)),
            Self::SaveBoardAs => describe(tr!(commands_app::save_board_as), tr!(commands_app::save_board_as_tip)),
            Self::SaveTableAs => describe(tr!(commands_app::save_table_as), tr!(commands_app::save_table_as_tip)),
            Self::Theme(Theme::System) => {
                describe(tr!(commands_app::theme_system), tr!(commands_app::theme_system_tip))
            }
            Self::Theme(Theme::Dark) => describe(tr!(commands_app::theme_dark), tr!(commands_app::theme_dark_tip)),
            Self::Theme(Theme::Light) => describe(tr!(commands_app::theme_light), tr!(commands_app::theme_light_tip)),
            Self::ZoomIn => describe(tr!(commands_app::zoom_in), tr!(commands_app::zoom_in_tip))
                .key(CTRL, Key::Plus)
                .key(CTRL, Key::Equals)
                .repeating(),
            Self::ZoomOut => {
                describe(tr!(commands_app::zoom_out), tr!(commands_app::zoom_out_tip)).key(CTRL, Key::Minus).repeating()
            }
            Self::ZoomReset => {
                describe(tr!(commands_app::zoom_reset), tr!(commands_app::zoom_reset_tip)).key(CTRL, Key::Num0)
            }
            Self::ReducedMotion => describe(tr!(commands_app::reduced_motion), tr!(commands_app::reduced_motion_tip)),
            Self::Clock => describe(tr!(commands_app::clock), tr!(commands_app::clock_tip)),
            Self::Mute => {
                describe(tr!(commands_app::mute), tr!(commands_app::mute_tip)).key(CTRL, Key::M).key(BARE, Key::M)
            }
            Self::Keys => describe(tr!(commands_app::keys), tr!(commands_app::keys_tip)).key(BARE, Key::F1),
            Self::Rules => describe(tr!(commands_app::rules), tr!(commands_app::rules_tip)).key(BARE, Key::F2),
            Self::About => describe(tr!(commands_app::about), tr!(commands_app::about_tip)),
        }
    }
}
