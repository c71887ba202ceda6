//! The line under the menus: how to play, or for a moment what has just happened. Warnings stay.

use eframe::egui::{Align, Context, Frame, Label, Layout, RichText, Ui};

use super::command::Command;
use super::icons::Icon;
use super::theme::{self, palette};
use super::widgets::announce;
use crate::session::GameId;
use crate::text::printable;

pub struct Notices {
    ctx: Context,
    remark: Option<Remark>,
    warnings: Vec<String>,
}

struct Remark {
    text: String,
    /// The closed game that it offers back.
    closed: Option<GameId>,
    until: f64,
}

impl Notices {
    pub fn new(ctx: &Context) -> Self {
        Self { ctx: ctx.clone(), remark: None, warnings: Vec::new() }
    }

    pub fn say(&mut self, text: String, closed: Option<GameId>) {
        let seconds = if closed.is_some() { 12.0 } else { 5.0 };
        self.remark =
            Some(Remark { text: printable(&text), closed, until: self.ctx.input(|input| input.time) + seconds });
        self.ctx.request_repaint();
    }

    /// Goes before the present remark, whose offer stays.
    pub fn say_first(&mut self, text: String) {
        match self.remark.take() {
            Some(remark) => self.say(format!("{text} {}", remark.text), remark.closed),
            None => self.say(text, None),
        }
    }

    pub fn hush(&mut self) {
        self.remark = None;
    }

    /// After a move, a remark is stale unless it offers a game back.
    pub fn hush_complaint(&mut self) {
        self.remark.take_if(|remark| remark.closed.is_none());
    }

    pub fn warn(&mut self, text: String) {
        let text = printable(&text);
        self.warnings.retain(|warning| *warning != text);
        self.warnings.push(text);
        self.ctx.request_repaint();
    }

    pub fn show(&mut self, ui: &mut Ui, how_to_play: &str, commands: &mut Vec<Command>) {
        let now = ui.input(|input| input.time);
        self.remark.take_if(|remark| remark.until <= now);
        ui.horizontal(|ui| {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                let rules = ui.link("Full rules").on_hover_text(Command::Rules.tooltip(ui.ctx()));
                commands.extend(rules.clicked().then_some(Command::Rules));
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| match &self.remark {
                    Some(remark) => commands.extend(remark.show(ui, now)),
                    None => _ = ui.add(Label::new(RichText::new(how_to_play).color(palette(ui).weak)).truncate()),
                });
            });
        });
        self.show_warnings(ui);
    }

    fn show_warnings(&mut self, ui: &mut Ui) {
        // Older ones wait their turn, so that the game keeps its room.
        const SHOWN: usize = 2;
        let mut dismissed = None;
        for (index, warning) in self.warnings.iter().enumerate().rev().take(SHOWN) {
            let colours = palette(ui);
            Frame::new().fill(colours.alarm).corner_radius(theme::CONTROL_RADIUS).inner_margin(6).show(ui, |ui| {
                ui.horizontal(|ui| {
                    Icon::Warning.show(ui, colours.bad);
                    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                        dismissed = dismissed.or(ui.button("Dismiss").clicked().then_some(index));
                        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                            announce(ui, Label::new(warning).wrap())
                        });
                    });
                });
            });
        }
        if let Some(index) = dismissed {
            self.warnings.remove(index);
        }
    }
}

impl Remark {
    fn show(&self, ui: &mut Ui, now: f64) -> Option<Command> {
        ui.ctx().request_repaint_after_secs((self.until - now) as f32);
        let take_back = self.closed.map(Command::TakeBack).filter(|command| ui.button(command.label()).clicked());
        announce(ui, Label::new(RichText::new(&self.text).color(palette(ui).accent)).truncate());
        take_back
    }
}
