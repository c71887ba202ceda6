//! The dialog in which a comment on a move is written.

use eframe::egui::{Context, ScrollArea, TextEdit, vec2};

use crate::peg::rules::tree::{LONGEST_COMMENT, TreeLimit};
use crate::session::{Board, GameId, Open};
use crate::ui::widgets;
use crate::ui::widgets::{Reply, dialog};
use crate::words::tr;

/// The board whose last move is being commented on, and the comment as it is typed.
pub struct CommentDialog {
    pub board: GameId,
    heading: String,
    typed: String,
    has_had_focus: bool,
}

impl CommentDialog {
    pub fn of(board: &Open<Board>) -> Self {
        let heading = board
            .game
            .moves()
            .last()
            .map_or(tr!(peg_dialogs::start_comment_title).to_owned(), |jump| tr!(peg_dialogs::comment_title, jump));
        let typed = board.game.comment().unwrap_or_default().to_owned();
        Self { board: board.id(), heading, typed, has_had_focus: false }
    }

    pub fn show(&mut self, ctx: &Context) -> Reply<String> {
        dialog(ctx, &self.heading, vec2(440.0, 300.0), |ui| {
            let editor = TextEdit::multiline(&mut self.typed).desired_rows(6).desired_width(f32::INFINITY);
            let field = ScrollArea::vertical().max_height(130.0).show(ui, |ui| ui.add(editor)).inner;
            widgets::focus_once(&field.accessible_name(tr!(peg_dialogs::comment_field)), &mut self.has_had_focus);
            let fits = self.typed.chars().count() <= LONGEST_COMMENT;
            widgets::slot(ui, 36.0, "fault", |ui| {
                if fits {
                    widgets::weak(ui, tr!(peg_dialogs::comment_advice));
                } else {
                    widgets::fault(ui, TreeLimit::Comment);
                }
            });
            Reply::buttons(ui, tr!(peg_dialogs::keep), fits.then(|| self.typed.trim().to_owned()))
        })
    }
}
