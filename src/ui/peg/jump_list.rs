//! The coach's verdicts on the focused board's jumps.

use eframe::egui::{Atom, Button, RichText, ScrollArea, Ui, vec2};

use crate::analysis::{JumpVerdicts, Verdict};
use crate::peg::Jump;
use crate::text::grouped;
use crate::ui::board::overlays::badge;
use crate::ui::widgets::{self, tighten};

/// Returns a jump that was clicked.
pub fn show(ui: &mut Ui, coach: &JumpVerdicts) -> Option<Jump> {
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
