//! What is drawn over and around a board: rings, arrows, verdicts and coordinates.

use std::f32::consts::TAU;

use eframe::egui::{Align2, Color32, FontId, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Ui, Vec2, pos2, vec2};

use super::look::{Materials, look_in_use};
use super::transform::{RIM, Transform};
use crate::analysis::peg::JumpCost;
use crate::peg::solver::Verdict;
use crate::peg::{Hole, Jump, Lattice, Position, column_name};
use crate::ui::style::icons::Icon;
use crate::ui::style::sketch::{Sketch, arc};
use crate::ui::style::theme::{palette, rgb};
use crate::ui::style::typography::bold;

const DARK: Color32 = rgb(0x2A1808);
pub const BRIGHT: Color32 = rgb(0xFFF3B0);
const RULER_TEXT: f32 = 11.0;

/// Draws a pale tile under a goal hole. Its corners show around a marble.
pub fn goal(painter: &Painter, transform: &Transform, lattice: Lattice, hole: Hole, materials: &Materials) {
    let at = transform.at(hole);
    let pitch = transform.pitch;
    let edge = Stroke::new((0.025 * pitch).max(1.0), materials.groove);
    match lattice {
        Lattice::Square | Lattice::Diagonal => {
            let tile = Rect::from_center_size(at, Vec2::splat(0.98 * pitch));
            painter.rect(tile, 0.16 * pitch, materials.goal_tile, edge, StrokeKind::Inside);
        }
        Lattice::Triangular => {
            let corner = |step: u8| at + Vec2::angled((f32::from(step) + 0.5) / 6.0 * TAU) * 0.56 * pitch;
            painter.add(Shape::convex_polygon((0..6).map(corner).collect(), materials.goal_tile, edge));
        }
    }
}

/// Draws grooves along the diagonals, for a board whose pegs may jump that way.
pub fn diagonals(painter: &Painter, transform: &Transform, board: &Position, materials: &Materials) {
    let groove = Stroke::new((0.035 * transform.pitch).max(1.0), materials.groove.gamma_multiply(0.6));
    let is_hole = |place: &Hole| board.state(*place).is_some();
    for hole in transform.visible_places(board).filter(is_hole) {
        for below in [-1, 1].into_iter().filter_map(|right| hole.shifted(right, 1).filter(is_hole)) {
            painter.line_segment([transform.at(hole), transform.at(below)], groove);
        }
    }
}

/// Draws a cross in the slab, where the board surrounds a place that has no hole.
pub fn blocked(painter: &Painter, transform: &Transform, place: Hole, materials: &Materials) {
    Icon::Cross.paint(Sketch::new(painter, transform.at(place), 0.5 * transform.pitch), materials.groove);
}

/// Draws a dotted line along a chain of jumps. The line stops short of the peg at its end.
pub fn trail(painter: &Painter, transform: &Transform, chain: &[Jump]) {
    let colour = Materials::of(look_in_use(painter.ctx())).groove;
    let width = (0.06 * transform.pitch).max(1.5);
    // A chain may come by its last hole earlier, and the peg that stands there must stay clear.
    let last_hole = chain.last().map(|jump| jump.to);
    for jump in chain {
        let from = transform.at(jump.from);
        let to = transform.at(jump.to);
        let leaves_last_hole = last_hole == Some(jump.from);
        let start = if leaves_last_hole { from.lerp(to, 0.25) } else { from };
        let end = if last_hole == Some(jump.to) { from.lerp(to, 0.76) } else { to };
        let spacing = transform.pitch / 4.0;
        painter.extend(Shape::dotted_line(&[start, end], colour.gamma_multiply(0.85), spacing, width * 0.6));
        if !leaves_last_hole {
            painter.circle_filled(from, 1.6 * width, colour);
        }
    }
}

/// Marks a landing that takes several jumps.
pub fn far_landing(painter: &Painter, transform: &Transform, hole: Hole) {
    painter.circle(transform.at(hole), 0.13 * transform.pitch, BRIGHT, ((0.03 * transform.pitch).max(1.0), DARK));
}

/// Draws a ring around a hole. The ring is light on dark, so that it shows on the board and on pegs.
pub fn ring(painter: &Painter, transform: &Transform, hole: Hole) {
    let radius = (0.42 * transform.pitch).max(4.0);
    let width = (0.06 * transform.pitch).max(1.5);
    painter.circle_stroke(transform.at(hole), radius - 1.0, (width + 2.0, DARK));
    painter.circle_stroke(transform.at(hole), radius, (width, BRIGHT));
}

