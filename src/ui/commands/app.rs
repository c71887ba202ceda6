//! The commands that all tabs share.

use eframe::egui::Key;

use super::description::{BARE, CTRL, CTRL_SHIFT, Description, describe};
use crate::session::{GameId, Tab, Theme};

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
                describe("Open…", "Open a saved game, or a board as text").key(CTRL, Key::O)
            }
            Self::Save => {
                describe("Save", "Write the file that is named at the top right, or choose one").key(CTRL, Key::S)
            }
            Self::SaveAs => describe("Save as…", "Write the same to another file").key(CTRL_SHIFT, Key::S),
            Self::SaveBoard => {
                describe("Save board", "Save this peg board alone, in a file of its own").key(CTRL, Key::B)
            }
            Self::SaveTable => describe("Save table", "Save all the peg boards in one file").key(CTRL_SHIFT, Key::B),
            Self::TakeBackLast => {
                describe("Take back the last closed game", "Bring back the game that was last replaced or closed")
                    .key(CTRL_SHIFT, Key::T)
            }
            Self::TakeBack(_) => describe("Take back", "Bring that game back"),
            Self::OwnChooser => {
                describe("Use Parlour's own chooser", "For a desktop whose file dialog does not appear")
            }
            Self::Paste => {
                describe("Paste", "Paste a board, a saved game or a list of moves").key(CTRL, Key::V).editing_text()
            }
            Self::Quit => describe("Quit", "Everything comes back at the next start").key(CTRL, Key::Q),
            Self::Show(Tab::Coop) => describe("Coop", "Baba Yaga's coop").key(CTRL, Key::Num1),
            Self::Show(Tab::Battle) => describe("Battle", "Heroes against the Borg").key(CTRL, Key::Num2),
            Self::Show(Tab::Pegs) => describe("Pegs", "Peg solitaire").key(CTRL, Key::Num3),
            Self::Show(Tab::Home) => describe("Home", "All three games, and today's puzzle").key(CTRL, Key::Num4),
            Self::Analysis => describe("Analysis", "Show or hide the tools for studying a game").key(BARE, Key::A),
            Self::ExportProgress => {
                describe("Export progress…", "Write your progress and your settings to one file, for another computer")
            }
            Self::ImportProgress => {
                describe("Import progress…", "Add the progress in an exported file to yours. None of yours gets worse")
            }
            Self::StartAfresh => describe("Start afresh…", "Set all your progress aside in a file, and begin again"),
            Self::SaveBoardAs => describe("This board…", "Save the chosen peg board alone, in a file of its own"),
            Self::SaveTableAs => describe("The whole table…", "Save all the peg boards in one file"),
            Self::Theme(Theme::System) => describe("System theme", "Dark or light, as the system is"),
            Self::Theme(Theme::Dark) => describe("Dark theme", "Always dark"),
            Self::Theme(Theme::Light) => describe("Light theme", "Always light"),
            Self::ZoomIn => {
                describe("Zoom in", "Make everything larger").key(CTRL, Key::Plus).key(CTRL, Key::Equals).repeating()
            }
            Self::ZoomOut => describe("Zoom out", "Make everything smaller").key(CTRL, Key::Minus).repeating(),
            Self::ZoomReset => describe("Actual size", "Undo the zoom").key(CTRL, Key::Num0),
            Self::ReducedMotion => describe("Reduced motion", "Show each result at once, without animation"),
            Self::Clock => describe("Clock in puzzles", "Show how long a puzzle has taken so far"),
            Self::Mute => describe("Mute", "Turn the sound off, or on again").key(CTRL, Key::M).key(BARE, Key::M),
            Self::Keys => describe("Keys", "List the keys of this game").key(BARE, Key::F1),
            Self::Rules => describe("Rules", "The full rules of this game").key(BARE, Key::F2),
            Self::About => describe("About", "The version, where your games are kept, and the notices"),
        }
    }
}
