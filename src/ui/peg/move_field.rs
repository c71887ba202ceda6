//! The field in which moves are typed.

use eframe::egui::Ui;

use crate::peg::{Jump, PegSolitaire};
use crate::ui::commands::PegCommand;
use crate::ui::context::PanelContext;
use crate::ui::widgets::{self, small_button};

#[derive(Default)]
pub struct MoveField {
    typed: String,
    fault: Option<String>,
}

impl MoveField {
    pub fn height(&self) -> f32 {
        if self.fault.is_some() { 84.0 } else { 26.0 }
    }

    /// Returns legal jumps that were entered.
    pub fn show(&mut self, ui: &mut Ui, game: &PegSolitaire, cx: &mut PanelContext) -> Option<Vec<Jump>> {
        let mut field = None;
        let typing = |ui: &mut Ui| {
            field = Some(widgets::field(
                ui,
                "Moves to play",
                &mut self.typed,
                ui.available_width(),
                "Type moves: D2-D4 b3r",
            ));
        };
        let copy = PegCommand::CopyMoves;
        cx.pressed(widgets::row_ends(ui, typing, |ui| {
            small_button(ui, copy, copy.describe().label, !game.moves().is_empty())
        }));
        let field = field?;
        let mut entered = None;
        if widgets::entered(&field) {
            field.request_focus();
            match game.read_moves(&self.typed) {
                Ok(jumps) => (entered, *self) = (Some(jumps), Self::default()),
                Err(error) => self.fault = Some(format!("nothing was played: {error}")),
            }
        } else if field.changed() {
            self.fault = None;
        }
        if let Some(fault) = &self.fault {
            widgets::fault(ui, fault);
        }
        entered
    }
}
