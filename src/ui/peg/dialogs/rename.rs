//! The dialog that renames a board or a set.

use eframe::egui::{Context, vec2};

use crate::session::{Board, GameId, Open, SetName};
use crate::text;
use crate::ui::widgets;
use crate::ui::widgets::{Reply, dialog};
use crate::words::tr;

/// What is being renamed, and its name as it is typed.
pub struct Rename<T> {
    pub subject: T,
    heading: &'static str,
    field_name: &'static str,
    typed: String,
    has_had_focus: bool,
}

impl Rename<GameId> {
    pub fn of(board: &Open<Board>) -> Self {
        Self::new(board.id(), tr!(peg_dialogs::rename_board_title), tr!(peg_dialogs::board_title_field), &board.title)
    }
}

impl Rename<SetName> {
    pub fn of_set(name: &SetName) -> Self {
        Self::new(name.clone(), tr!(peg_dialogs::rename_set_title), tr!(peg_dialogs::set_name_field), &name.to_string())
    }
}

impl<T> Rename<T> {
    fn new(subject: T, heading: &'static str, field_name: &'static str, name: &str) -> Self {
        Self { subject, heading, field_name, typed: name.to_owned(), has_had_focus: false }
    }

    pub fn show(&mut self, ctx: &Context) -> Reply<String> {
        dialog(ctx, self.heading, vec2(340.0, 220.0), |ui| {
            let field = widgets::field(ui, self.field_name, &mut self.typed, 320.0, "");
            widgets::focus_once(&field, &mut self.has_had_focus);
            let title = text::name(&self.typed);
            widgets::slot(ui, 36.0, "fault", |ui| title.as_ref().err().map(|fault| widgets::fault(ui, fault)));
            let title = title.ok().filter(|title| !title.is_empty());
            match Reply::buttons(ui, tr!(peg_dialogs::rename), title.clone()) {
                Reply::Waiting if widgets::entered(&field) => Reply::once(title),
                reply => reply,
            }
        })
    }
}
