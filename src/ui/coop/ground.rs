use eframe::egui::Rect;

pub const PLAQUE_HEIGHT: f32 = 46.0;

/// Where things stand. A unit is the room of one chicken.
pub struct Ground {
    pub rect: Rect,
    pub unit: f32,
    /// The height on the screen of the perch.
    pub perch: f32,
}

impl Ground {
    pub fn of(rect: Rect) -> Self {
        let unit = (rect.width() / 10.7).min((rect.height() - PLAQUE_HEIGHT) / 3.65);
        Self { rect, unit, perch: rect.bottom() - PLAQUE_HEIGHT - 1.97 * unit }
    }

    /// Chicken `a` is at 0. The coop is left of the middle, to make room for the hut.
    pub fn x(&self, place: f32) -> f32 {
        self.rect.center().x + (place - 3.55) * self.unit
    }
}
