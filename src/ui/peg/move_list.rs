//! The focused board's moves.

use eframe::egui::{Align, Rect, RichText, ScrollArea, Ui};

use crate::peg::Jump;
use crate::session::{Board, GameId, Open, PegAction};
use crate::text::grouped;
use crate::ui::changed::Changed;
use crate::ui::theme::palette;
use crate::ui::widgets::{list_row, tighten};

#[derive(Default)]
pub struct MoveList {
    /// The game, its moves and the height of the list when it was last scrolled.
    shown: Changed<(GameId, usize, f32)>,
}

impl MoveList {
    /// Lists the moves played, and then those of `solution` or else those undone. Returns what a click asks for.
    pub fn show(&mut self, ui: &mut Ui, board: &Open<Board>, solution: Option<&[Jump]>) -> Option<PegAction> {
        let (moves, played) = (board.game.all_moves(), board.game.moves().len());
        let ahead = solution.unwrap_or(&moves[played..]);
        let height = tighten(ui);
        let moved = self.shown.check((board.id(), played, ui.available_height()));
        let mut clicked = None;
        let list = ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).animated(false);
        list.show_rows(ui, height, 1 + played + ahead.len(), |ui, rows| {
            if moved {
                let top = ui.max_rect().top() + (played as f32 - rows.start as f32) * height;
                ui.scroll_to_rect(
                    Rect::from_x_y_ranges(ui.max_rect().x_range(), top..=top + height),
                    Some(Align::Center),
                );
            }
            for row in rows {
                let numbered = |jump: Jump| RichText::new(format!("{}.  {jump}", grouped(row)));
                let text = if row == 0 {
                    RichText::new("Start")
                } else if row <= played {
                    numbered(moves[row - 1])
                } else {
                    let colour = if solution.is_some() { palette(ui).accent } else { palette(ui).weak };
                    numbered(ahead[row - 1 - played]).italics().color(colour)
                };
                if list_row(ui, row == played, text).clicked() {
                    clicked = Some(row);
                }
            }
        });
        clicked.map(|row| match solution {
            Some(line) if row > played => PegAction::PlayLine(line[..row - played].to_vec()),
            Some(_) | None => PegAction::GoTo(row),
        })
    }
}
