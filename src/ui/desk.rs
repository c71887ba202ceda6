//! What every panel works with.

use std::fmt::Display;
use std::path::PathBuf;
use std::sync::Arc;

use eframe::egui::{Context, Popup, Rect, Ui};

use super::command::Command;
use super::files::Subject;
use super::job::Workers;
use super::notices::Notices;
use crate::session::{Board, Document, GameId, Place, Reason, Session, Speed};
use crate::text::sentence;

/// A tab, as the menus and the keys see it.
pub trait GamePanel {
    fn how_to_play(&self) -> &'static str;
    /// What Save writes.
    fn subject(&self) -> Subject;
    /// The entries of its Game menu, in groups.
    fn menu(&self) -> &'static [&'static [Command]];
    fn allows(&self, command: Command, session: &Session) -> bool;
    fn apply(&mut self, command: Command, desk: &mut Desk);
    fn show(&mut self, ui: &mut Ui, rect: Rect, desk: &mut Desk);

    /// Whether it has a use of its own for pasted text.
    fn paste(&mut self, _text: &str, _desk: &mut Desk) -> bool {
        false
    }
}

pub struct Desk {
    pub ctx: Context,
    pub session: Session,
    pub notices: Notices,
    pub workers: Workers,
    /// Applied at the end of the frame.
    pub commands: Vec<Command>,
}

impl Desk {
    pub fn new(ctx: &Context) -> Self {
        let (session, notices) = (Session::default(), Notices::new(ctx));
        Self { ctx: ctx.clone(), session, notices, workers: Workers::new(ctx), commands: Vec::new() }
    }

    pub fn now(&self) -> f64 {
        self.ctx.input(|input| input.time)
    }

    /// Whether no dialog or menu has taken the keys.
    pub fn has_keyboard(&self) -> bool {
        self.ctx.memory(|memory| memory.top_modal_layer().is_none()) && !Popup::is_any_open(&self.ctx)
    }

    /// Whether bare keys go to the game, since no widget has the focus.
    pub fn keys_are_free(&self) -> bool {
        self.has_keyboard() && self.ctx.memory(|memory| memory.focused().is_none())
    }

    /// How far an animation has come, from 0 to 1. It asks for frames until it is over.
    pub fn phase(&self, started: f64, seconds: f64) -> f32 {
        let phase = (self.now() - started) / seconds;
        if phase >= 1.0 || self.session.settings.reduced_motion {
            return 1.0;
        }
        self.ctx.request_repaint();
        phase.max(0.0) as f32
    }

    /// Whether the computer's next step is due after one at `last`. If not, a frame is booked for it.
    pub fn step_is_due(&self, last: f64, speed: Speed) -> bool {
        let wait = last + speed.pause() - self.now();
        self.ctx.request_repaint_after_secs(wait.max(0.0) as f32);
        wait <= 0.0
    }

    pub fn copy(&mut self, what: &str, text: impl Display) {
        self.ctx.copy_text(text.to_string());
        self.notices.say(format!("Copied {what}."), None);
    }

    /// Opens a game, offers the old one back, and says whether it fitted.
    pub fn open(&mut self, document: Document, file: Option<PathBuf>, place: Place, reason: Reason) -> bool {
        self.change(|session| session.open(document, file, place, reason))
    }

    pub fn open_board(&mut self, board: Board, place: Place, reason: Reason) -> bool {
        self.open(Document::Peg(Arc::new(board)), None, place, reason)
    }

    pub fn close_board(&mut self, id: GameId) {
        self.change(|session| session.close_board(id));
    }

    pub fn take_back(&mut self, closed: Option<GameId>) {
        if let Some(id) = closed {
            self.notices.hush();
            self.change(|session| session.take_back(id));
        }
    }

    fn change<E: Display>(&mut self, change: impl FnOnce(&mut Session) -> Result<(), E>) -> bool {
        let known: Vec<GameId> = self.session.closed.iter().map(|closed| closed.id).collect();
        if let Err(refusal) = change(&mut self.session) {
            self.notices.warn(format!("Nothing was changed: {refusal}."));
            return false;
        }
        let newly_closed = self.session.closed.first().filter(|closed| !known.contains(&closed.id));
        if let Some(closed) =
            newly_closed.filter(|closed| closed.reason == Reason::Closed || !closed.document.is_untouched())
        {
            self.notices.say(sentence(format_args!("{}: {}", closed.reason, closed.document)), Some(closed.id));
        }
        self.ctx.request_repaint();
        true
    }

    pub fn report_faults(&mut self) {
        for fault in self.workers.faults() {
            self.notices.warn(fault);
        }
    }
}
