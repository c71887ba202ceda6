//! Dialogs, and the one type in which they all answer.

use eframe::egui::{Context, Frame, Id, Label, Modal, PointerState, ScrollArea, Ui, Vec2, vec2};

use super::{announce, icon_button, primary, row_ends};
use crate::ui::announcer;
use crate::ui::style::icons::Icon;
use crate::ui::style::theme;
use crate::words::tr;

/// What the player has answered to a dialog in this frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub enum Reply<T> {
    Waiting,
    Cancelled,
    Given(T),
}

impl<T> Reply<T> {
    /// Gives `answer` if there is one, and otherwise keeps the dialog waiting.
    pub fn once(answer: Option<T>) -> Self {
        answer.map_or(Self::Waiting, Self::Given)
    }

    pub fn map<U>(self, convert: impl FnOnce(T) -> U) -> Reply<U> {
        match self {
            Self::Waiting => Reply::Waiting,
            Self::Cancelled => Reply::Cancelled,
            Self::Given(answer) => Reply::Given(convert(answer)),
        }
    }

    /// Shows a dialog's last row: the button that gives `answer`, which is disabled without one, and Cancel.
    pub fn buttons(ui: &mut Ui, label: &str, answer: Option<T>) -> Self {
        let row = ui.horizontal(|ui| {
            let accepted = primary(ui, label, answer.is_some()).clicked();
            let cancelled = ui.button(tr!(common::cancel)).clicked();
            (accepted, cancelled)
        });
        let (accepted, cancelled) = row.inner;
        match answer {
            Some(answer) if accepted => Self::Given(answer),
            _ if cancelled => Self::Cancelled,
            _ => Self::Waiting,
        }
    }
}

/// Shows the dialog that is `open`, if one is, and closes it once it has been answered or cancelled.
pub fn answer_of<D, T>(open: &mut Option<D>, show: impl FnOnce(&mut D) -> Reply<T>) -> Option<T> {
    let answer = match show(open.as_mut()?) {
        Reply::Waiting => return None,
        Reply::Cancelled => None,
        Reply::Given(answer) => Some(answer),
    };
    *open = None;
    answer
}

/// A dialog that asks a question in a few sentences. The first answer gets the gold button and Enter, so it should be the one
/// that loses nothing. `cancel` is the label of a button that cancels the dialog.
pub fn question<T: Copy>(
    ctx: &Context,
    title: &str,
    text: &str,
    answers: &[(&str, T)],
    cancel: Option<&str>,
) -> Reply<T> {
    dialog(ctx, title, vec2(500.0, 420.0), |ui| {
        ui.set_max_width(ui.available_width().min(ui.clip_rect().width()) - 12.0);
        announce(ui, Label::new(text).wrap());
        ui.add_space(6.0);
        let mut reply = Reply::Waiting;
        ui.horizontal(|ui| {
            for (index, &(label, answer)) in answers.iter().enumerate() {
                let button = if index == 0 { primary(ui, label, true) } else { ui.button(label) };
                if index == 0 && ui.memory(|memory| memory.focused().is_none()) {
                    button.request_focus();
                }
                if button.clicked() {
                    reply = Reply::Given(answer);
                }
            }
            if cancel.is_some_and(|label| ui.button(label).clicked()) {
                reply = Reply::Cancelled;
            }
        });
        reply
    })
}

/// A modal dialog. Its Close button, Esc and a click beside it cancel it.
pub fn dialog<T>(ctx: &Context, title: &str, size: Vec2, contents: impl FnOnce(&mut Ui) -> Reply<T>) -> Reply<T> {
    const MARGIN: i8 = 16;
    let size = size.min(ctx.content_rect().size() - Vec2::splat(3.5 * f32::from(MARGIN)));
    let frame = Frame::popup(&ctx.global_style()).inner_margin(MARGIN).corner_radius(theme::CARD_RADIUS);
    let id = Id::unique(title);
    let area = Modal::default_area(id).accessible_name(title);
    if !ctx.memory(|memory| memory.areas().visible_last_frame(&area.layer())) {
        // A tooltip stays open for as long as egui sees the pointer on its widget, even under a dialog.
        ctx.input_mut(|input| input.pointer = PointerState::default());
    }
    announcer::status(ctx, title);
    let modal = Modal::new(id).area(area).frame(frame).show(ctx, |ui| {
        ui.set_width(size.x);
        ui.set_max_height(size.y);
        let closed =
            row_ends(ui, |ui| ui.heading(title), |ui| icon_button(ui, Icon::Cross, tr!(common::close), true).clicked());
        let scroll = ScrollArea::both().auto_shrink([false, true]).min_scrolled_height(size.y - 40.0);
        let scrolled = scroll.show(ui, |ui| {
            // The focus ring of a control at the edge reaches into the margin.
            ui.set_clip_rect(ui.clip_rect().expand2(vec2(4.0, 0.0)));
            contents(ui)
        });
        if closed { Reply::Cancelled } else { scrolled.inner }
    });
    if modal.should_close() { Reply::Cancelled } else { modal.inner }
}
