//! The commands of the peg tab and of its editor.

use eframe::egui::Key;

use super::description::{
    BARE, CTRL, CTRL_SHIFT, Description, SHIFT, copy, copy_result, describe, hint, new_game, play, redo, restart, step,
    undo,
};
use crate::ui::style::icons::Icon;
use crate::words::tr;

fn copy_game_id() -> Description {
    describe(tr!(commands_peg::copy_game_id), tr!(commands_peg::copy_game_id_tip))
}

/// A command for the peg table, or for the board with the focus.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PegCommand {
    New,
    Restart,
    RestartAll,
    FiveBoards,
    Undo,
    Redo,
    First,
    Previous,
    Next,
    Last,
    Replay,
    Comment,
    Promote,
    DeleteLine,
    Copy,
    CopyPosition,
    CopyMoves,
    CopyGameId,
    CopyResult,
    ExportPosition,
    ExportGame,
    ExportStudy,
    Print,
    Hint,
    Shortest,
    BackToWinnable,
    Step,
    Play,
    StepAll,
    PlayAll,
    Enlarge,
    NextBoard,
    PreviousBoard,
    AddBoard,
    Rename,
    Duplicate,
    AddProblem,
    CloseBoard,
    Puzzles,
    Editor,
}

impl PegCommand {
    pub fn describe(self) -> Description {
        match self {
            Self::New => new_game(),
            Self::Restart => restart(),
            Self::RestartAll => describe(tr!(commands_peg::restart_all), tr!(commands_peg::restart_all_tip)),
            Self::FiveBoards => describe(tr!(commands_peg::five_boards), tr!(commands_peg::five_boards_tip)),
            Self::Undo => undo(),
            Self::Redo => redo(),
            Self::First => {
                describe(tr!(commands_peg::first), tr!(commands_peg::first_tip)).icon(Icon::First).key(BARE, Key::Home)
            }
            Self::Previous => {
                describe(tr!(commands_peg::previous), tr!(commands_peg::previous_tip)).key(BARE, Key::Comma).repeating()
            }
            Self::Next => {
                describe(tr!(commands_peg::next), tr!(commands_peg::next_tip)).key(BARE, Key::Period).repeating()
            }
            Self::Last => {
                describe(tr!(commands_peg::last), tr!(commands_peg::last_tip)).icon(Icon::Last).key(BARE, Key::End)
            }
            Self::Replay => {
                describe(tr!(commands_peg::replay), tr!(commands_peg::replay_tip)).icon(Icon::Play).key(BARE, Key::R)
            }
            Self::Promote => describe(tr!(commands_peg::promote), tr!(commands_peg::promote_tip)).icon(Icon::Up),
            Self::DeleteLine => {
                describe(tr!(commands_peg::delete_line), tr!(commands_peg::delete_line_tip)).icon(Icon::Cross)
            }
            Self::Comment => describe(tr!(commands_peg::comment), tr!(commands_peg::comment_tip)),
            Self::Copy => copy(tr!(commands_peg::copy_tip)),
            Self::CopyPosition => describe(tr!(commands_peg::copy_position), tr!(commands_peg::copy_position_tip)),
            Self::CopyMoves => {
                describe(tr!(commands_peg::copy_moves), tr!(commands_peg::copy_moves_tip)).icon(Icon::Copy)
            }
            Self::CopyGameId => copy_game_id(),
            Self::CopyResult => copy_result(),
            Self::ExportPosition => {
                describe(tr!(commands_peg::export_position), tr!(commands_peg::export_position_tip))
            }
            Self::ExportStudy => describe(tr!(commands_peg::export_study), tr!(commands_peg::export_study_tip)),
            Self::ExportGame => describe(tr!(commands_peg::export_game), tr!(commands_peg::export_game_tip)),
            Self::Print => describe(tr!(commands_peg::print), tr!(commands_peg::print_tip)).key(CTRL_SHIFT, Key::P),
            Self::Hint => Description { tip: tr!(commands_peg::hint_tip), ..hint() },
            Self::Shortest => {
                describe(tr!(commands_peg::shortest), tr!(commands_peg::shortest_tip)).helping().key(SHIFT, Key::H)
            }
            Self::BackToWinnable => {
                describe(tr!(commands_peg::back_to_winnable), tr!(commands_peg::back_to_winnable_tip)).helping()
            }
            Self::Step => step(),
            Self::Play => play(),
            Self::StepAll => describe(tr!(commands_peg::step_all), tr!(commands_peg::step_all_tip))
                .helping()
                .icon(Icon::Step)
                .key(SHIFT, Key::S)
                .repeating(),
            Self::PlayAll => describe(tr!(commands_peg::play_all), tr!(commands_peg::play_all_tip))
                .helping()
                .icon(Icon::Play)
                .key(SHIFT, Key::P),
            Self::Enlarge => describe(tr!(commands_peg::enlarge), tr!(commands_peg::enlarge_tip))
                .icon(Icon::Enlarge)
                .key(BARE, Key::E),
            Self::NextBoard => {
                describe(tr!(commands_peg::next_board), tr!(commands_peg::next_board_tip)).key(BARE, Key::PageDown)
            }
            Self::PreviousBoard => describe(tr!(commands_peg::previous_board), tr!(commands_peg::previous_board_tip))
                .key(BARE, Key::PageUp),
            Self::AddBoard => describe(tr!(commands_peg::add_board), tr!(commands_peg::add_board_tip))
                .icon(Icon::Plus)
                .key(CTRL, Key::T),
            Self::Rename => describe(tr!(commands_peg::rename), tr!(commands_peg::rename_tip)),
            Self::Duplicate => {
                describe(tr!(commands_peg::duplicate), tr!(commands_peg::duplicate_tip)).key(CTRL, Key::D)
            }
            Self::AddProblem => describe(tr!(commands_peg::add_problem), tr!(commands_peg::add_problem_tip)),
            Self::CloseBoard => describe(tr!(commands_peg::close_board), tr!(commands_peg::close_board_tip))
                .key(CTRL, Key::W)
                .editing_text(),
            Self::Puzzles => describe(tr!(commands_peg::puzzles), tr!(commands_peg::puzzles_tip)).key(CTRL, Key::P),
            Self::Editor => describe(tr!(commands_peg::editor), tr!(commands_peg::editor_tip)),
        }
    }
}

/// A command of the board editor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EditorCommand {
    Undo,
    Redo,
    Copy,
    CopyGameId,
    Leave,
}

impl EditorCommand {
    pub fn describe(self) -> Description {
        match self {
            Self::Undo => Description { tip: tr!(commands_peg::editor_undo_tip), ..undo() },
            Self::Redo => Description { tip: tr!(commands_peg::editor_redo_tip), ..redo() },
            Self::Copy => copy(tr!(commands_peg::editor_copy_tip)),
            Self::CopyGameId => copy_game_id(),
            Self::Leave => describe(tr!(commands_peg::editor_leave), tr!(commands_peg::editor_leave_tip)),
        }
    }
}
