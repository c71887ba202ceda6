//! The form that names the good chickens.

use eframe::egui::{Event, Key, Label, Response, RichText, Ui};

use super::state::{CoopState, Stage};
use crate::coop::{GoodChickens, InputError, is_quit};
use crate::session::Setting;
use crate::ui::commands::AppCommand;
use crate::ui::context::PanelContext;
use crate::ui::style::theme::palette;
use crate::ui::widgets;
use crate::ui::widgets::primary;
use crate::words::tr;

/// Shows the form, and returns its text field.
pub fn show(ui: &mut Ui, state: &mut CoopState, cx: &mut PanelContext) -> Response {
    let row = ui.horizontal(|ui| {
        ui.label(tr!(coop_raid::field_label));
        let field =
            widgets::field(ui, tr!(coop_raid::field_name), &mut state.typed, 96.0, tr!(coop_raid::field_example));
        let raid = primary(ui, tr!(coop_raid::start), true).clicked();
        ui.add_space(8.0);
        if let Some(speed) = widgets::speed(ui, cx.session.settings().coop_speed) {
            cx.set(Setting::CoopSpeed(speed));
        }
        (field, raid)
    });
    let (field, clicked) = row.inner;
    let (letters, enter) = if cx.keys_are_free() && !field.lost_focus() { stray_keys(ui) } else { Default::default() };
    if !letters.is_empty() {
        state.typed += &letters;
        widgets::focus_at_end(&field, &state.typed);
    }
    if field.changed() || !letters.is_empty() {
        state.submitted = false;
        if !matches!(&state.stage, Stage::Raid(raid) if raid.is_under_way()) {
            state.stage = Stage::Naming;
        }
    }
    if clicked || enter || widgets::entered(&field) {
        submit(state, cx);
        field.request_focus();
    }
    // Neither a name that is still being typed nor the start of "quit" is a fault yet.
    let is_unfinished =
        |error| matches!(error, InputError::TooFew(_)) || "quit".starts_with(&state.typed.trim().to_lowercase());
    match state.typed.parse::<GoodChickens>() {
        Err(InputError::TooFew(0)) if state.submitted => {
            let guide = tr!(coop_raid::none_chosen);
            widgets::announce(ui, Label::new(RichText::new(guide).color(palette(ui).accent)));
        }
        Err(error) if state.submitted || !is_unfinished(error) => widgets::fault(ui, error),
        _ => {
            widgets::weak(ui, tr!(coop_raid::field_guide));
        }
    }
    field
}

/// Starts a raid on the typed chickens, or quits, or lets the fault in the text be shown.
fn submit(state: &mut CoopState, cx: &mut PanelContext) {
    match state.typed.parse() {
        Ok(good) => state.start_raid(good, cx),
        Err(_) if is_quit(&state.typed) => {
            state.finish_raid(cx);
            cx.command(AppCommand::Quit);
        }
        Err(_) => state.submitted = true,
    }
}

/// Text and Enter that were typed with no widget in focus, which can only be meant for the form.
fn stray_keys(ui: &Ui) -> (String, bool) {
    ui.input(|input| {
        let texts = input
            .events
            .iter()
            .filter_map(|event| if let Event::Text(text) = event { Some(text.trim()) } else { None });
        (texts.collect(), input.key_pressed(Key::Enter))
    })
}
