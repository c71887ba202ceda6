//! A health bar.

use eframe::egui::{Color32, Painter, Rect, lerp};

use crate::battle::Span;
use crate::ui::style::theme::{Palette, rgb};

pub const KEPT: Color32 = rgb(0x4DB872);
pub const MAY_GO: Color32 = rgb(0x9C8445);
pub const WILL_GO: Color32 = rgb(0xFFE9B0);
/// The pale [`WILL_GO`] would vanish on a light card.
const WILL_GO_ON_LIGHT: Color32 = rgb(0x8A4B00);
pub const LOST: Color32 = rgb(0xE0574B);

/// A health bar that also shows the last loss, and the loss that is about to come.
pub struct Bar {
    /// The health that fills the bar.
    pub full: u32,
    pub health: u32,
    /// The health before the last action. What has gone since is a thinner, red part.
    pub before: u32,
    /// The least and most health that is about to go.
    pub threat: Option<Span>,
}

impl Bar {
    pub fn paint(&self, painter: &Painter, rect: Rect, colours: &Palette) {
        let x = |health: u32| lerp(rect.x_range(), (health as f32 / self.full as f32).min(1.0));
        let part = |rect: Rect, from: u32, to: u32, colour: Color32| {
            if from < to {
                painter.rect_filled(rect.with_min_x(x(from)).with_max_x(x(to)), 2, colour);
            }
        };
        part(rect, 0, self.full, colours.control);
        part(rect.shrink2([0.0, 0.25 * rect.height()].into()), self.health, self.before, LOST);
        let Span { low, high } = self.threat.unwrap_or(Span::new(0, 0));
        let [surely_kept, maybe_kept] = [high, low].map(|loss| self.health.saturating_sub(loss));
        part(rect, 0, surely_kept, KEPT);
        part(rect, surely_kept, maybe_kept, MAY_GO);
        part(rect, maybe_kept, self.health, if colours.is_dark { WILL_GO } else { WILL_GO_ON_LIGHT });
    }
}
