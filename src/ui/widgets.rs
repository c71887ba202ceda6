//! The controls and layouts that the tabs share.

use std::fmt::Display;

use eframe::egui::text::{CCursor, CCursorRange};
use eframe::egui::{
    Align, Button, Color32, ComboBox, Context, Frame, Id, Label, Layout, Modal, ProgressBar, Rect, Response, RichText,
    Role, ScrollArea, Stroke, StrokeKind, TextEdit, Ui, UiBuilder, Vec2, WidgetInfo, vec2,
};

use super::command::Command;
use super::icons::Icon;
use super::job::Job;
use super::theme::{self, GAP, palette};
use crate::battle::Span;
use crate::session::Speed;
use crate::text::sentence;

/// The game's part of a tab, and the column beside it.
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

/// Equal cells for `count` things, in the rows and columns that best suit their `shape`.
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
pub fn area<R>(ui: &mut Ui, rect: Rect, name: impl eframe::egui::AsIdSalt, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let mut inner = ui.new_child(UiBuilder::new().id_salt(name).max_rect(rect).layout(Layout::top_down(Align::Min)));
    inner.shrink_clip_rect(rect.expand(3.0));
    contents(&mut inner)
}

/// [`area`] on a card.
pub fn card<R>(ui: &mut Ui, rect: Rect, name: impl eframe::egui::AsIdSalt, contents: impl FnOnce(&mut Ui) -> R) -> R {
    ui.painter().rect_filled(rect, theme::CARD_RADIUS, palette(ui).card);
    area(ui, rect.shrink(GAP), name, contents)
}

/// Marks what is chosen or has the focus.
pub fn outline(ui: &Ui, rect: Rect, colour: Color32) {
    ui.painter().rect_stroke(rect, theme::CARD_RADIUS, Stroke::new(2.0, colour), StrokeKind::Inside);
}

/// A row with `right` at its far end, laid out from there, and `left` in the room that remains.
pub fn row_ends<L, R>(ui: &mut Ui, left: impl FnOnce(&mut Ui) -> L, right: impl FnOnce(&mut Ui) -> R) -> R {
    let row = ui.horizontal(|ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let right = right(ui);
            ui.with_layout(Layout::left_to_right(Align::Center), left);
            right
        })
    });
    row.inner.inner
}

pub fn dialog<R>(ctx: &Context, title: &str, size: Vec2, contents: impl FnOnce(&mut Ui) -> R) -> Option<R> {
    const MARGIN: i8 = 16;
    let size = size.min(ctx.content_rect().size() - Vec2::splat(3.5 * f32::from(MARGIN)));
    let frame = Frame::popup(&ctx.global_style()).inner_margin(MARGIN).corner_radius(theme::CARD_RADIUS);
    let modal = Modal::new(Id::unique(title)).frame(frame).show(ctx, |ui| {
        ui.set_width(size.x);
        ui.set_max_height(size.y);
        let closed = row_ends(ui, |ui| ui.heading(title), |ui| icon_button(ui, Icon::Cross, "Close", true).clicked());
        let inner =
            ScrollArea::both().auto_shrink([false, true]).min_scrolled_height(size.y - 40.0).show(ui, contents).inner;
        (!closed).then_some(inner)
    });
    let closed = modal.should_close();
    modal.inner.filter(|_| !closed)
}

pub fn weak(ui: &mut Ui, text: impl Into<String>) -> Response {
    ui.label(RichText::new(text).small().color(palette(ui).weak))
}

pub fn title(ui: &mut Ui, text: impl Into<String>) -> Response {
    ui.add(Label::new(RichText::new(text).size(16.0).color(palette(ui).accent)).truncate())
}

pub fn fault(ui: &mut Ui, cause: impl Display) {
    super::notices::announce(ui, Label::new(RichText::new(sentence(cause)).color(palette(ui).bad)).wrap());
}

