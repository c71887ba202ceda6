//! Buttons and menus.

use eframe::egui::{
    Atom, AtomExt, Button, Color32, Response, RichText, Role, ScrollArea, StrokeKind, TextStyle, Ui, WidgetInfo,
    WidgetText, vec2,
};

use super::{mark_as_help, mark_as_help_at, shrunk, text_width};
use crate::ui::commands::Command;
use crate::ui::style::icons::Icon;
use crate::ui::style::theme;
use crate::ui::style::theme::palette;
use crate::ui::style::typography::bold;
use crate::words::tr;

/// How a button or a menu shows a command at present.
#[derive(Clone, Copy)]
pub struct Offer {
    pub is_enabled: bool,
    /// Why it is disabled, which a menu shows in place of its shortcut.
    pub why_not: Option<&'static str>,
    /// Whether it would count as help now.
    pub is_help: bool,
}

impl Offer {
    pub fn of(command: impl Into<Command>, is_enabled: bool) -> Self {
        Self { is_enabled, why_not: None, is_help: command.into().describe().is_help }
    }
}

/// The gold button, for the one thing that a form is for.
pub fn primary(ui: &mut Ui, label: &str, enabled: bool) -> Response {
    let colours = palette(ui);
    let response = ui.add_enabled(
        enabled,
        Button::new(
            RichText::new(label).font(bold(TextStyle::Button.resolve(ui.style()).size)).color(colours.on_accent),
        )
        .fill(colours.accent),
    );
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
    if button.enabled() && !*done {
        *done = true;
        button.request_focus();
    }
}

/// A button that shows only an icon. Screen readers call it `name`.
pub fn icon_button(ui: &mut Ui, icon: Icon, name: &str, enabled: bool) -> Response {
    ui.scope(|ui| {
        ui.spacing_mut().button_padding.x = 4.0;
        let response = ui.add_enabled(enabled, Button::new(icon.atom()));
        response.widget_info(|| WidgetInfo::labeled(Role::Button, enabled, name));
        response
    })
    .inner
}

/// A command's button. It gives the command back when it is clicked.
pub fn button(ui: &mut Ui, command: impl Into<Command>, enabled: bool) -> Option<Command> {
    let command = command.into();
    offered_button(ui, command, Offer::of(command, enabled))
}

/// The button of a command that counts as help only at times.
pub fn offered_button(ui: &mut Ui, command: impl Into<Command>, offer: Offer) -> Option<Command> {
    let command = command.into();
    let description = command.describe();
    let response = ui.add_enabled(offer.is_enabled, face(description.icon, description.label));
    if offer.is_help {
        mark_as_help(ui, &response);
    }
    command_if_clicked(response, command)
}

/// A button that is no command's, and counts as help.
pub fn help_button(ui: &mut Ui, label: &str, enabled: bool) -> Response {
    let response = ui.add_enabled(enabled, Button::new(label));
    mark_as_help(ui, &response);
    response
}

fn face(icon: Option<Icon>, label: &str) -> Button<'_> {
    icon.map_or(Button::new(label), |icon| Button::new((icon.atom(), label)))
}

/// A command's button with another icon and label than the command's own.
pub fn button_as(
    ui: &mut Ui,
    command: impl Into<Command>,
    icon: Option<Icon>,
    label: &str,
    enabled: bool,
) -> Option<Command> {
    command_if_clicked(ui.add_enabled(enabled, face(icon, label)), command.into())
}

/// A command's button with only its icon, and `name` for screen readers.
pub fn small_button(ui: &mut Ui, command: impl Into<Command>, name: &str, enabled: bool) -> Option<Command> {
    let command = command.into();
    command_if_clicked(icon_button(ui, command.describe().icon?, name, enabled), command)
}

/// A command's button, which turns into Pause while `playing` and keeps its width.
pub fn play_button(ui: &mut Ui, command: impl Into<Command>, playing: bool, enabled: bool) -> Option<Command> {
    let command = command.into();
    let play = command.describe().label;
    let pause = tr!(shared_widgets::pause);
    let width = text_width(ui, play).max(text_width(ui, pause)) + 38.0;
    let face = if playing { (Icon::Pause.atom(), pause) } else { (Icon::Play.atom(), play) };
    command_if_clicked(ui.add_enabled(enabled, Button::new(face).min_size(vec2(width, 0.0))), command)
}

