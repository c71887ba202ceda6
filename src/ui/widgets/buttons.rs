//! Buttons, menus and choices.

use eframe::egui::{Atom, Button, ComboBox, Response, RichText, Role, StrokeKind, Ui, WidgetInfo, vec2};

use crate::session::Speed;
use crate::ui::command::Command;
use crate::ui::icons::Icon;
use crate::ui::theme;
use crate::ui::theme::palette;

/// The one thing that a form is for.
pub fn primary(ui: &mut Ui, label: &str, enabled: bool) -> Response {
    let colours = palette(ui);
    let response =
        ui.add_enabled(enabled, Button::new(RichText::new(label).color(colours.on_accent)).fill(colours.accent));
    if response.has_focus() || response.hovered() {
        ui.painter().rect_stroke(
            response.rect.expand(1.5),
            theme::CONTROL_RADIUS + 1,
            (1.5, colours.text),
            StrokeKind::Outside,
        );
    }
    response
}

/// Gives a form's button the focus when it first appears, so that Enter presses it.
pub fn focus_once(button: &Response, done: &mut bool) {
    if button.enabled() && !std::mem::replace(done, true) {
        button.request_focus();
    }
}

pub fn icon_button(ui: &mut Ui, icon: Icon, name: &str, enabled: bool) -> Response {
    ui.scope(|ui| {
        ui.spacing_mut().button_padding.x = 5.0;
        let response = ui.add_enabled(enabled, Button::new(icon.atom()));
        response.widget_info(|| WidgetInfo::labeled(Role::Button, enabled, name));
        response
    })
    .inner
}

/// A command's button. It gives the command back when it is clicked.
pub fn button(ui: &mut Ui, command: Command, enabled: bool) -> Option<Command> {
    button_as(ui, command, command.icon(), command.label(), enabled)
}

pub fn button_as(ui: &mut Ui, command: Command, icon: Option<Icon>, label: &str, enabled: bool) -> Option<Command> {
    let button = icon.map_or(Button::new(label), |icon| Button::new((icon.atom(), label)));
    explained(ui.add_enabled(enabled, button), command)
}

/// A command's button with only its icon, and `name` for screen readers.
pub fn small_button(ui: &mut Ui, command: Command, name: &str, enabled: bool) -> Option<Command> {
    explained(icon_button(ui, command.icon()?, name, enabled), command)
}

/// Play, which turns into Pause.
pub fn play_button(ui: &mut Ui, command: Command, playing: bool, enabled: bool) -> Option<Command> {
    let label = if playing { command.label().replace("Play", "Pause") } else { command.label().to_owned() };
    button_as(ui, command, Some(if playing { Icon::Pause } else { Icon::Play }), &label, enabled)
}

fn explained(response: Response, command: Command) -> Option<Command> {
    response.on_hover_ui(|ui| _ = ui.label(command.tooltip(ui.ctx()))).clicked().then_some(command)
}

/// Rules off each group of a menu from the one before. The longest menu fits the smallest window.
pub fn menu_groups(ui: &mut Ui, groups: &[&[Command]], is_enabled: impl Fn(Command) -> bool) -> Option<Command> {
    (ui.spacing_mut().item_spacing.y, ui.spacing_mut().interact_size.y) = (1.0, 24.0);
    let mut chosen = None;
    for (index, group) in groups.iter().enumerate() {
        if index > 0 {
            ui.separator();
        }
        group.iter().for_each(|&command| chosen = chosen.or(menu_item(ui, command, is_enabled(command))));
    }
    chosen
}

fn menu_item(ui: &mut Ui, command: Command, enabled: bool) -> Option<Command> {
    let button = Button::new(command.label()).shortcut_text(command.shortcut(ui.ctx()).unwrap_or_default());
    let response = ui.add_enabled(enabled, button);
    response.widget_info(|| WidgetInfo::labeled(Role::MenuItem, enabled, command.label()));
    if response.clicked() {
        // A key does not close the menu as a click does.
        ui.close();
    }
    response.on_hover_text(command.words().1).clicked().then_some(command)
}

/// A drop-down list.
pub fn choice<T: Copy + PartialEq>(
    ui: &mut Ui,
    name: &str,
    value: &mut T,
    options: &[T],
    label: impl Fn(T) -> String,
) -> Response {
    let list = ComboBox::from_id_salt(name).selected_text(label(*value)).truncate().show_ui(ui, |ui| {
        for &option in options {
            if ui.selectable_value(value, option, label(option)).clicked() {
                ui.close();
            }
        }
    });
    list.response.accessible_name(name)
}

pub fn speed(ui: &mut Ui, speed: &mut Speed) {
    choice(ui, "Speed", speed, &Speed::ALL, |speed| format!("{speed:?}")).on_hover_text("How fast the computer plays");
}

/// Options side by side. Says whether another was chosen.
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

/// A line of a long list, which can be clicked.
pub fn list_row(ui: &mut Ui, selected: bool, text: RichText) -> Response {
    let button = Button::selectable(selected, (text, Atom::grow())).truncate();
    ui.add(button.min_size(vec2(ui.available_width(), 0.0)))
}
