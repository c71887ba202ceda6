//! One board's card: the board, its counts, its status and a few buttons.

use eframe::egui::{Id, Label, Popup, Rect, RichText, Sense, Ui, vec2};

use super::canvas::Subject;
use super::hand::Look;
use super::paint::marble_colour;
use super::seat::{Order, Seat};
use super::status::{self, Status};
use crate::peg::Jump;
use crate::peg::solver::coach::Verdict;
use crate::session::Board;
use crate::ui::command::Command;
use crate::ui::desk::Desk;
use crate::ui::icons::Icon;
use crate::ui::theme::{self, palette};
use crate::ui::widgets::{self, area, icon_button, menu_groups, outline, row_ends, small_button};

const MENU: [&[Command]; 4] = [
    &[Command::New, Command::Restart, Command::Redo, Command::Play],
    &[Command::Open, Command::Save, Command::SaveAs],
    &[Command::Copy, Command::CopyGameId, Command::CopyMoves],
    &[Command::Enlarge, Command::CloseBoard],
];

pub struct Card<'a> {
    pub index: usize,
    pub seat: &'a mut Seat,
    pub verdicts: &'a [(Jump, Verdict)],
    pub enlarged: bool,
}

impl Card<'_> {
    pub fn show(self, ui: &mut Ui, rect: Rect, desk: &mut Desk) {
        let open = &desk.session.table.boards()[self.index];
        let (board, version) = (open.share(), Id::unique(open.stamp()));
        let focused = desk.session.table.focus() == self.index;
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
        let command = area(ui, head, (self.index, "head"), |ui| self.head(ui, &board, &name, focused, desk));
        let subject = Subject {
            position: board.game.position(),
            name: &name,
            whole_frame: false,
            claims_keys: focused && desk.keys_are_free(),
        };
        let look =
            Look { colour: marble_colour(self.index), version, hint: self.seat.hint(&board), verdicts: self.verdicts };
        let (touched, jump) =
            area(ui, middle, (self.index, "board"), |ui| self.seat.hand.show(ui, middle, &subject, &look, desk));
        area(ui, foot, (self.index, "foot"), |ui| self.foot(ui, &board, desk));

        // While it is shared, an edit would copy the whole game.
        drop(board);
        if let Some(jump) = jump {
            self.seat.change(desk, |game| game.play(jump));
        }
        if !focused && (clicked || touched || command.is_some()) {
            desk.session.table.set_focus(self.index);
            desk.ctx.request_repaint();
        }
        desk.commands.extend(command);
    }

    fn head(&self, ui: &mut Ui, board: &Board, name: &str, focused: bool, desk: &Desk) -> Option<Command> {
        let allows = |command| {
            matches!(command, Command::Open | Command::Save | Command::SaveAs)
                || self.seat.allows(command, &desk.session.table)
        };
        let roomy = ui.available_width() > 250.0;
        ui.spacing_mut().item_spacing.x = 2.0;
        let title = RichText::new(format!(" {} {}", self.index + 1, board.title)).color(if focused {
            palette(ui).accent
        } else {
            palette(ui).text
        });
        row_ends(
            ui,
            |ui| ui.add(Label::new(title).truncate()),
            |ui| {
                let menu = Popup::menu(&icon_button(ui, Icon::More, &format!("{name} menu"), true));
                let mut pressed = menu.show(|ui| menu_groups(ui, &MENU, allows)).and_then(|menu| menu.inner);
                if self.enlarged {
                    pressed = pressed.or(widgets::button_as(ui, Command::Enlarge, None, "Show all boards", true));
                }
                let step = if self.seat.order == Order::ToTheEnd { Command::Play } else { Command::Step };
                for command in
                    [Command::Enlarge, step, Command::Undo].into_iter().skip(usize::from(self.enlarged || !roomy))
                {
                    pressed = pressed.or(match command {
                        Command::Play => {
                            icon_button(ui, Icon::Pause, &format!("{name} pause"), true).clicked().then_some(command)
                        }
                        _ => small_button(
                            ui,
                            command,
                            &format!("{name} {}", command.label().to_lowercase()),
                            allows(command),
                        ),
                    });
                }
                pressed
            },
        )
    }

    fn foot(&self, ui: &mut Ui, board: &Board, desk: &Desk) {
        (ui.spacing_mut().interact_size.y, ui.spacing_mut().item_spacing) = (16.0, vec2(2.0, 1.0));
        let now = &self.seat.study.now;

        row_ends(
            ui,
            |ui| widgets::fitted(ui, &board.game.counts(), palette(ui).text),
            |ui| widgets::weak(ui, status::par(now)).on_hover_text(status::aim(board, now)),
        );
        if let Some(status) = Status::of(board, self.seat, desk.session.settings.live_status) {
            status.show(ui);
        }
    }
}
