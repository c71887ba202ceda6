//! Where things go: columns, cards and rows.

use eframe::egui::{
    Align, AsIdSalt, Color32, Layout, Rect, Role, Stroke, StrokeKind, Ui, UiBuilder, Vec2, accesskit, vec2,
};

use crate::ui::style::theme;
use crate::ui::style::theme::{GAP, palette};

/// Splits a tab into the game's part and the column beside it.
pub fn beside(tab: Rect) -> (Rect, Rect) {
    let (main, side) = tab.split_left_right_at_x(tab.right() - theme::side_width(tab.width()));
    (main.with_max_x(main.right() - GAP), side)
}

/// Cuts a strip off the top of `rect`, with a gap.
pub fn cut_top(rect: &mut Rect, height: f32) -> Rect {
    let strip = rect.with_max_y(rect.top() + height);
    rect.min.y = strip.bottom() + GAP;
    strip
}

/// Cuts a strip off the bottom of `rect`, with a gap.
pub fn cut_bottom(rect: &mut Rect, height: f32) -> Rect {
    let strip = rect.with_min_y(rect.bottom() - height);
    rect.max.y = strip.top() - GAP;
    strip
}

/// Divides `rect` into equal cells for `count` things, in the rows and columns that best suit their `shape`.
pub fn cells(rect: Rect, count: usize, shape: Vec2, gap: f32) -> Vec<Rect> {
    let size = |columns: usize| {
        let counts = vec2(columns as f32, count.div_ceil(columns) as f32);
        ((rect.size() + Vec2::splat(gap)) / counts - Vec2::splat(gap)).max(Vec2::ZERO)
    };
    let fit = |columns: &usize| (size(*columns) / shape).min_elem();
    let columns = (1..=count).rev().max_by(|a, b| fit(a).total_cmp(&fit(b))).unwrap_or(1);
    let place =
        |index: usize| vec2((index % columns) as f32, (index / columns) as f32) * (size(columns) + Vec2::splat(gap));
    (0..count).map(|index| Rect::from_min_size(rect.min + place(index), size(columns))).collect()
}

/// Lays `contents` out from the top of `rect`, whatever else is in `ui`.
pub fn area<R>(ui: &mut Ui, rect: Rect, name: impl AsIdSalt, contents: impl FnOnce(&mut Ui) -> R) -> R {
    within(ui, rect, UiBuilder::new().id_salt(name), contents)
}

/// An [`area`] that a screen reader knows as a group of this name.
pub fn group<R>(ui: &mut Ui, rect: Rect, name: &str, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let builder = UiBuilder::new().id_salt(name).accessibility_role(Role::Group).accessibility_label(name);
    within(ui, rect, builder, |ui| {
        let [x0, y0, x1, y1] = [rect.left(), rect.top(), rect.right(), rect.bottom()].map(f64::from);
        ui.ctx().accesskit_node_builder(ui.unique_id(), |node| node.set_bounds(accesskit::Rect { x0, y0, x1, y1 }));
        contents(ui)
    })
}

fn within<R>(ui: &mut Ui, rect: Rect, builder: UiBuilder, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let mut inner = ui.new_child(builder.max_rect(rect).layout(Layout::top_down(Align::Min)));
    inner.shrink_clip_rect(rect.expand(3.0));
    contents(&mut inner)
}

/// An [`area`] in the next `height` of `ui`, so that what follows holds still whatever is in it.
pub fn slot<R>(ui: &mut Ui, height: f32, name: impl AsIdSalt, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), height));
    area(ui, rect, name, contents)
}

/// A [`group`] on a card's background.
pub fn card<R>(ui: &mut Ui, rect: Rect, name: &str, contents: impl FnOnce(&mut Ui) -> R) -> R {
    ui.painter().rect_filled(rect, theme::CARD_RADIUS, palette(ui).card);
    group(ui, rect.shrink(GAP), name, contents)
}

/// Outlines a card that is chosen or has the focus.
pub fn outline(ui: &Ui, rect: Rect, colour: Color32) {
    ui.painter().rect_stroke(rect, theme::CARD_RADIUS, Stroke::new(2.0, colour), StrokeKind::Inside);
}

/// A row with `right` at its far end, laid out from there, and `left` in the room that remains.
pub fn row_ends<L, R>(ui: &mut Ui, left: impl FnOnce(&mut Ui) -> L, right: impl FnOnce(&mut Ui) -> R) -> R {
    let row = ui.horizontal(|ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            // A screen reader goes by the order in which things are added, so the left gets its place first.
            let first = ui.new_child(UiBuilder::new()).unique_id();
            let right = right(ui);
            let rest = UiBuilder::new().layout(Layout::left_to_right(Align::Center)).accessibility_parent(first);
            ui.scope_builder(rest, left);
            right
        })
    });
    row.inner.inner
}

/// Sets the spacing of `ui` for a list of [`list_row`](super::list_row)s, and returns the height of one row.
pub fn use_list_spacing(ui: &mut Ui) -> f32 {
    const ROW_HEIGHT: f32 = 22.0;
    let spacing = ui.spacing_mut();
    spacing.item_spacing.y = 0.0;
    spacing.button_padding = vec2(6.0, 1.0);
    spacing.interact_size.y = ROW_HEIGHT;
    ROW_HEIGHT
}
