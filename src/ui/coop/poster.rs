//! The coop's picture on Home.

use eframe::egui::{Rect, Ui, vec2};

use super::figures;
use super::figures::{GOLD, Hen};
use crate::coop::Side;
use crate::ui::style::sketch::{Sketch, gradient};
use crate::ui::style::theme::rgb;

/// Paints three hens on their perch by moonlight, with the two thieves creeping up.
pub fn paint(ui: &Ui, rect: Rect) {
    let painter = ui.painter_at(rect);
    gradient(&painter, rect, rgb(0x1B1638), rgb(0x3A2B4A));
    let size = (rect.width() / 3.6).min(rect.height() * 0.42);
    painter.circle_filled(rect.lerp_inside([0.88, 0.13]), 0.17 * size, rgb(0xF3EBCB));
    let perch = rect.lerp_inside([0.5, 0.5]);
    painter.rect_filled(Rect::from_center_size(perch, vec2(3.2, 0.08) * size), 3, rgb(0x8A6238));
    for (place, hen) in [(-1.0, Hen::Asleep), (0.0, Hen::Golden), (1.0, Hen::Angry)] {
        let sketch = Sketch::new(&painter, perch + vec2(place, -0.46) * size, size);
        if hen == Hen::Golden {
            sketch.glow([50., 55.], [75., 70.], GOLD.gamma_multiply(0.35));
        }
        figures::hen(sketch.mirrored(place < 0.0), hen);
    }
    for (across, side) in [(0.2, Side::First), (0.8, Side::Second)] {
        let sketch = Sketch::new(&painter, rect.lerp_inside([across, 0.76]), 1.08 * size);
        figures::thief(sketch.mirrored(side == Side::Second), side, 0, false);
    }
}
