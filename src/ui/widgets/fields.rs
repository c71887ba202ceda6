//! Text fields.

use eframe::egui::text::{CCursor, CCursorRange};
use eframe::egui::{Key, Response, RichText, TextEdit, Ui, vec2};

use super::icon_button;
use crate::battle::Span;
use crate::text::quoted;
use crate::ui::style::icons::Icon;
use crate::ui::style::theme;
use crate::words::tr;

/// A text field of one line. Screen readers call it `name`, and `hint` is shown while it is empty.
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
    let less = icon_button(ui, Icon::Minus, &tr!(shared_widgets::stepper_less, name), true).clicked();
    ui.add_sized([width, theme::CONTROL_HEIGHT], |ui: &mut Ui| {
        field(ui, &tr!(shared_widgets::stepper_value, name), text, width, "")
    });
    let more = icon_button(ui, Icon::Plus, &tr!(shared_widgets::stepper_more, name), true).clicked();
    if (less || more)
        && let Ok(span) = text.parse::<Span>()
    {
        let shift = |end: u32| if more { end.saturating_add(1) } else { end.saturating_sub(1).max(1) };
        *text = Span::new(shift(span.low), shift(span.high)).to_string();
    }
}

/// Gives a field the focus, with the cursor after its text.
pub fn focus_at_end(field: &Response, text: &str) {
    focus(field, text.chars().count(), text);
}

/// Gives a field the focus, with all of its text selected.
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
    field.lost_focus() && field.ctx.input(|input| input.key_pressed(Key::Enter))
}

/// Reads a typed whole number, or says what is wrong with it. `what` names the number in that message.
pub fn number<T: std::str::FromStr>(what: &str, typed: &str) -> Result<T, String> {
    typed.trim().parse().map_err(|_| tr!(shared_widgets::number_refused, what, typed = quoted(typed)))
}
