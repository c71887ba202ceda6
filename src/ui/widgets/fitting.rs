//! Makes words fit their room by shrinking them, since they are longer in some languages than the layout was made for.

use eframe::egui::text::LayoutJob;
use eframe::egui::{Align, Align2, FontSelection, Label, Pos2, TextWrapMode, Ui, WidgetText};

/// Text is not shrunk below this many points. What still does not fit ends in dots.
const LEAST_POINTS: f32 = 9.0;

/// The text in its own size, or in the largest smaller one in which it fits `width` on one line.
pub fn shrunk(ui: &Ui, text: impl Into<WidgetText>, width: f32) -> WidgetText {
    const STEP: f32 = 0.5;
    let text = text.into();
    let mut job = LayoutJob::clone(&text.clone().into_layout_job(ui.style(), FontSelection::Default, Align::Center));
    let excess = |job: &LayoutJob| ui.painter().layout_job(job.clone()).size().x / width.max(1.0);
    let first_excess = excess(&job);
    if first_excess <= 1.0 {
        return text;
    }
    for section in &mut job.sections {
        let size = &mut section.format.font_id.size;
        // Sizes go in steps, since each has glyphs of its own to draw and to keep.
        *size = ((0.98 * *size / first_excess / STEP).floor() * STEP).max(LEAST_POINTS);
    }
    job.into()
}

/// A label of one line, which shrinks before it is cut short.
pub fn fitted_label(ui: &Ui, text: impl Into<WidgetText>) -> Label {
    Label::new(shrunk(ui, text, ui.available_width())).truncate()
}

/// Paints one line over a picture, shrunk to `width`.
pub fn paint_fitted(ui: &Ui, at: Pos2, anchor: Align2, text: impl Into<WidgetText>, width: f32) {
    let line = shrunk(ui, text, width).into_galley(ui, Some(TextWrapMode::Extend), width, FontSelection::Default);
    ui.painter().galley(anchor.anchor_size(at, line.size()).min, line, ui.visuals().text_color());
}

/// A row of controls, whose text and padding shrink together if it would be too wide.
///
/// A row's width is known only once it has been laid out, so the scale comes from the pass before.
pub fn fitted_row<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    const STEP: f32 = 0.05;
    const LEAST_SCALE: f32 = 0.7;
    let id = ui.next_auto_id();
    let scale: f32 = ui.data(|data| data.get_temp(id)).unwrap_or(1.0);
    let room = ui.available_width();
    let row = ui.horizontal(|ui| {
        if scale < 1.0 {
            let style = ui.style_mut();
            style.text_styles.values_mut().for_each(|font| font.size *= scale);
            style.spacing.button_padding.x *= scale * scale;
        }
        contents(ui)
    });
    let used = row.response.rect.width();
    // A step up can widen the row by twice its share, and must not make it too wide again.
    let has_room_to_grow = used * (1.0 + 3.0 * STEP) < room;
    let change = if used > room + 0.5 {
        -STEP
    } else if has_room_to_grow {
        STEP
    } else {
        0.0
    };
    let wanted = (scale + change).clamp(LEAST_SCALE, 1.0);
    if wanted != scale {
        ui.data_mut(|data| data.insert_temp(id, wanted));
        ui.ctx().request_repaint();
    }
    row.inner
}
