//! The coach's verdicts on the focused board's jumps, the best first.

use std::cmp::Reverse;

use eframe::egui::{Atom, Button, Rect, RichText, ScrollArea, Ui, vec2};

use crate::analysis::peg::{JumpCost, JumpVerdicts};
use crate::peg::Jump;
use crate::peg::solver::Verdict;
use crate::ui::board::overlays::badge;
use crate::ui::style::theme::palette;
use crate::ui::widgets;
use crate::ui::widgets::use_list_spacing;
use crate::words::{grouped, rounded, tr};

/// The number of ways to win, or 0 if none have been counted.
fn ways(verdict: Verdict) -> u128 {
    if let Verdict::Winning(Some(ways)) = verdict { ways } else { 0 }
}

/// Writes the number of ways to win in full.
fn ways_to_win(ways: u128) -> String {
    // A message cannot hold so large a number exactly. A smaller one with the same last digits has the same plural.
    const MILLION: u128 = 1_000_000;
    let alike = ways.min(MILLION + ways % MILLION) as u32;
    tr!(peg_move_list::ways_to_win, ways = alike, figure = grouped(ways))
}

/// Lists the jumps with their verdicts, and returns a jump that was clicked.
pub fn show(ui: &mut Ui, coach: &JumpVerdicts) -> Option<Jump> {
    let height = use_list_spacing(ui);
    widgets::weak(
        ui,
        if coach.is_working() { tr!(peg_move_list::coach_working) } else { tr!(peg_move_list::coach_heading) },
    );
    let mut marks = coach.marks.clone();
    marks.sort_by_cached_key(|&(jump, verdict)| {
        let loss = coach.cost(jump).map(|cost| cost.loss);
        (verdict == Verdict::Losing, verdict == Verdict::Unknown, loss.is_none(), loss, Reverse(ways(verdict)))
    });
    let most = marks.iter().map(|&(_, verdict)| ways(verdict)).max().unwrap_or(0);
    let mut clicked = None;
    ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).show_rows(
        ui,
        height,
        marks.len(),
        |ui, rows| {
            for &(jump, verdict) in &marks[rows] {
                if ways(verdict) > 0 {
                    let width = (ui.available_width() * (ways(verdict) as f64 / most as f64) as f32).max(2.0);
                    let bar = Rect::from_min_size(ui.cursor().min, vec2(width, height)).shrink2(vec2(0.0, 1.5));
                    ui.painter().rect_filled(bar, 3, palette(ui).good.gamma_multiply(0.22));
                }
                if row(ui, jump, verdict, coach.cost(jump)) {
                    clicked = Some(jump);
                }
            }
        },
    );
    clicked
}

/// Shows one jump's row, and returns whether it was clicked.
fn row(ui: &mut Ui, jump: Jump, verdict: Verdict, cost: Option<JumpCost>) -> bool {
    let (short, long) = match verdict {
        Verdict::Winning(Some(ways)) => (rounded(ways), ways_to_win(ways)),
        Verdict::Winning(None) => (tr!(peg_move_list::jump_wins).to_owned(), tr!(peg_move_list::jump_wins).to_owned()),
        Verdict::Losing => (tr!(peg_move_list::jump_loses).to_owned(), tr!(peg_move_list::jump_loses).to_owned()),
        Verdict::Unknown => (tr!(peg_move_list::jump_unknown).to_owned(), tr!(peg_move_list::jump_unknown).to_owned()),
    };
    let mark = Atom::paint(vec2(14.0, 14.0), move |ui, args| badge(ui.painter(), args.rect.center(), 12.0, verdict));
    let cost = cost.map(|cost| cost.to_string());
    let tag = RichText::new(cost.clone().unwrap_or_default()).small().color(palette(ui).accent);
    let face = (mark, jump.to_string(), tag, Atom::grow(), RichText::new(short).small());
    let response = ui.add(Button::selectable(false, face).min_size(vec2(ui.available_width(), 0.0)));
    let name = match cost {
        Some(cost) => tr!(peg_move_list::jump_name_with_cost, jump, verdict = long, cost),
        None => tr!(peg_move_list::jump_name, jump, verdict = long),
    };
    response.accessible_name(&name).on_hover_text(tr!(peg_move_list::jump_tip, name)).clicked()
}
