//! The line under the menus, which says how to play or, for a moment, what has just happened. Warnings stay below it
//! until they are dismissed.

use eframe::egui::{Align, Context, Frame, Label, Layout, RichText, Ui};

use crate::session::{CloseReason, CoopPage, GameId, Open, Page, Refusal, Session, SessionEvent, Tab};
use crate::text::printable;
use crate::ui::announcer;
use crate::ui::commands::AppCommand;
use crate::ui::style::icons::Icon;
use crate::ui::style::theme;
use crate::ui::style::theme::palette;
use crate::ui::widgets::{announce, fitted_label, row_ends};
use crate::words::{sentence, tr};

/// The messages that are shown under the menus.
pub struct Notices {
    ctx: Context,
    remark: Option<Remark>,
    warnings: Vec<String>,
    /// The warning, among `warnings`, that the next move clears.
    passing_warning: Option<String>,
}

/// A message that takes the place of the line on how to play for a few seconds.
struct Remark {
    text: String,
    /// The command that a button beside the remark gives.
    offer: Option<AppCommand>,
    /// When the remark disappears, in egui's seconds.
    until: f64,
}

/// Which game is on screen. A message about one game must not stay over the next.
#[derive(PartialEq, Eq)]
pub struct Screen(Tab, Option<GameId>);

impl Screen {
    pub fn of(session: &Session) -> Self {
        let tab = session.settings().tab;
        let game = match (tab, session.settings().coop_page) {
            (Tab::Home, _) => None,
            (Tab::Coop, CoopPage::Raid) => Some(session.coop().id()),
            (Tab::Coop, CoopPage::Duel) => Some(session.duel().id()),
            (Tab::Battle, _) => Some(session.battle().id()),
            (Tab::Pegs, _) if session.page() == Page::Editor => session.draft().map(Open::id),
            (Tab::Pegs, _) => session.board_in_view().map(Open::id),
        };
        Self(tab, game)
    }
}

impl Notices {
    /// Takes down what was said about the game that has just left the screen.
    pub fn clear_for_another_game(&mut self) {
        self.clear_remark();
        self.clear_passing_warning();
    }

    pub fn new(ctx: &Context) -> Self {
        Self { ctx: ctx.clone(), remark: None, warnings: Vec::new(), passing_warning: None }
    }

    /// Offers back a game that has been closed or replaced, if the player may miss it, and says where a new problem went.
    pub fn follow(&mut self, event: SessionEvent, session: &Session) {
        if event == SessionEvent::ProblemKept {
            self.say(tr!(notice_line::problem_kept, set = session.latest_set().to_string()), None);
        }
        if let SessionEvent::Closed(entry) = event
            && let Some(closed) = session.closed().get(entry)
            && closed.may_be_missed()
        {
            let game = closed.game.to_string();
            let remark = match closed.reason {
                CloseReason::Closed => tr!(notice_line::closed, game),
                CloseReason::Deleted if session.page() != Page::Puzzles => tr!(notice_line::problem_replaced, game),
                CloseReason::Deleted => tr!(notice_line::deleted, game),
                CloseReason::Pruned => tr!(notice_line::pruned, game),
                CloseReason::Replaced | CloseReason::Restarted => tr!(notice_line::game_replaced, game),
            };
            self.say(remark, Some(AppCommand::TakeBack(entry)));
        }
    }

    /// Tells the player why an action was refused.
    pub fn refuse(&mut self, refusal: &Refusal) {
        match refusal {
            Refusal::Jump(..)
            | Refusal::Battle(_)
            | Refusal::Expedition(_)
            | Refusal::PastUndoing
            | Refusal::Touch(_)
            | Refusal::ProblemIsKept(_)
            | Refusal::SetExists(_)
            | Refusal::DailyIsOpen
            | Refusal::NotSetAside => self.say(sentence(refusal), None),
            Refusal::Tree(_)
            | Refusal::TooLargeToEdit
            | Refusal::Problem(_)
            | Refusal::Name(_)
            | Refusal::Table(_)
            | Refusal::CoopListFull => {
                self.show_error(tr!(notice_line::refused, cause = refusal.to_string()));
            }
        }
    }

    /// Shows and speaks `text` as the remark, with a button for `offer` if there is one.
    pub fn say(&mut self, text: String, offer: Option<AppCommand>) {
        announcer::say(&self.ctx, printable(&text));
        self.set_remark(text, offer);
    }

