//! The dialog for a new peg game.

mod hole_picker;
mod starts;

use eframe::egui::{Sense, vec2};

use self::starts::Starts;
use crate::peg::Origin;
use crate::session::{Board, Place};
use crate::ui::context::PanelContext;
use crate::ui::widgets;
use crate::ui::widgets::{Reply, dialog};
use crate::words::tr;

/// The open dialog for a new game.
pub struct NewGame {
    /// Where on the table the new game goes.
    pub place: Place,
    starts: Starts,
}

impl NewGame {
    /// Makes the dialog, with the board that the old game came from selected.
    pub fn new(place: Place, old: Origin) -> Self {
        Self { place, starts: Starts::new(old) }
    }

    pub fn show(&mut self, cx: &PanelContext) -> Reply<Board> {
        let table = cx.session.table();
        let replaced = if let Place::Over(id) = self.place { table.index_of(id) } else { None };
        let title = replaced.map_or(tr!(peg_start::added_title).to_owned(), |index| {
            tr!(peg_start::replacing_title, board = table.name(index))
        });
        let height = (cx.egui.content_rect().height() - 120.0).clamp(420.0, 540.0);
        dialog(cx.egui, &title, vec2(800.0, height + 60.0), |ui| {
            let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width().max(640.0), height), Sense::hover());
            Reply::once(widgets::area(ui, rect, "starts", |ui| self.starts.show(ui, cx)))
        })
    }
}
