//! The battle's pictures on Home.

use eframe::egui::{Painter, Rect, Ui};

use super::arena::{borg_figures, hero_figures};
use crate::battle::{BorgId, BorgKind, Class};
use crate::ui::style::sketch::{Sketch, gradient};
use crate::ui::style::theme::rgb;

/// Paints the three heroes in front of a rank of Borg.
pub fn paint(ui: &Ui, rect: Rect) {
    let painter = ui.painter_at(rect);
    backdrop(&painter, rect);
    let size = (rect.width() / 3.0).min(rect.height() * 0.56);
    for (place, borg) in (1..=4_u8).filter_map(|number| Some((number, BorgId::from_number(number.into())?))) {
        let centre = rect.lerp_inside([(f32::from(place) - 0.5) / 4.0, 0.29]);
        borg_figures::borg(Sketch::new(&painter, centre, 0.78 * size), borg, BorgKind::Drone, true);
    }
    for (across, hero) in [0.2, 0.5, 0.8].into_iter().zip(Class::ALL) {
        hero_figures::hero(Sketch::new(&painter, rect.lerp_inside([across, 0.7]), size), hero);
    }
}

/// Paints a small picture of one Borg.
pub fn paint_one_borg(ui: &Ui, rect: Rect, kind: BorgKind) {
    let painter = ui.painter_at(rect);
    backdrop(&painter, rect);
    borg_figures::borg(Sketch::within(&painter, rect.shrink(4.0)), BorgId::FIRST, kind, true);
}

fn backdrop(painter: &Painter, rect: Rect) {
    gradient(painter, rect, rgb(0x0D1220), rgb(0x27344E));
}
