use eframe::egui::{AsIdSalt, Color32, Rect, Ui, lerp};

/// A bar that slides to its share.
pub fn bar(ui: &Ui, rect: Rect, name: impl AsIdSalt, share: f32, (fill, track): (Color32, Color32)) {
    let share =
        ui.ctx().animate_value_with_time(ui.scope_id().with("bar").with(name), share, 3.0 * ui.style().animation_time);
    ui.painter().rect_filled(rect, 3, track);
    if share > 0.0 {
        ui.painter().rect_filled(rect.with_max_x(lerp(rect.x_range(), share)), 3, fill);
    }
}
