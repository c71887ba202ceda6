//! Labels, error messages and progress bars.

use std::fmt::Display;

use eframe::egui::{Align2, Color32, Label, Pos2, ProgressBar, Response, RichText, Ui, vec2};

use super::{fitted_label, row_ends, silver_star};
use crate::credit::Credit;
use crate::platform::threads::JobControl;
use crate::ui::announcer;
use crate::ui::style::theme::palette;
use crate::ui::style::typography::{TextSize, bold};
use crate::words::{sentence, tr};

/// A small label in the theme's faint colour.
pub fn weak(ui: &mut Ui, text: impl Into<String>) -> Response {
    ui.label(RichText::new(text).small().color(palette(ui).weak))
}

/// A small label of one line.
pub fn fitted(ui: &mut Ui, text: &str, colour: Color32) -> Response {
    ui.add(fitted_label(ui, RichText::new(text).small().color(colour)))
}

pub fn title(ui: &mut Ui, text: impl Into<String>) -> Response {
    ui.add(fitted_label(ui, TextSize::Title.text(text).color(palette(ui).text)))
}

/// Paints a few words on a gold ground, over a picture.
pub fn tag(ui: &Ui, at: Pos2, anchor: Align2, text: &str) {
    let colours = palette(ui);
    let words = ui.painter().layout_no_wrap(text.to_owned(), bold(TextSize::Small.points()), colours.on_accent);
    let padding = vec2(6.0, 2.0);
    let ground = anchor.anchor_size(at, words.size() + 2.0 * padding);
    ui.painter().rect_filled(ground, 6, colours.accent);
    ui.painter().galley(ground.min + padding, words, colours.on_accent);
}

/// Shows an error as a red sentence, which a screen reader also speaks.
pub fn fault(ui: &mut Ui, cause: impl Display) {
    announce(ui, Label::new(RichText::new(sentence(cause)).color(palette(ui).bad)).wrap());
}

/// Shows a long job's progress, and a button that stops it.
pub fn progress(ui: &mut Ui, doing: &str, job: &JobControl) {
    ui.ctx().request_repaint_after_secs(0.1);
    let bar = |ui: &mut Ui| {
        weak(ui, doing);
        ui.add(ProgressBar::new(job.progress()).desired_height(6.0).fill(palette(ui).accent)).accessible_name(doing);
    };
    if row_ends(ui, bar, |ui| ui.button(tr!(shared_widgets::stop_work)).clicked()) {
        job.stop();
    }
}

/// A label that a screen reader speaks when it appears or changes.
pub fn announce(ui: &mut Ui, label: Label) -> Response {
    announcer::status(ui.ctx(), label.text());
    ui.add(label)
}

/// The width of `text` on one line, in the body font.
pub fn text_width(ui: &Ui, text: &str) -> f32 {
    ui.painter().layout_no_wrap(text.to_owned(), TextSize::Body.font(), Color32::PLACEHOLDER).size().x
}

/// Says so if a game will not count as the player's own, and how to get one that does.
pub fn help_tag(ui: &mut Ui, credit: Credit) {
    if credit.is_helped() {
        let tip = tr!(shared_widgets::helped_mark_tip);
        weak(ui, tr!(shared_widgets::helped_mark)).on_hover_text(tip);
        let (_, star) = ui.allocate_space(vec2(12.0, 12.0));
        silver_star(ui.painter(), star.center());
    }
}