/// A command's button that stays down while `on`.
pub fn toggle_button(ui: &mut Ui, command: impl Into<Command>, on: bool, enabled: bool) -> Option<Command> {
    let command = command.into();
    let response = ui.add_enabled(enabled, Button::new(command.describe().label).selected(on));
    if command.describe().is_help {
        mark_as_help(ui, &response);
    }
    command_if_clicked(response, command)
}

/// Makes the icon buttons that follow small and bare, for a card's head or a row of a list.
pub fn use_flat_buttons(ui: &mut Ui) {
    ui.spacing_mut().item_spacing.x = 0.0;
    let inactive = &mut ui.visuals_mut().widgets.inactive;
    inactive.weak_bg_fill = Color32::TRANSPARENT;
    inactive.bg_stroke.color = Color32::TRANSPARENT;
}

/// Gives a button its command's tooltip, and returns the command if the button was clicked.
fn command_if_clicked(response: Response, command: Command) -> Option<Command> {
    let response = response.on_hover_ui(|ui| {
        ui.label(command.describe().tooltip(ui.ctx()));
    });
    response.clicked().then_some(command)
}

/// Shows a menu with a line between its groups, and returns the command that was chosen.
pub fn menu_groups(ui: &mut Ui, groups: &[Vec<Command>], offer: impl Fn(Command) -> Offer) -> Option<Command> {
    // The rows are tight, so that the longest menu fits the smallest window.
    ui.spacing_mut().item_spacing.y = 1.0;
    ui.spacing_mut().interact_size.y = 24.0;
    let mut chosen = None;
    for (index, group) in groups.iter().filter(|group| !group.is_empty()).enumerate() {
        if index > 0 {
            ui.separator();
        }
        for &command in group {
            if menu_item(ui, command, command.describe().label, offer(command)) {
                chosen = Some(command);
            }
        }
    }
    chosen
}

/// Shows the entries of a menu that may be too long for the window.
pub fn scrolling_menu(ui: &mut Ui, entries: impl FnOnce(&mut Ui)) {
    const LONGEST: f32 = 420.0;
    ScrollArea::vertical().max_height(LONGEST).show(ui, entries);
}

/// Shows a command in a menu, and returns whether it was chosen.
pub fn menu_item(ui: &mut Ui, command: Command, label: &str, offer: Offer) -> bool {
    let Offer { is_enabled: enabled, why_not, is_help } = offer;
    let description = command.describe();
    let aside = why_not
        .map_or(description.shortcut(ui.ctx()).unwrap_or_default().into(), |reason| RichText::new(reason).small());
    let room_for_star = Atom::default().atom_size(vec2(if is_help { 12.0 } else { 0.0 }, 0.0));
    let button = Button::new((label, room_for_star)).shortcut_text(aside);
    let response = menu_entry(ui, button, enabled);
    if is_help {
        let label_end = ui.spacing().button_padding.x + text_width(ui, label);
        mark_as_help_at(ui, &response, response.rect.left_center() + vec2(label_end + 9.0, -3.0));
    }
    let name = || why_not.map_or(label.to_owned(), |reason| tr!(shared_widgets::disabled_name, label, reason));
    response.widget_info(|| WidgetInfo::labeled(Role::MenuItem, enabled, name()));
    response.on_hover_text(description.tip).clicked()
}

/// A button in a menu. It closes the menu itself, since a key or a screen reader does not do so as a click does.
pub fn menu_entry(ui: &mut Ui, button: Button, is_enabled: bool) -> Response {
    let response = ui.add_enabled(is_enabled, button);
    if response.clicked() {
        ui.close();
    }
    response
}

/// An entry of a menu that stands for no command, and can always be chosen.
pub fn plain_entry(ui: &mut Ui, label: &str) -> Response {
    menu_entry(ui, Button::new(label), true)
}

/// The text of a button that may take all the width that is left.
pub fn button_text(ui: &Ui, text: impl Into<WidgetText>) -> WidgetText {
    shrunk(ui, text, ui.available_width() - 2.0 * ui.spacing().button_padding.x - ui.spacing().icon_spacing - 2.0)
}

/// A line of a long list, which can be clicked.
pub fn list_row(ui: &mut Ui, selected: bool, text: RichText) -> Response {
    let button = Button::selectable(selected, (button_text(ui, text), Atom::grow())).truncate();
    ui.add(button.min_size(vec2(ui.available_width(), 0.0)))
}
