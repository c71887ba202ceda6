//! Drop-down lists, options side by side, and boxes to tick.

use eframe::egui::{Button, Checkbox, ComboBox, RadioButton, Response, Stroke, Ui, Widget, vec2};

use super::{shrunk, text_width, weak};
use crate::peg::Lattice;
use crate::session::Speed;
use crate::ui::style::theme;
use crate::ui::style::theme::palette;
use crate::words::tr;

/// A drop-down of a fixed width, so that nothing beside it moves with its value.
fn drop_down(ui: &mut Ui, name: &str, value: String, width: f32, list: impl FnOnce(&mut Ui)) -> Response {
    let combo = ComboBox::from_id_salt(name)
        .selected_text(shrunk(
            ui,
            value,
            width - 2.0 * ui.spacing().button_padding.x - ui.spacing().icon_width - ui.spacing().icon_spacing,
        ))
        .width(width)
        .height(300.0)
        .truncate();
    let room = vec2(width, theme::CONTROL_HEIGHT);
    ui.allocate_ui(room, |ui| combo.show_ui(ui, list).response).inner.accessible_name(name)
}

/// The width of a drop-down that shows any of `values` in full.
fn width_for(ui: &Ui, values: impl Iterator<Item = String>) -> f32 {
    values.map(|value| text_width(ui, &value)).fold(0.0, f32::max) + 40.0
}

/// Lists the options of an open drop-down, and closes it when one is chosen.
fn options<T: Copy + PartialEq>(ui: &mut Ui, value: &mut T, options: &[T], label: impl Fn(T) -> String) {
    for &option in options {
        if ui.selectable_value(value, option, label(option)).clicked() {
            ui.close();
        }
    }
}

/// A drop-down list of the values in `all`. `name` is for screen readers, and the caller shows any visible label.
pub fn choice<T: Copy + PartialEq>(
    ui: &mut Ui,
    name: &str,
    value: &mut T,
    all: &[T],
    width: f32,
    label: impl Fn(T) -> String,
) -> Response {
    drop_down(ui, name, label(*value), width, |ui| options(ui, value, all, label))
}

/// A labelled drop-down of the speeds. Returns the new speed, if another was chosen.
pub fn speed(ui: &mut Ui, old: Speed) -> Option<Speed> {
    let mut speed = old;
    let width = width_for(ui, Speed::ALL.iter().map(Speed::to_string));
    weak(ui, tr!(shared_widgets::speed));
    choice(ui, tr!(shared_widgets::speed), &mut speed, &Speed::ALL, width, |speed| speed.to_string());
    (speed != old).then_some(speed)
}

/// Shows options as buttons side by side. Returns whether another option was chosen.
pub fn segments<T: Copy + PartialEq>(ui: &mut Ui, value: &mut T, options: &[T], label: impl Fn(T) -> String) -> bool {
    let old = *value;
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        for &option in options {
            if ui.add(Button::new(label(option)).selected(old == option)).clicked() {
                *value = option;
            }
        }
    });
    *value != old
}

/// Offers the square and the triangular lattice. Returns whether the other one was chosen.
pub fn lattice_choice(ui: &mut Ui, lattice: &mut Lattice) -> bool {
    segments(ui, lattice, &[Lattice::Square, Lattice::Triangular], |lattice| lattice.shown_name())
}

pub fn checkbox(ui: &mut Ui, on: &mut bool, label: &str) -> Response {
    add_outlined(ui, *on, Checkbox::new(on, label))
}

pub fn radio(ui: &mut Ui, on: bool, label: &str) -> Response {
    add_outlined(ui, on, RadioButton::new(on, label))
}

/// Adds a checkbox or a radio button. An empty one has a firm outline and no fill, so that it does not look disabled.
fn add_outlined(ui: &mut Ui, on: bool, widget: impl Widget) -> Response {
    let colours = palette(ui);
    let old = ui.visuals().widgets.clone();
    let widgets = &mut ui.visuals_mut().widgets;
    for look in [&mut widgets.inactive, &mut widgets.hovered, &mut widgets.active] {
        look.bg_fill = if on { colours.selected } else { colours.card };
        look.corner_radius = 3.into();
    }
    widgets.inactive.bg_stroke = Stroke::new(1.5, if on { colours.accent } else { colours.weak });
    widgets.hovered.bg_stroke = Stroke::new(2.0, colours.text);
    widgets.active.bg_stroke = Stroke::new(2.0, colours.accent);
    let response = ui.add(widget);
    ui.visuals_mut().widgets = old;
    response
}
