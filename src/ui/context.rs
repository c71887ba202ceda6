//! What a panel works with. It reads the session and the analysis, and asks for whatever it wants changed.

use std::fmt::Display;

use eframe::egui::{Context, Popup};

use super::commands::{AppCommand, Command};
use super::shell::stopwatch::Stopwatch;
use crate::analysis::Analysis;
use crate::platform::sound::Cue;
use crate::save::booklet::Booklet;
use crate::save::queue::Export;
use crate::session::{Session, SessionAction, Setting, Speed};

/// Something that the app carries out once the panel is done.
pub enum Request {
    Command(Command),
    Act(SessionAction),
    /// Asks for a file, and writes some text to it.
    Export(Export),
    /// Writes a booklet, and opens it in the browser.
    Print(Booklet),
    /// Plays a sound.
    Play(Cue),
    /// Shows a passing remark, in the line under the menus.
    Say(String),
    /// Shows a passing remark, with a button for this command if there is one.
    Offer(String, Option<AppCommand>),
    /// Shows a remark that must not be missed while another program is in front.
    Tell(String),
    /// Puts a remark before the present one, whose offer to take a game back stays.
    SayFirst(String),
    /// Takes down the error and the remark that a move has made stale.
    ClearError,
    /// Shows an error, which stays until the next move.
    ShowError(String),
    /// Shows a warning, which stays until it is dismissed.
    Warn(String),
}

/// What a panel may read in one frame, and the requests that it has made.
pub struct PanelContext<'a> {
    pub egui: &'a Context,
    pub session: &'a Session,
    pub analysis: &'a Analysis,
    pub stopwatch: &'a Stopwatch,
    pub requests: Vec<Request>,
}

impl PanelContext<'_> {
    pub fn act(&mut self, action: SessionAction) {
        self.requests.push(Request::Act(action));
    }

    pub fn set(&mut self, setting: Setting) {
        self.act(SessionAction::Set(setting));
    }

    pub fn command(&mut self, command: impl Into<Command>) {
        self.requests.push(Request::Command(command.into()));
    }

    /// Passes on the command of a button, if it was pressed.
    pub fn pressed(&mut self, command: Option<impl Into<Command>>) {
        if let Some(command) = command {
            self.command(command);
        }
    }

    pub fn say(&mut self, remark: impl Into<String>) {
        self.requests.push(Request::Say(remark.into()));
    }

    pub fn play(&mut self, cue: impl Into<Cue>) {
        self.requests.push(Request::Play(cue.into()));
    }

    pub fn clear_error(&mut self) {
        self.requests.push(Request::ClearError);
    }

    pub fn warn(&mut self, warning: impl Into<String>) {
        self.requests.push(Request::Warn(warning.into()));
    }

    /// Puts `text` on the clipboard, and shows a `remark` that says what was copied.
    pub fn copy(&mut self, remark: impl Into<String>, text: impl Display) {
        self.egui.copy_text(text.to_string());
        self.say(remark);
    }

    /// The time of this frame, in seconds.
    pub fn now(&self) -> f64 {
        self.egui.input(|input| input.time)
    }

    /// Whether no dialog or menu has taken the keys.
    pub fn has_keyboard(&self) -> bool {
        self.egui.memory(|memory| memory.top_modal_layer().is_none()) && !Popup::is_any_open(self.egui)
    }

    /// Whether bare keys go to the game, since no widget has the focus.
    pub fn keys_are_free(&self) -> bool {
        self.has_keyboard() && self.egui.memory(|memory| memory.focused().is_none())
    }

    /// How far an animation has come, from 0 to 1. It asks for frames until it is over.
    pub fn phase(&self, started: f64, seconds: f64) -> f32 {
        let phase = (self.now() - started) / seconds;
        if phase >= 1.0 || self.session.settings().reduced_motion {
            return 1.0;
        }
        self.egui.request_repaint();
        phase.max(0.0) as f32
    }

    /// Whether the computer's next step is due after one at `last`. It also requests a repaint for that time.
    pub fn step_is_due(&self, last: f64, speed: Speed) -> bool {
        let wait = last + speed.pause() - self.now();
        self.egui.request_repaint_after_secs(wait.max(0.0) as f32);
        wait <= 0.0
    }
}
