//! One board's card: the board, its counts, its status and a few buttons.

use eframe::egui::{Id, Label, Popup, Rect, RichText, Sense, Ui, vec2};

use super::board_view::BoardView;
use super::commands;
use super::drag::Look;
use super::status::{self, Status};
use crate::analysis::BoardAnalysis;
use crate::session::{Board, Open, PegAction, SessionAction};
use crate::ui::board::{BoardSpec, marble_colour};
use crate::ui::commands::{AppCommand, Command, PegCommand, group};
use crate::ui::context::PanelContext;
use crate::ui::icons::Icon;
use crate::ui::theme::{self, palette};
use crate::ui::widgets::{self, area, icon_button, menu_groups, outline, row_ends, small_button};

pub struct Card<'a> {
    pub index: usize,
    pub board: &'a Open<Board>,
    pub analysis: &'a BoardAnalysis,
    pub view: &'a mut BoardView,
    pub enlarged: bool,
}

fn menu() -> [Vec<Command>; 4] {
    use PegCommand as C;
    [
        group([C::New, C::Restart, C::Redo, C::Play]),
        group([AppCommand::Open, AppCommand::SaveBoard]),
        group([C::Copy, C::CopyGameId, C::CopyMoves]),
        group([C::Enlarge, C::CloseBoard]),
    ]
}

impl Card<'_> {
    pub fn show(self, ui: &mut Ui, rect: Rect, cx: &mut PanelContext) {
        let (board, focused) = (self.board, cx.session.table.focus() == self.index);
        let clicked = ui
            .interact(rect, ui.scope_id().with(self.index), Sense::CLICK)
            .accessible_name(format!("Card {}", self.index + 1))
            .clicked();
        ui.painter().rect_filled(rect, theme::CARD_RADIUS, palette(ui).card);
        if focused {
            outline(ui, rect, palette(ui).accent);
        }
        let inner = rect.shrink(7.0);
        let (head, rest) = inner.split_top_bottom_at_y(inner.top() + 26.0);
        let (middle, foot) = rest.split_top_bottom_at_y(rest.bottom() - 33.0);
        let name = format!("Board {}", self.index + 1);
        let command = area(ui, head, (self.index, "head"), |ui| self.head(ui, &name, focused, cx));
        let spec = BoardSpec {
            position: board.game.position(),
            name: &name,
            whole_frame: false,
            claims_keys: focused && cx.keys_are_free(),
        };
        let look = Look {
            colour: marble_colour(cx.session.table.seats()[self.index].0),
            version: Id::unique(board.revision()),
            hint: self.view.hint(board, self.analysis),
            verdicts: if focused { &cx.analysis.jump_verdicts.marks } else { &[] },
        };
        let (touched, jump) =
            area(ui, middle, (self.index, "board"), |ui| self.view.drag.show(ui, middle, &spec, &look, cx));
        area(ui, foot, (self.index, "foot"), |ui| self.foot(ui, cx));

        if !focused && (clicked || touched || command.is_some()) {
            cx.act(SessionAction::Focus(board.id()));
        }
        if let Some(jump) = jump {
            self.view.act(board.id(), PegAction::Play(vec![jump]), cx);
        }
        cx.pressed(command);
    }

    fn head(&self, ui: &mut Ui, name: &str, focused: bool, cx: &PanelContext) -> Option<Command> {
        let roomy = ui.available_width() > 250.0;
        ui.spacing_mut().item_spacing.x = 2.0;
        let colour = if focused { palette(ui).accent } else { palette(ui).text };
        let title = RichText::new(format!(" {} {}", self.index + 1, self.board.title)).color(colour);
        row_ends(ui, |ui| ui.add(Label::new(title).truncate()), |ui| self.buttons(ui, name, roomy, cx))
    }

    /// From right to left.
    fn buttons(&self, ui: &mut Ui, name: &str, roomy: bool, cx: &PanelContext) -> Option<Command> {
        let allows = |command| {
            if let Command::Peg(command) = command { commands::allows(command, self.board, cx) } else { true }
        };
        let small = |ui: &mut Ui, command: PegCommand| {
            small_button(
                ui,
                command,
                &format!("{name} {}", command.describe().label.to_lowercase()),
                allows(command.into()),
            )
        };
        let popup = Popup::menu(&icon_button(ui, Icon::More, &format!("{name} menu"), true));
        let mut pressed = popup.show(|ui| menu_groups(ui, &menu(), allows)).and_then(|menu| menu.inner);
        if self.enlarged {
            pressed = pressed.or(widgets::button_as(ui, PegCommand::Enlarge, None, "Show all boards", true));
        } else if roomy {
            pressed = pressed.or(small(ui, PegCommand::Enlarge));
        }
        if !self.view.autoplay.is_playing() {
            pressed = pressed.or(small(ui, PegCommand::Step));
        } else if icon_button(ui, Icon::Pause, &format!("{name} pause"), true).clicked() {
            pressed = Some(PegCommand::Play.into());
        }
        pressed.or(small(ui, PegCommand::Undo))
    }

    fn foot(&self, ui: &mut Ui, cx: &PanelContext) {
        (ui.spacing_mut().interact_size.y, ui.spacing_mut().item_spacing) = (16.0, vec2(2.0, 1.0));
        let now = &self.analysis.assessment;
        row_ends(
            ui,
            |ui| widgets::fitted(ui, &self.board.game.counts(), palette(ui).text),
            |ui| widgets::weak(ui, status::par(now)).on_hover_text(status::aim(self.board, now)),
        );
        if let Some(status) = Status::of(self.board, self.analysis, cx.session.settings.live_status) {
            status.show(ui);
        }
    }
}