/// Draws a red ring with a cross on a hole that is to blame for a loss.
pub fn losing_hole(painter: &Painter, transform: &Transform, hole: Hole) {
    let at = transform.at(hole);
    let pitch = transform.pitch.max(14.0);
    for stroke in [(0.09 * pitch + 2.0, Color32::WHITE), (0.09 * pitch, colour_on_board(Verdict::Losing))] {
        painter.circle_stroke(at, 0.4 * pitch - stroke.0 / 2.0 + 0.05 * pitch, stroke);
    }
    badge(painter, at + vec2(0.3, -0.3) * pitch, (0.28 * pitch).max(8.0), Verdict::Losing);
}

/// Writes a small number at the top left of a hole.
pub fn figure(painter: &Painter, transform: &Transform, hole: Hole, figure: u16) {
    let at = transform.at(hole) - Vec2::splat(0.37 * transform.pitch);
    painter.text(at, Align2::CENTER_CENTER, figure, bold(0.2 * transform.pitch), Color32::BLACK);
}

/// Draws the keyboard's cursor around a hole.
pub fn cursor(painter: &Painter, transform: &Transform, hole: Hole) {
    let rect = Rect::from_center_size(transform.at(hole), Vec2::splat(transform.pitch.max(8.0)));
    for stroke in [(4.0, DARK), (2.0, Color32::WHITE)] {
        painter.rect_stroke(rect, 0.2 * transform.pitch, stroke, StrokeKind::Middle);
    }
}

/// Draws a straight arrow from a jump's peg to its landing.
pub fn arrow(painter: &Painter, transform: &Transform, jump: Jump) {
    let from = transform.at(jump.from);
    let to = transform.at(jump.to);
    let size = transform.pitch.max(14.0);
    let along = (to - from).normalized() * size;
    let neck = to - 0.36 * along;
    let side = along.rot90() * 0.25;
    painter.line_segment([from, neck], (0.13 * size + 2.5, DARK));
    painter.add(Shape::convex_polygon(vec![to + 0.1 * along, neck + side, neck - side], BRIGHT, (1.25, DARK)));
    painter.line_segment([from, neck + 0.05 * along], (0.13 * size, BRIGHT));
}

/// Draws a jump's arrow, with `number` on a disc at its start.
pub fn numbered_arrow(painter: &Painter, transform: &Transform, jump: Jump, number: usize) {
    arrow(painter, transform, jump);
    let at = transform.at(jump.from);
    let radius = (0.3 * transform.pitch).max(7.5);
    painter.circle(at, radius, BRIGHT, (1.25, DARK));
    painter.text(at, Align2::CENTER_CENTER, number, bold((1.45 * radius).round()), DARK);
}

/// Draws a frame around some holes.
pub fn frame(painter: &Painter, transform: &Transform, holes: &[Hole]) {
    let middles: Vec<Pos2> = holes.iter().map(|&hole| transform.at(hole)).collect();
    let rect = Rect::from_points(&middles).expand(0.5 * transform.pitch);
    let width = (0.05 * transform.pitch).max(1.5);
    for stroke in [(width + 2.5, DARK), (width, BRIGHT)] {
        painter.rect_stroke(rect, 0.3 * transform.pitch, stroke, StrokeKind::Middle);
    }
}

/// A verdict's colour beside the board, which follows the theme.
pub fn verdict_colour(ui: &Ui, verdict: Verdict) -> Color32 {
    match verdict {
        Verdict::Winning(_) => palette(ui).good,
        Verdict::Losing => palette(ui).bad,
        Verdict::Unknown => palette(ui).weak,
    }
}

pub fn verdict_icon(verdict: Verdict) -> Icon {
    match verdict {
        Verdict::Winning(_) => Icon::Tick,
        Verdict::Losing => Icon::Cross,
        Verdict::Unknown => Icon::Question,
    }
}

/// A verdict's colour on the board, which is the same in both themes.
fn colour_on_board(verdict: Verdict) -> Color32 {
    rgb(match verdict {
        Verdict::Winning(_) => 0x17753A,
        Verdict::Losing => 0xB3261E,
        Verdict::Unknown => 0x4A4858,
    })
}

/// Draws a verdict as a tick on a disc, a cross on a square or a question mark on a diamond.
pub fn badge(painter: &Painter, at: Pos2, size: f32, verdict: Verdict) {
    let sketch = Sketch::new(painter, at, size);
    let shape = |sketch: Sketch, colour| match verdict {
        Verdict::Winning(_) => sketch.disc([50., 50.], 50., colour),
        Verdict::Losing => sketch.block([6., 6.], [94., 94.], colour),
        Verdict::Unknown => sketch.shape(&[[50., -10.], [110., 50.], [50., 110.], [-10., 50.]], colour),
    };
    shape(sketch.part([50., 50.], 116.), Color32::WHITE);
    shape(sketch, colour_on_board(verdict));
    verdict_icon(verdict).paint(sketch.part([50., 50.], 62.), Color32::WHITE);
}