/// The one thing that a form is for.
pub fn primary(ui: &mut Ui, label: &str, enabled: bool) -> Response {
    let colours = palette(ui);
    let response =
        ui.add_enabled(enabled, Button::new(RichText::new(label).color(colours.on_accent)).fill(colours.accent));
    if response.has_focus() || response.hovered() {
        ui.painter().rect_stroke(response.rect, theme::CONTROL_RADIUS, (1.5, colours.text), StrokeKind::Outside);
    }
    response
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

pub fn field(ui: &mut Ui, name: &str, text: &mut String, width: f32, hint: &str) -> Response {
    let edit = TextEdit::singleline(text)
        .id_salt(name)
        .desired_width(width)
        .margin(vec2(6.0, 4.0))
        .hint_text(RichText::new(hint).italics());
    ui.add(edit).accessible_name(name)
}

/// A label, and a field for a number or a range between buttons that lower and raise it.
pub fn stepper(ui: &mut Ui, name: &str, text: &mut String, width: f32) {
    ui.label(name);
    let less = icon_button(ui, Icon::Minus, &format!("{name}: less"), true).clicked();
    ui.add_sized([width, theme::CONTROL_HEIGHT], |ui: &mut Ui| field(ui, &format!("{name}: value"), text, width, ""));
    let more = icon_button(ui, Icon::Plus, &format!("{name}: more"), true).clicked();
    if let (Ok(span), true) = (text.parse::<Span>(), less || more) {
        let shift = |end: u32| if more { end.saturating_add(1) } else { end.saturating_sub(1).max(1) };
        *text = Span::new(shift(span.low), shift(span.high)).to_string();
    }
}

pub fn focus_at_end(field: &Response, text: &str) {
    focus(field, text.chars().count(), text);
}

pub fn focus_and_select(field: &Response, text: &str) {
    focus(field, 0, text);
}

fn focus(field: &Response, selected_from: usize, text: &str) {
    let mut state = TextEdit::load_state(&field.ctx, field.id).unwrap_or_default();
    state
        .cursor
        .set_char_range(Some(CCursorRange::two(CCursor::new(selected_from), CCursor::new(text.chars().count()))));
    state.store(&field.ctx, field.id);
    field.request_focus();
}

/// Whether Enter was pressed in a field.
pub fn entered(field: &Response) -> bool {
    field.lost_focus() && field.ctx.input(|input| input.key_pressed(eframe::egui::Key::Enter))
}

/// A typed whole number, or what is wrong with it.
pub fn number<T: std::str::FromStr>(what: &str, typed: &str) -> Result<T, String> {
    typed
        .trim()
        .parse()
        .map_err(|_| format!("{what} must be a whole number within its limits, not {}", crate::text::quoted(typed)))
}

/// Long work, with its progress and a way to stop it.
pub fn progress<T>(ui: &mut Ui, doing: &str, job: &Job<T>) {
    ui.ctx().request_repaint_after_secs(0.1);
    let bar = |ui: &mut Ui| {
        weak(ui, doing);
        ui.add(ProgressBar::new(job.progress()).desired_height(6.0).fill(palette(ui).accent)).accessible_name(doing);
    };
    if row_ends(ui, bar, |ui| ui.button("Stop").clicked()) {
        job.stop();
    }
}

/// A line of a long list, which can be clicked.
pub fn list_row(ui: &mut Ui, selected: bool, text: RichText) -> Response {
    let button = Button::selectable(selected, (text, eframe::egui::Atom::grow())).truncate();
    ui.add(button.min_size(vec2(ui.available_width(), 0.0)))
}

/// The height of a [`list_row`], once `ui` is set up for such rows.
pub fn tighten(ui: &mut Ui) -> f32 {
    const ROW: f32 = 22.0;
    let spacing = ui.spacing_mut();
    (spacing.item_spacing.y, spacing.button_padding, spacing.interact_size.y) = (0.0, vec2(6.0, 1.0), ROW);
    ROW
}
