//! The line under the menus: how to play, or for a moment what has just happened. Warnings stay.

use eframe::egui::{Align, Context, Frame, Label, Layout, RichText, Ui};

use super::announcer;
use super::commands::AppCommand;
use super::icons::Icon;
use super::theme::{self, palette};
use super::widgets::{announce, row_ends};
use crate::session::{CloseReason, GameId, Refusal, Session, SessionEvent};
use crate::text::{printable, sentence};

pub struct Notices {
    ctx: Context,
    remark: Option<Remark>,
    warnings: Vec<String>,
    /// The one of them that the next move makes stale.
    complaint: Option<String>,
}

struct Remark {
    text: String,
    /// The closed game that it offers back.
    closed: Option<GameId>,
    until: f64,
}

impl Notices {
    pub fn new(ctx: &Context) -> Self {
        Self { ctx: ctx.clone(), remark: None, warnings: Vec::new(), complaint: None }
    }

    /// Offers back a game that has been closed or replaced, unless nothing of the player's went with it.
    pub fn follow(&mut self, event: SessionEvent, session: &Session) {
        if let SessionEvent::Opened(_) = event {
            self.hush();
            self.withdraw_complaint();
        }
        if let SessionEvent::Closed(entry) = event
            && let Some(closed) = session.closed.get(entry)
            && (closed.reason == CloseReason::Closed || !closed.is_untouched())
        {
            let lead = match closed.reason {
                CloseReason::Closed => "Closed",
                CloseReason::Pruned => "Side line deleted. The game as it was is in File > Recently closed",
                CloseReason::Replaced | CloseReason::Restarted => "The game before is in File > Recently closed",
            };
            self.say(format!("{lead}: {}.", closed.game), Some(entry));
        }
    }

    pub fn refuse(&mut self, refusal: &Refusal) {
        match refusal {
            Refusal::Jump(..) | Refusal::Battle(_) | Refusal::Touch(_) => self.say(sentence(refusal), None),
            Refusal::Tree(_) => self.complain(format!("Nothing was changed: {refusal}.")),
            Refusal::Name(_) | Refusal::Table(_) | Refusal::CoopListFull => {
                self.warn(format!("Nothing was changed: {refusal}."))
            }
        }
    }

    pub fn say(&mut self, text: String, closed: Option<GameId>) {
        announcer::say(&self.ctx, printable(&text));
        self.set_remark(text, closed);
    }

    fn set_remark(&mut self, text: String, closed: Option<GameId>) {
        let seconds = if closed.is_some() { 12.0 } else { 5.0 };
        self.remark =
            Some(Remark { text: printable(&text), closed, until: self.ctx.input(|input| input.time) + seconds });
        self.ctx.request_repaint();
    }

    /// Goes before the present remark, whose offer stays.
    pub fn say_first(&mut self, text: String) {
        announcer::say(&self.ctx, printable(&text));
        match self.remark.take() {
            Some(remark) => self.set_remark(format!("{text} {}", remark.text), remark.closed),
            None => self.set_remark(text, None),
        }
    }

    pub fn hush(&mut self) {
        self.remark = None;
    }

    /// After a move, a remark is stale unless it offers a game back.
    pub fn hush_complaint(&mut self) {
        self.withdraw_complaint();
        if self.remark.as_ref().is_some_and(|remark| remark.closed.is_none()) {
            self.hush();
        }
    }

    /// A warning that stays until the next move.
    pub fn complain(&mut self, text: String) {
        self.withdraw_complaint();
        self.warn(text);
        self.complaint = self.warnings.last().cloned();
    }

    fn withdraw_complaint(&mut self) {
        if let Some(complaint) = self.complaint.take() {
            self.warnings.retain(|warning| *warning != complaint);
        }
    }

    pub fn warn(&mut self, text: String) {
        let text = printable(&text);
        self.warnings.retain(|warning| *warning != text);
        self.warnings.push(text);
        self.ctx.request_repaint();
    }

    /// `alarm` is a warning that cannot be dismissed, since it still holds.
    pub fn show(&mut self, ui: &mut Ui, how_to_play: &str, alarm: Option<&str>) -> Option<AppCommand> {
        let now = ui.input(|input| input.time);
        if self.remark.as_ref().is_some_and(|remark| remark.until <= now) {
            self.hush();
        }
        let mut pressed = None;
        ui.horizontal(|ui| {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                if ui.link("Full rules").on_hover_text(AppCommand::Rules.describe().tooltip(ui.ctx())).clicked() {
                    pressed = Some(AppCommand::Rules);
                }
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| match &self.remark {
                    Some(remark) => pressed = pressed.or(remark.show(ui, now)),
                    None => _ = ui.add(Label::new(RichText::new(how_to_play).color(palette(ui).weak)).truncate()),
                });
            });
        });
        if let Some(alarm) = alarm {
            warning(ui, alarm, false);
        }
        self.show_warnings(ui);
        pressed
    }

    fn show_warnings(&mut self, ui: &mut Ui) {
        // Older ones wait their turn, so that the game keeps its room.
        const SHOWN: usize = 2;
        let mut dismissed = None;
        for (index, text) in self.warnings.iter().enumerate().rev().take(SHOWN) {
            if warning(ui, text, true) {
                dismissed = Some(index);
            }
        }
        if let Some(index) = dismissed {
            self.warnings.remove(index);
        }
    }
}

/// Says whether it was dismissed.
fn warning(ui: &mut Ui, text: &str, can_be_dismissed: bool) -> bool {
    let colours = palette(ui);
    let frame = Frame::new().fill(colours.alarm).corner_radius(theme::CONTROL_RADIUS).inner_margin(6);
    let words = |ui: &mut Ui| {
        Icon::Warning.show(ui, colours.bad);
        announce(ui, Label::new(text).wrap());
    };
    frame.show(ui, |ui| row_ends(ui, words, |ui| can_be_dismissed && ui.button("Dismiss").clicked())).inner
}

impl Remark {
    fn show(&self, ui: &mut Ui, now: f64) -> Option<AppCommand> {
        ui.ctx().request_repaint_after_secs((self.until - now) as f32);
        let take_back =
            self.closed.map(AppCommand::TakeBack).filter(|command| ui.button(command.describe().label).clicked());
        ui.add(Label::new(RichText::new(&self.text).color(palette(ui).accent)).truncate());
        take_back
    }
}
