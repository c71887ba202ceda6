//! Asks before a save takes the place of something that the player may want.

use eframe::egui::Context;

use super::names::file_name;
use crate::save::queue::Write;
use crate::save::replace::Obstacle;
use crate::session::Document;
use crate::ui::widgets::{Reply, question};
use crate::words::tr;

/// What the player wants done about a file that is in the way of a save.
#[derive(Clone, Copy)]
pub enum Resolution {
    Replace,
    SaveAs,
    /// Opens the game that is in the file, and writes nothing.
    OpenTheirs,
}

/// Shows what is in the file and what would replace it, and asks what to do.
pub fn ask(ctx: &Context, obstacle: &Obstacle, write: &Write) -> Reply<Resolution> {
    let file = file_name(&write.path);
    let ours = &write.snapshot.document;
    let holds = match &obstacle.holds {
        Some(theirs) => what_it_holds(theirs),
        None => tr!(file_dialogs::holds_no_game).to_owned(),
    };
    let changed_file = if obstacle.changed { write.snapshot.file.as_ref() } else { None };
    let (title, state) = match changed_file {
        Some(own) if own.fingerprint.is_some() => {
            (tr!(file_dialogs::changed_title), tr!(file_dialogs::changed_text, file))
        }
        Some(_) => (tr!(file_dialogs::maybe_changed_title), tr!(file_dialogs::maybe_changed_text, file)),
        None => (tr!(file_dialogs::replace_title), tr!(file_dialogs::exists_text, file)),
    };
    let text = format!("{state} {holds}\n\n{}", what_replaces_it(ours));
    let mut answers =
        vec![(tr!(file_dialogs::save_as), Resolution::SaveAs), (tr!(file_dialogs::replace), Resolution::Replace)];
    if obstacle.changed && obstacle.holds.is_some() {
        answers.push((tr!(file_dialogs::open_theirs), Resolution::OpenTheirs));
    }
    question(ctx, title, &text, &answers, Some(tr!(common::cancel)))
}

fn what_it_holds(document: &Document) -> String {
    let game = document.to_string();
    match document {
        Document::Coop(_) => tr!(file_dialogs::holds_coop, game),
        Document::Battle(battle) if battle.expedition().is_some() => tr!(file_dialogs::holds_expedition, game),
        Document::Battle(_) => tr!(file_dialogs::holds_battle, game),
        Document::Peg(_) => tr!(file_dialogs::holds_board, game),
        Document::Table(_) => tr!(file_dialogs::holds_table, game),
        Document::Set(_) => tr!(file_dialogs::holds_set, game),
    }
}

fn what_replaces_it(document: &Document) -> String {
    let game = document.to_string();
    match document {
        Document::Coop(_) => tr!(file_dialogs::replace_with_coop, game),
        Document::Battle(battle) if battle.expedition().is_some() => tr!(file_dialogs::replace_with_expedition, game),
        Document::Battle(_) => tr!(file_dialogs::replace_with_battle, game),
        Document::Peg(_) => tr!(file_dialogs::replace_with_board, game),
        Document::Table(_) => tr!(file_dialogs::replace_with_table, game),
        Document::Set(_) => tr!(file_dialogs::replace_with_set, game),
    }
}
