//! The dialog in which a comment on a move is written.

use eframe::egui::{Context, ScrollArea, TextEdit, vec2};

use crate::peg::rules::tree::{LONGEST_COMMENT, TreeLimit};
use crate::session::{Board, GameId, Open};
use crate::ui::widgets;
use crate::ui::widgets::{Reply, dialog};

/// The board whose last move is being commented on, and the comment as it is typed.
pub struct CommentDialog {
    pub board: GameId,
    heading: String,
    typed: String,
    has_had_focus: bool,
}

impl CommentDialog {
    pub fn of(board: &Open<Board>) -> Self {
        let subject = board.game.moves().last().map_or("the start".to_owned(), ToString::to_string);
        let typed = board.game.comment().unwrap_or_default().to_owned();
        Self { board: board.id(), heading: format!("Comment on {subject}"), typed, has_had_focus: false }
    }

    pub fn show(&mut self, ctx: &Context) -> Reply<String> {
        dialog(ctx, &self.heading, vec2(440.0, 300.0), |ui| {
            let editor = TextEdit::multiline(&mut self.typed).desired_rows(6).desired_width(f32::INFINITY);
            let field = ScrollArea::vertical().max_height(130.0).show(ui, |ui| ui.add(editor)).inner;
            widgets::focus_once(&field.accessible_name("The comment"), &mut self.has_had_focus);
            let fits = self.typed.chars().count() <= LONGEST_COMMENT;
            widgets::slot(ui, 36.0, "fault", |ui| {
                if fits {
                    widgets::weak(ui, "Leave it blank to remove the comment.");
                } else {
                    widgets::fault(ui, TreeLimit::Comment);
                }
            });
            Reply::buttons(ui, "Keep", fits.then(|| self.typed.trim().to_owned()))
        })
    }
}