    /// Shows a remark for much longer than usual, though the next move or game still clears it.
    pub fn tell(&mut self, text: String) {
        const MORE_SECONDS: f64 = 600.0;
        self.say(text, None);
        if let Some(remark) = &mut self.remark {
            remark.until += MORE_SECONDS;
        }
    }

    fn set_remark(&mut self, text: String, offer: Option<AppCommand>) {
        let seconds = if offer.is_some() { 12.0 } else { 5.0 };
        self.remark =
            Some(Remark { text: printable(&text), offer, until: self.ctx.input(|input| input.time) + seconds });
        self.ctx.request_repaint();
    }

    /// Puts `text` before the present remark, and keeps that remark's offer.
    pub fn say_first(&mut self, text: String) {
        announcer::say(&self.ctx, printable(&text));
        match self.remark.take() {
            Some(remark) => self.set_remark(format!("{text} {}", remark.text), remark.offer),
            None => self.set_remark(text, None),
        }
    }

    /// Clears the remark.
    pub fn clear_remark(&mut self) {
        self.remark = None;
    }

    /// Clears what a move makes stale: the passing warning, and the remark unless it has an offer.
    pub fn clear_error(&mut self) {
        self.clear_passing_warning();
        if self.remark.as_ref().is_some_and(|remark| remark.offer.is_none()) {
            self.clear_remark();
        }
    }

    /// Shows a warning that stays until the next move.
    pub fn show_error(&mut self, text: String) {
        self.clear_passing_warning();
        self.warn(text);
        self.passing_warning = self.warnings.last().cloned();
    }

    fn clear_passing_warning(&mut self) {
        if let Some(passing) = self.passing_warning.take() {
            self.warnings.retain(|warning| *warning != passing);
        }
    }

    /// Shows a warning that stays until the player dismisses it.
    pub fn warn(&mut self, text: String) {
        let text = printable(&text);
        self.warnings.retain(|warning| *warning != text);
        self.warnings.push(text);
        self.ctx.request_repaint();
    }

    /// Shows the line and the warnings, and returns a command that was clicked there. `waiting` is a remark and
    /// `alarm` a warning that cannot be dismissed, since they still hold.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        how_to_play: &str,
        has_rules: bool,
        waiting: Option<(&str, Option<AppCommand>)>,
        alarm: Option<&str>,
    ) -> Option<AppCommand> {
        let now = ui.input(|input| input.time);
        if self.remark.as_ref().is_some_and(|remark| remark.until <= now) {
            self.clear_remark();
        }
        if let Some(remark) = &self.remark {
            ui.ctx().request_repaint_after_secs((remark.until - now) as f32);
        }
        let mut pressed = None;
        ui.horizontal(|ui| {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                if has_rules
                    && ui
                        .link(tr!(notice_line::full_rules))
                        .on_hover_text(AppCommand::Rules.describe().tooltip(ui.ctx()))
                        .clicked()
                {
                    pressed = Some(AppCommand::Rules);
                }
                let remark = self.remark.as_ref().map(|remark| (remark.text.as_str(), remark.offer));
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| match waiting.or(remark) {
                    Some((text, offer)) => {
                        pressed = pressed.or(offer.filter(|command| ui.button(command.describe().label).clicked()));
                        ui.add(fitted_label(ui, RichText::new(text).color(palette(ui).accent)));
                    }
                    None => {
                        ui.add(fitted_label(ui, RichText::new(how_to_play).color(palette(ui).weak)));
                    }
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
        // Older warnings wait their turn, so that the game keeps its room.
        const MOST_SHOWN: usize = 2;
        let mut dismissed = None;
        for (index, text) in self.warnings.iter().enumerate().rev().take(MOST_SHOWN) {
            if warning(ui, text, true) {
                dismissed = Some(index);
            }
        }
        if let Some(index) = dismissed {
            self.warnings.remove(index);
        }
    }
}

/// Shows one warning, and returns whether the player dismissed it.
fn warning(ui: &mut Ui, text: &str, can_be_dismissed: bool) -> bool {
    let colours = palette(ui);
    let frame = Frame::new().fill(colours.alarm).corner_radius(theme::CONTROL_RADIUS).inner_margin(6);
    let words = |ui: &mut Ui| {
        Icon::Warning.show(ui, colours.bad);
        announce(ui, Label::new(text).wrap());
    };
    frame
        .show(ui, |ui| row_ends(ui, words, |ui| can_be_dismissed && ui.button(tr!(notice_line::dismiss)).clicked()))
        .inner
}
