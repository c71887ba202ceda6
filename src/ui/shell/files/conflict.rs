//! Asks before a save takes the place of something that the player may want.

use eframe::egui::Context;

use super::names::file_name;
use crate::save::queue::Write;
use crate::save::replace::Obstacle;
use crate::ui::widgets::{Reply, question};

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
    let name = file_name(&write.path);
    let ours = &write.snapshot.document;
    let holds = match &obstacle.holds {
        Some(theirs) => format!("It holds {} ({theirs}).", theirs.kind()),
        None => "Parlour cannot open it as a game.".to_owned(),
    };
    let changed_file = if obstacle.changed { write.snapshot.file.as_ref() } else { None };
    let (title, state) = match changed_file {
        Some(own) if own.fingerprint.is_some() => {
            ("The file has changed", "has changed since Parlour last read or wrote it")
        }
        Some(_) => ("The file may have changed", "may have changed since Parlour last read or wrote it"),
        None => ("Replace the file?", "already exists"),
    };
    let text = format!("{name} {state}. {holds}\n\nReplace puts {} ({ours}) in its place.", ours.kind());
    let mut answers = vec![("Save as…", Resolution::SaveAs), ("Replace", Resolution::Replace)];
    if obstacle.changed && obstacle.holds.is_some() {
        answers.push(("Open theirs", Resolution::OpenTheirs));
    }
    question(ctx, title, &text, &answers, Some("Cancel"))
}
