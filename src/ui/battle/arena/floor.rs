//! The holodeck, and the heroes who stand on its floor.

use eframe::egui::{Color32, Painter, Rect, Stroke, Vec2, lerp, pos2};

use super::hero_figures;
use crate::battle::Class;
use crate::ui::style::sketch::{Sketch, gradient};
use crate::ui::style::theme::{SCENE, rgb};

/// The colour into which the figures of the dead fade.
pub const NIGHT: Color32 = rgb(0x131926);
/// Where the wall meets the floor, as a share of the scene's height.
const HORIZON: f32 = 0.22;

/// Paints the backdrop: a wall and a floor with a grid in perspective.
pub fn holodeck(painter: &Painter, rect: Rect) {
    let horizon = lerp(rect.y_range(), HORIZON);
    gradient(painter, rect.with_max_y(horizon), rgb(0x090B12), rgb(0x131926));
    gradient(painter, rect.with_min_y(horizon), rgb(0x161D2B), rgb(0x0C1018));
    let line = Stroke::new(1.0, rgb(0xE0A93A).gamma_multiply(0.22));
    let square = rect.height() / 7.0;
    let columns = (rect.width() / square) as i32;
    for column in -columns..=columns {
        let x = |spread: f32| rect.center().x + column as f32 * square * spread;
        painter.line(vec![pos2(x(1.0), rect.top()), pos2(x(1.0), horizon), pos2(x(2.6), rect.bottom())], line);
    }
    for depth in [-0.18, 0.0, 0.1, 0.24, 0.44, 0.72] {
        painter.hline(rect.x_range(), lerp(horizon..=rect.bottom(), depth), line);
    }
}

/// The square of each of `count` heroes in `room`. They stand one behind another, in a zigzag.
pub fn stands(room: Rect, count: usize) -> Vec<Rect> {
    let size = (0.38 * room.height()).min(0.85 * room.width());
    let stand = |index: usize| {
        let depth = (index as f32 + 0.5) / count as f32;
        let feet = room.lerp_inside([if index.is_multiple_of(2) { 0.62 } else { 0.36 }, lerp(0.28..=1.08, depth)]);
        Rect::from_center_size(pos2(feet.x, feet.y - size / 2.0), Vec2::splat(size))
    };
    (0..count).map(stand).collect()
}

/// A hero on the floor.
pub struct StandingHero {
    pub class: Class,
    pub is_alive: bool,
    pub is_chosen: bool,
    /// How brightly the hero flashes from a hit, from 1 down to 0.
    pub flash: f32,
}

impl StandingHero {
    pub fn paint(&self, painter: &Painter, stand: Rect) {
        let sketch = Sketch::within(painter, stand);
        if self.is_chosen {
            sketch.oval([50., 96.], [36., 7.], SCENE.accent);
            sketch.oval([50., 96.], [33., 5.5], NIGHT);
        }
        let (wash, share) =
            if self.is_alive || self.flash > 0.0 { (SCENE.bad, 0.6 * self.flash) } else { (NIGHT, 0.8) };
        hero_figures::hero(sketch.tinted(wash, share), self.class);
    }
}
