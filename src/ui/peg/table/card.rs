//! One board's card: the board, its name, its state, its counts and one menu.

use eframe::egui::{Popup, Rect, RichText, Sense, Ui, vec2};

use crate::analysis::peg::BoardAnalysis;
use crate::session::{Board, Open, SessionAction};
use crate::ui::commands::{Command, PegCommand, group};
use crate::ui::context::PanelContext;
use crate::ui::peg::commands;
use crate::ui::peg::play::{BoardView, Seating};
use crate::ui::peg::status::StatusLine;
use crate::ui::style::icons::Icon;
use crate::ui::style::theme;
use crate::ui::style::theme::palette;
use crate::ui::style::typography::{TextSize, bold};
use crate::ui::widgets;
use crate::ui::widgets::{Offer, area, fitted_label, icon_button, menu_groups, outline, row_ends};
use crate::words::tr;

/// The width from which a card's title is in the larger size.
const WIDE: f32 = 280.0;
const FOOT_LINE: f32 = 15.0;

/// One board's card on the table, for one frame.
pub struct Card<'a> {
    pub index: usize,
    pub board: &'a Open<Board>,
    pub analysis: &'a BoardAnalysis,
    pub view: &'a mut BoardView,
    pub enlarged: bool,
}

fn menu() -> [Vec<Command>; 2] {
    use PegCommand as C;
    [group([C::Enlarge, C::New, C::Restart]), group([C::Rename, C::Duplicate, C::AddProblem, C::CloseBoard])]
}

impl Card<'_> {
    pub fn show(self, ui: &mut Ui, rect: Rect, cx: &mut PanelContext) {
        let name = tr!(peg_table::card_name, number = self.index + 1, board = cx.session.table().name(self.index));
        widgets::group(ui, rect, &name, |ui| self.fill(ui, rect, cx));
    }

    fn fill(self, ui: &mut Ui, rect: Rect, cx: &mut PanelContext) {
        let board = self.board;
        let focused = cx.session.table().focus() == self.index;
        let backing = ui.interact(rect, ui.scope_id().with(self.index), Sense::CLICK);
        // A screen reader focuses the card through the board's own button, so the backing is hidden from it.
        ui.ctx().accesskit_node_builder(backing.id, |node| node.set_hidden());
        let clicked = backing.clicked();
        ui.painter().rect_filled(rect, theme::CARD_RADIUS, palette(ui).card);
        if focused {
            outline(ui, rect, palette(ui).accent);
        }
        let inner = rect.shrink(7.0);
        let (head, rest) = inner.split_top_bottom_at_y(inner.top() + 24.0);
        let (middle, foot) = rest.split_top_bottom_at_y(rest.bottom() - 2.0 * FOOT_LINE);
        let name = tr!(peg_table::board_name, number = self.index + 1);
        let command = area(ui, head, (self.index, "head"), |ui| self.head(ui, focused, cx));
        let seating = Seating { name: &name, seat: cx.session.table().seats()[self.index].0 };
        let marks = self.view.marks(board, self.analysis, cx);
        let touched =
            area(ui, middle, (self.index, "board"), |ui| self.view.show_board(ui, board, &seating, marks, cx));
        area(ui, foot, (self.index, "foot"), |ui| self.foot(ui, cx));

        if !focused && (clicked || touched || command.is_some()) {
            cx.act(SessionAction::Focus(board.id()));
        }
        cx.pressed(command);
    }

    /// Shows the title and the buttons, and returns the command of a button that was pressed.
    fn head(&self, ui: &mut Ui, focused: bool, cx: &PanelContext) -> Option<Command> {
        ui.spacing_mut().interact_size.y = 24.0;
        let colour = if focused { palette(ui).accent } else { palette(ui).text };
        let size = if ui.available_width() < WIDE { TextSize::Small } else { TextSize::Title };
        let title = RichText::new(cx.session.table().name(self.index)).font(bold(size.points())).color(colour);
        row_ends(ui, |ui| ui.add(fitted_label(ui, title)), |ui| self.buttons(ui, cx))
    }

    /// Shows the card's menu, and beside it the way back from an enlarged board. Returns the command that was chosen.
    fn buttons(&self, ui: &mut Ui, cx: &PanelContext) -> Option<Command> {
        let allows = |command| matches!(command, Command::Peg(command) if commands::allows(command, self.board, Some(self.view), cx));
        widgets::use_flat_buttons(ui);
        let popup =
            Popup::menu(&icon_button(ui, Icon::More, &tr!(peg_table::board_menu, number = self.index + 1), true));
        let chosen = popup
            .show(|ui| menu_groups(ui, &menu(), |command| Offer::of(command, allows(command))))
            .and_then(|menu| menu.inner);
        if self.enlarged {
            chosen.or(widgets::button_as(ui, PegCommand::Enlarge, None, tr!(peg_table::show_all), true))
        } else {
            chosen
        }
    }

    /// Shows the state and the three counts under the board.
    fn foot(&self, ui: &mut Ui, cx: &PanelContext) {
        ui.spacing_mut().interact_size.y = FOOT_LINE;
        ui.spacing_mut().item_spacing = vec2(4.0, 0.0);
        let status = StatusLine::of(self.board, self.analysis, cx.session.settings().live_status);
        widgets::slot(ui, FOOT_LINE, "state", |ui| {
            let state = |ui: &mut Ui| status.map(|status| status.show_small(ui));
            row_ends(ui, state, |ui| widgets::help_tag(ui, self.board.credit()));
        });
        widgets::fitted(ui, &self.board.game.counts(), palette(ui).weak);
    }
}
