//! The field in which moves are typed.

use eframe::egui::{Event, Ui};

use crate::peg::PegSolitaire;
use crate::session::PegAction;
use crate::ui::widgets;
use crate::words::tr;

/// The text field for moves, with what has been typed into it.
#[derive(Default)]
pub struct MoveField {
    typed: String,
    /// Whether any of the text was pasted, which counts as help.
    has_pasted: bool,
    /// Why the text was last refused.
    pub fault: Option<String>,
}

impl MoveField {
    /// Shows the field. When legal moves are entered, it returns the action that plays them, and any note on how they
    /// were read.
    pub fn show(&mut self, ui: &mut Ui, game: &PegSolitaire) -> Option<(PegAction, Option<String>)> {
        let field = widgets::field(
            ui,
            tr!(peg_side::moves_field),
            &mut self.typed,
            ui.available_width(),
            tr!(peg_side::moves_hint),
        );
        if field.changed() {
            let pasted = ui.input(|input| input.events.iter().any(|event| matches!(event, Event::Paste(_))));
            self.has_pasted = !self.typed.is_empty() && (self.has_pasted || pasted);
            self.fault = None;
        }
        if !widgets::entered(&field) {
            return None;
        }
        field.request_focus();
        match game.read_moves(&self.typed) {
            Ok(list) => {
                let note = list.note();
                let action = PegAction::of_list(list, self.has_pasted);
                *self = Self::default();
                Some((action, note))
            }
            Err(error) => {
                self.fault = Some(tr!(peg_remarks::typed_moves_refused, error = error.to_string()));
                None
            }
        }
    }
}
