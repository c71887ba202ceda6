//! The focused board's moves, and the coach's verdicts on its jumps.

use eframe::egui::{Align, Atom, Button, Rect, RichText, ScrollArea, Ui, vec2};

use super::coach::Coach;
use super::marks::badge;
use super::seat::{Aid, Seat};
use crate::peg::Jump;
use crate::peg::solver::coach::Verdict;
use crate::session::GameId;
use crate::text::grouped;
use crate::ui::desk::Desk;
use crate::ui::theme::palette;
use crate::ui::widgets::{self, list_row, tighten};

#[derive(Default)]
pub struct MoveList {
    /// The game, its moves and the height of the list when it was last scrolled.
    shown: Option<(GameId, usize, f32)>,
}

impl MoveList {
    /// Lists the moves played, and then those undone or, with the solution open, those to come.
    pub fn show(&mut self, ui: &mut Ui, seat: &mut Seat, desk: &mut Desk) {
        let board = desk.session.table.focused();
        let (played, solution) = (board.game.moves().len(), seat.aid == Aid::Solution && seat.study.has_line());
        let moves =
            seat.study.now.line.as_ref().filter(|_| solution).map_or(board.game.all_moves(), |line| &line.moves);
        let height = tighten(ui);
        let moved = self.shown.replace((seat.id, played, ui.available_height())) != self.shown;
        let mut clicked = None;
        let list = ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).animated(false);
        list.show_rows(ui, height, moves.len() + 1, |ui, rows| {
            if moved {
                let top = ui.max_rect().top() + (played as f32 - rows.start as f32) * height;
                ui.scroll_to_rect(
                    Rect::from_x_y_ranges(ui.max_rect().x_range(), top..=top + height),
                    Some(Align::Center),
                );
            }
            for row in rows {
                let text = RichText::new(
                    row.checked_sub(1)
                        .map_or("Start".to_owned(), |index| format!("{}.  {}", grouped(row), moves[index])),
                );
                let text = if row > played {
                    text.italics().color(if solution { palette(ui).accent } else { palette(ui).weak })
                } else {
                    text
                };
                clicked = clicked.or(list_row(ui, row == played, text).clicked().then_some(row));
            }
        });
        match clicked {
            Some(row) if solution && row > played => seat.follow_line(row, desk),
            Some(row) => _ = seat.change(desk, |game| game.go_to(row)),
            None => {}
        }
    }
}

/// Returns a jump that was clicked.
pub fn jumps(ui: &mut Ui, coach: &Coach) -> Option<Jump> {
    let height = tighten(ui);
    widgets::weak(
        ui,
        if coach.is_working() {
            "The coach is still working…"
        } else {
            "The coach's verdicts. Click one to play it."
        },
    );
    let mut clicked = None;
    ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).show_rows(
        ui,
        height,
        coach.marks.len(),
        |ui, rows| {
            for &(jump, verdict) in &coach.marks[rows] {
                let words = match verdict {
                    Verdict::Winning(Some(1)) => "1 way to win".to_owned(),
                    Verdict::Winning(Some(ways)) if ways < 1_000_000_000 => format!("{} ways to win", grouped(ways)),
                    Verdict::Winning(Some(ways)) => format!("{} ways", grouped(ways)),
                    Verdict::Winning(None) => "wins".to_owned(),
                    Verdict::Losing => "loses".to_owned(),
                    Verdict::Unknown => "not known".to_owned(),
                };
                let mark = Atom::paint(vec2(14.0, 14.0), move |ui, args| {
                    badge(ui.painter(), args.rect.center(), 12.0, verdict)
                });
                let row =
                    Button::selectable(false, (mark, RichText::new(format!("{jump}: {words}")).small(), Atom::grow()))
                        .truncate();
                clicked = clicked.or(ui
                    .add(row.min_size(vec2(ui.available_width(), 0.0)))
                    .on_hover_text(words)
                    .clicked()
                    .then_some(jump));
            }
        },
    );
    clicked
}
