//! What a file dialog is for, and the title and file name that follow from that.

use std::path::Path;

use super::kind::FileKind;
use super::names::{file_stem, suggested_name};
use crate::save::queue::Export;
use crate::session::{Place, SaveTarget, Session, Snapshot};
use crate::ui::context::PanelContext;
use crate::ui::widgets::{Reply, question};
use crate::words::tr;

/// Why a file is being chosen. It is fixed when the player asks, since they may play on meanwhile.
#[derive(Clone)]
pub enum Purpose {
    Open(Place),
    Save(Snapshot),
    Export(Export),
    ImportProgress,
}

impl Purpose {
    /// The name to offer for a file that is to be written.
    pub fn suggested_name(&self) -> Option<String> {
        match self {
            Self::Open(_) | Self::ImportProgress => None,
            Self::Save(snapshot) => Some(suggested_name(snapshot)),
            Self::Export(export) => Some(format!("{}.{}", file_stem(&export.name), export.ending)),
        }
    }

    /// The folder of the game's own file, or else of the last file.
    pub fn folder<'a>(&'a self, session: &'a Session) -> Option<&'a Path> {
        let own_file = if let Self::Save(snapshot) = self { snapshot.file.as_ref() } else { None };
        own_file.map(|link| &link.path).or(session.recent_files().first())?.parent()
    }

    /// What to say when no file was chosen.
    pub fn nothing_done(&self) -> &'static str {
        match self {
            Self::Open(_) => tr!(file_dialogs::nothing_opened),
            Self::Save(_) => tr!(file_dialogs::nothing_saved),
            Self::Export(_) => tr!(file_dialogs::nothing_exported),
            Self::ImportProgress => tr!(file_dialogs::nothing_imported),
        }
    }

    /// The title of the file dialog.
    pub fn title(&self) -> &'static str {
        match self {
            Self::Open(_) => tr!(file_dialogs::open_title),
            Self::Save(_) => tr!(file_dialogs::save_title),
            Self::Export(_) => tr!(file_dialogs::export_title),
            Self::ImportProgress => tr!(file_dialogs::import_title),
        }
    }

    /// The kind of file that is to be written.
    pub fn kind(&self) -> FileKind {
        if let Self::Export(export) = self { FileKind::export(export.ending) } else { FileKind::save() }
    }
}

/// Asks whether a first Save means the focused board or the table. The `likelier` has the gold button.
pub fn what_to_save(likelier: SaveTarget, cx: &PanelContext) -> Reply<SaveTarget> {
    let table = cx.session.table();
    let board = tr!(file_dialogs::save_one_board, board = table.name(table.focus()));
    let mut answers = [(tr!(file_dialogs::save_table), SaveTarget::Table), (board.as_str(), SaveTarget::Board)];
    answers.sort_by_key(|&(_, target)| target != likelier);
    let text = tr!(file_dialogs::what_to_save_text, boards = table.boards().len());
    question(cx.egui, tr!(file_dialogs::what_to_save_title), &text, &answers, Some(tr!(common::cancel)))
}
