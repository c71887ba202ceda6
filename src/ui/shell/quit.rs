//! Quits the program in the same way, whether the menu, the window's button or a signal asks for it.

use eframe::egui::{Context, ViewportCommand};

use crate::platform::desktop::{QuitSignal, raise};
use crate::save::autosave::Autosaver;
use crate::ui::context::PanelContext;
use crate::ui::widgets::{Reply, question};
use crate::words::tr;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Running,
    /// The autosave has failed, so the player is asked whether to quit anyway.
    Asking,
    Leaving,
}

/// Decides when the window may close, so that no game is lost unasked.
pub struct Quit {
    stage: Stage,
    pub signal: QuitSignal,
}

impl Quit {
    pub fn new(ctx: &Context) -> Self {
        Self { stage: Stage::Running, signal: QuitSignal::new(ctx) }
    }

    /// Closes the window if the autosave has everything, and otherwise asks the player.
    pub fn request(&mut self, autosaver: &mut Autosaver, cx: &PanelContext) {
        autosaver.flush(cx.session);
        if autosaver.failure().is_none() {
            return self.leave(cx.egui);
        }
        self.stage = Stage::Asking;
        cx.egui.send_viewport_cmd(ViewportCommand::CancelClose);
        raise(cx.egui);
    }

    pub fn is_leaving(&self) -> bool {
        self.stage == Stage::Leaving
    }

    fn leave(&mut self, ctx: &Context) {
        self.stage = Stage::Leaving;
        ctx.send_viewport_cmd(ViewportCommand::Close);
    }

    /// Answers the signals, and the window's own Close button.
    pub fn tick(&mut self, autosaver: &mut Autosaver, cx: &PanelContext) {
        for _ in 0..self.signal.take() {
            match self.stage {
                Stage::Running => self.request(autosaver, cx),
                Stage::Asking | Stage::Leaving => self.leave(cx.egui),
            }
        }
        if self.stage != Stage::Leaving && cx.egui.input(|input| input.viewport().close_requested()) {
            self.request(autosaver, cx);
        }
    }

    /// Shows the question whether to quit without the autosave. If the autosave recovers meanwhile, the window closes.
    pub fn show(&mut self, autosaver: &Autosaver, ctx: &Context) {
        if self.stage != Stage::Asking {
            return;
        }
        let text = match autosaver.failure() {
            Some(failure) => format!("{failure}\n\n{}", tr!(closing::quit_text)),
            None => return self.leave(ctx),
        };
        match question(
            ctx,
            tr!(closing::quit_title),
            &text,
            &[(tr!(closing::stay), false), (tr!(closing::quit_anyway), true)],
            None,
        ) {
            Reply::Waiting => {}
            Reply::Given(true) => self.leave(ctx),
            Reply::Given(false) | Reply::Cancelled => self.stage = Stage::Running,
        }
    }
}
