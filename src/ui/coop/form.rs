//! The form that names the good chickens, or takes a guess.

use eframe::egui::{Event, Key, Response, Ui};

use super::{CoopPanel, Raid, Stage};
use crate::coop::{GoodChickens, InputError, Side, is_quit};
use crate::ui::command::Command;
use crate::ui::desk::Desk;
use crate::ui::widgets::{self, button, primary};

impl CoopPanel {
    /// Returns the text field, where there is one.
    pub(super) fn form(&mut self, ui: &mut Ui, desk: &mut Desk) -> Option<Response> {
        if let Stage::Guessing(good) = self.stage {
            self.guess_form(ui, good, desk);
            return None;
        }
        let row = ui.horizontal(|ui| {
            ui.label("Good chickens");
            let field = widgets::field(ui, "The three good chickens", &mut self.typed, 96.0, "such as bdf");
            let raid = primary(ui, "Raid", true).clicked();
            ui.add_space(8.0);
            desk.commands.extend(button(ui, Command::Surprise, true));
            widgets::speed(ui, &mut desk.session.settings.coop_speed);
            (field, raid)
        });
        let (field, clicked) = row.inner;
        let (letters, enter) =
            if desk.keys_are_free() && !field.lost_focus() { stray_keys(ui) } else { Default::default() };
        if !letters.is_empty() {
            self.typed += &letters;
            widgets::focus_at_end(&field, &self.typed);
        }
        if field.changed() || !letters.is_empty() {
            self.submitted = false;
            if !matches!(self.stage, Stage::Raid(Raid { unlisted: true, .. })) {
                self.stage = Stage::Naming;
            }
        }
        if clicked || enter || widgets::entered(&field) {
            self.submit(desk);
            field.request_focus();
        }
        // Neither a name that is still being typed nor the start of "quit" is a fault yet.
        let on_the_way =
            |error| matches!(error, InputError::TooFew(_)) || "quit".starts_with(&self.typed.trim().to_lowercase());
        match self.typed.parse::<GoodChickens>() {
            Err(error) if self.submitted || !on_the_way(error) => widgets::fault(ui, error),
            _ => _ = widgets::weak(ui, "Three different letters from a to g. Enter \"quit\" to leave."),
        }
        Some(field)
    }

    fn submit(&mut self, desk: &mut Desk) {
        match self.typed.parse() {
            Ok(good) => self.raid(good, None, desk),
            Err(_) if is_quit(&self.typed) => {
                self.finish_raid(desk);
                desk.commands.push(Command::Quit);
            }
            Err(_) => self.submitted = true,
        }
    }

    fn guess_form(&mut self, ui: &mut Ui, good: GoodChickens, desk: &mut Desk) {
        ui.horizontal(|ui| {
            ui.label("Who will win?");
            for side in Side::BOTH {
                let guess = primary(ui, &format!("I guess {side}"), true);
                widgets::focus_once(&guess, &mut self.guess_has_had_focus);
                if guess.clicked() {
                    self.raid(good, Some(side), desk);
                }
            }
            if ui.button("Cancel").clicked() {
                self.stage = Stage::Naming;
            }
        });
        widgets::weak(ui, "Three good chickens are hidden at random.");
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