/// The point at `share` of the way along a coach's arrow. Each bends to its own left, so that none runs along another.
fn on_curve(transform: &Transform, jump: Jump, share: f32) -> Pos2 {
    let from = transform.at(jump.from);
    let to = transform.at(jump.to);
    let bend = (to - from).normalized().rot90() * transform.pitch;
    from.lerp(to, share) + bend * 0.4 * arc(share)
}

/// Draws an arrow from a peg to its landing, in the colour of its verdict.
pub fn verdict_arrow(painter: &Painter, transform: &Transform, jump: Jump, verdict: Verdict) {
    let size = transform.pitch.max(16.0);
    let at = |share: f32| on_curve(transform, jump, share);
    let tip = at(0.93);
    let along = (tip - at(0.8)).normalized() * size;
    let path: Vec<Pos2> = (1..=12_u8).map(|step| at(0.07 * f32::from(step))).collect();
    let neck = tip - 0.3 * along;
    let side = 0.16 * along.rot90();
    painter.line(path.clone(), (0.07 * size + 2.0, Color32::WHITE));
    painter.add(Shape::convex_polygon(
        vec![tip, neck + side, neck - side],
        colour_on_board(verdict),
        (1.0, Color32::WHITE),
    ));
    painter.line(path, (0.07 * size, colour_on_board(verdict)));
}

/// Draws the verdict's badge on a jump's arrow, or the cost of a win that is not the best.
pub fn verdict_mark(painter: &Painter, transform: &Transform, jump: Jump, verdict: Verdict, cost: Option<JumpCost>) {
    let at = on_curve(transform, jump, 0.3);
    let badge_size = (0.28 * transform.pitch).max(9.0);
    match cost.filter(|cost| cost.is_loss()) {
        Some(cost) => tag(painter, at, badge_size, &cost.to_string()),
        None => badge(painter, at, badge_size, verdict),
    }
}

/// Draws a few characters on a pale label that is about `height` high.
fn tag(painter: &Painter, at: Pos2, height: f32, text: &str) {
    let text = painter.layout_no_wrap(text.to_owned(), bold((0.7 * height).max(9.0).round()), DARK);
    let rect = Rect::from_center_size(at, text.size());
    painter.rect(rect.expand2(vec2(0.15 * height, 0.0)), 0.3 * height, BRIGHT, (1.0, DARK), StrokeKind::Outside);
    painter.galley(rect.min, text, DARK);
}

/// The room that the coordinates take to the left of a board and above it.
pub fn ruler_room(position: &Position) -> Vec2 {
    vec2(4.0 + 6.8 * position.height().to_string().len() as f32, 14.0)
}

/// Writes the row numbers and column letters beside a board whose extent in the plane is `extent`. Where holes are
/// close together, only some rows and columns are named.
pub fn coordinates(ui: &Ui, transform: &Transform, position: &Position, extent: Rect) {
    let font = FontId::proportional((0.3 * transform.pitch).clamp(RULER_TEXT, 14.0).round());
    let write = |at: Pos2, anchor, text: String| ui.painter().text(at, anchor, text, font.clone(), palette(ui).weak);
    let label_stride = |room: f32| (room / transform.pitch).ceil().max(1.0) as usize;
    let board = Rect::from_min_max(transform.at_place(extent.left(), 0.0), transform.at_place(extent.right(), 0.0));
    let left = (board.left() - RIM * transform.pitch - 3.0).max(transform.rect.left() - 1.0);
    let (columns, rows) = transform.visible(position);
    for row in rows.clone().filter(|&row| usize::from(row).is_multiple_of(label_stride(11.0))) {
        let y = transform.at(Hole::new(0, row)).y;
        if transform.rect.y_range().contains(y) {
            write(pos2(left, y), Align2::RIGHT_CENTER, (row + 1).to_string());
        }
    }
    let letters = column_name(position.width().saturating_sub(1)).to_string().len();
    let top_row = transform.place_at(transform.rect.left_top() - vec2(0.0, 7.0)).y;
    let clearance = (RIM + 8.0 / transform.pitch) / position.lattice().shear_and_pitch().1;
    let label_width = if letters > 1 { 11.0 * letters as f32 } else { 9.0 };
    for column in columns.filter(|&column| usize::from(column).is_multiple_of(label_stride(label_width))) {
        // A triangular column slants, so its letter stands at its own upper end.
        let first_row = match position.lattice() {
            Lattice::Square | Lattice::Diagonal => Some(extent.top()),
            Lattice::Triangular => {
                (0..rows.end).find(|&row| position.state(Hole::new(column, row)).is_some()).map(f32::from)
            }
        };
        let at = first_row.map(|row| transform.at_place(column.into(), (row - clearance).max(top_row)));
        if let Some(at) = at.filter(|at| transform.rect.x_range().contains(at.x)) {
            write(at, Align2::CENTER_CENTER, column_name(column).to_string());
        }
    }
}
