//! The peg tab: the table of boards, and the tools for the one with the focus.

mod art;
mod brush;
mod canvas;
mod card;
mod coach;
mod editor;
mod effort;
mod gallery;
mod generate;
mod hand;
mod lists;
mod marks;
mod new_game;
mod orders;
mod paint;
mod seat;
mod side;
mod standings;
mod starts;
mod status;
mod study;
mod view;
mod wood;

use std::time::{Duration, Instant};

use eframe::egui::{Pos2, Rect, ScrollArea, Sense, Ui, Vec2, vec2};

use self::card::Card;
use self::coach::Coach;
use self::editor::Editor;
use self::effort::Effort;
use self::new_game::NewGame;
pub use self::paint::thumbnail;
use self::seat::{Order, Seat, assist};
use self::side::Side;
use self::standings::Standings;
use super::command::Command;
use super::desk::{Desk, GamePanel};
use super::files::Subject;
use super::theme::GAP;
use super::widgets::{self, beside, button, cells, cut_top};
use crate::session::{Autoplay, GameId, Session, Speed};

const SMALLEST_CARD: Vec2 = vec2(188.0, 205.0);

#[derive(Default)]
pub struct PegPanel {
    /// In the order of the table.
    seats: Vec<Seat>,
    effort: Effort,
    coach: Coach,
    enlarged: bool,
    side: Side,
    standings: Standings,
    new_game: Option<NewGame>,
    editor: Option<Editor>,
    /// Where each board was last drawn.
    cards: Vec<(GameId, Rect)>,
    /// The board that had the focus then, and the room that the table had.
    focused: Option<(GameId, Vec2)>,
}

impl GamePanel for PegPanel {
    fn how_to_play(&self) -> &'static str {
        match self.editor {
            Some(_) => {
                "Pick a tool, then click or drag over the board. The solver says whether your puzzle can be won."
            }
            None => "Click or drag a peg over a neighbour into the empty hole beyond. Leave as few pegs as you can.",
        }
    }

    fn subject(&self) -> Subject {
        if self.editor.is_some() { Subject::Draft } else { Subject::Board }
    }

    fn menu(&self) -> &'static [&'static [Command]] {
        use Command as C;
        &[
            &[C::New, C::Restart, C::Puzzles, C::Editor],
            &[C::Hint, C::Solution, C::BackToWinnable],
            &[C::Step, C::Play, C::StepAll, C::PlayAll],
            &[C::Enlarge, C::NextBoard, C::PreviousBoard, C::AddBoard, C::CloseBoard],
            &[C::CopyMoves, C::CopyGameId],
        ]
    }

    fn allows(&self, command: Command, session: &Session) -> bool {
        match &self.editor {
            Some(editor) => editor.allows(command),
            None => {
                let seat = self.seats.iter().find(|seat| seat.id == session.table.focused().id());
                seat.is_some_and(|seat| seat.allows(command, &session.table))
            }
        }
    }

    fn apply(&mut self, command: Command, desk: &mut Desk) {
        self.take_seats(desk);
        match &mut self.editor {
            Some(_) if command == Command::Editor => self.editor = None,
            Some(editor) => editor.apply(command, desk),
            None => self.order(command, desk),
        }
    }

    fn paste(&mut self, text: &str, desk: &mut Desk) -> bool {
        self.take_seats(desk);
        self.editor.is_none() && self.seats[desk.session.table.focus()].paste(text, desk)
    }

    fn show(&mut self, ui: &mut Ui, rect: Rect, desk: &mut Desk) {
        self.tick(desk);
        if let Some(editor) = &mut self.editor {
            self.cards.clear();
            return editor.show(ui, rect, &self.effort, desk);
        }
        let (mut main, side) = beside(rect);
        let toolbar = cut_top(&mut main, 26.0);
        widgets::area(ui, toolbar, "toolbar", |ui| ui.horizontal(|ui| self.toolbar(ui, desk)));
        widgets::area(ui, main, "table", |ui| self.table(ui, desk));
        let seat = &mut self.seats[desk.session.table.focus()];
        widgets::card(ui, side, "side", |ui| self.side.show(ui, seat, &self.coach, desk));
        self.new_game.take_if(|dialog| !dialog.show(&self.effort, desk));
    }
}

impl PegPanel {
    pub fn board_at(&self, pointer: Pos2) -> Option<GameId> {
        self.cards.iter().find(|(_, card)| card.contains(pointer)).map(|&(id, _)| id)
    }

    /// Gives each open board a seat. A board that has just been opened is shown, even from the editor.
    fn take_seats(&mut self, desk: &Desk) {
        let mut old = std::mem::take(&mut self.seats);
        for board in desk.session.table.boards() {
            let seat = old.iter().position(|seat| seat.id == board.id()).map(|index| old.swap_remove(index));
            self.editor.take_if(|_| seat.is_none());
            self.seats.push(seat.unwrap_or_else(|| Seat::new(board, &self.effort, desk)));
        }
    }

    fn tick(&mut self, desk: &mut Desk) {
        const PLAY_TIME: Duration = Duration::from_millis(2);
        self.take_seats(desk);
        let (focus, coaching) = (desk.session.table.focus(), desk.session.settings.coach && self.editor.is_none());
        if coaching {
            assist(&mut desk.session.table.boards_mut()[focus]);
        }
        let playing = self.seats.iter().filter(|seat| seat.order != Order::Nothing).count().max(1);
        self.seats.iter_mut().for_each(|seat| seat.tick(Instant::now() + PLAY_TIME / playing as u32, desk));
        let seat = &self.seats[focus];
        let racing = seat.order == Order::ToTheEnd && desk.session.settings.peg_speed == Speed::Instant;
        if coaching && !racing {
            self.coach.update(desk.session.table.focused(), &seat.study.now, &self.effort, &desk.workers);
        } else {
            self.coach.rest();
        }
    }

    fn is_playing(&self) -> bool {
        self.seats.iter().any(|seat| seat.order == Order::ToTheEnd)
    }

    fn toolbar(&self, ui: &mut Ui, desk: &mut Desk) {
        let allows = |command| self.allows(command, &desk.session);
        let can_add = allows(Command::AddBoard);
        let mut pressed = vec![button(ui, Command::StepAll, allows(Command::StepAll))];
        pressed.push(widgets::play_button(ui, Command::PlayAll, self.is_playing(), allows(Command::PlayAll)));
        let settings = &mut desk.session.settings;
        widgets::speed(ui, &mut settings.peg_speed);
        let name = |play| if play == Autoplay::Best { "Best" } else { "Random" }.to_owned();
        widgets::choice(ui, "The computer's moves", &mut settings.peg_play, &[Autoplay::Best, Autoplay::Plain], name)
            .on_hover_text("Whether the computer follows the best line or jumps at random");
        if ui.available_width() > 300.0 {
            ui.separator();
            pressed.push(button(ui, Command::AddBoard, can_add));
        } else {
            pressed.push(widgets::small_button(ui, Command::AddBoard, Command::AddBoard.label(), can_add));
        }
        pressed.extend([Command::Puzzles, Command::Editor].map(|command| button(ui, command, true)));
        desk.commands.extend(pressed.into_iter().flatten());
    }

    fn table(&mut self, ui: &mut Ui, desk: &mut Desk) {
        let focus = desk.session.table.focus();
        let shown = if self.enlarged { focus..focus + 1 } else { 0..self.seats.len() };
        let count = shown.len() + usize::from(!self.enlarged);
        let refocused = self.focused.replace((self.seats[focus].id, ui.available_size().round())) != self.focused;
        self.cards.clear();
        ScrollArea::vertical().auto_shrink(false).animated(false).show(ui, |ui| {
            let places = places(ui.available_rect_before_wrap(), count);
            ui.allocate_rect(places.iter().fold(Rect::NOTHING, |all, place| all.union(*place)), Sense::hover());
            for (index, &rect) in shown.zip(&places) {
                if refocused && index == focus {
                    ui.scroll_to_rect(rect, None);
                }
                let verdicts = if index == focus { &self.coach.marks[..] } else { &[] };
                Card { index, seat: &mut self.seats[index], verdicts, enlarged: self.enlarged }.show(ui, rect, desk);
                self.cards.push((self.seats[index].id, rect.intersect(ui.clip_rect())));
            }
            if let Some(&rect) = places.last().filter(|_| !self.enlarged) {
                widgets::card(ui, rect, "standings", |ui| self.standings.show(ui, &mut desk.session.table));
            }
        });
    }
}

/// All the cards in `room` if they fit, and otherwise in rows that run on below it.
fn places(room: Rect, count: usize) -> Vec<Rect> {
    let fitted = cells(room, count, SMALLEST_CARD, GAP);
    if fitted.iter().all(|card| card.width() >= SMALLEST_CARD.x && card.height() >= SMALLEST_CARD.y) {
        return fitted;
    }
    let columns = (((room.width() + GAP) / (SMALLEST_CARD.x + GAP)) as usize).clamp(1, count);
    let step = vec2((room.width() + GAP) / columns as f32, SMALLEST_CARD.y + GAP);
    let corner = |index: usize| room.min + vec2((index % columns) as f32, (index / columns) as f32) * step;
    (0..count).map(|index| Rect::from_min_size(corner(index), step - Vec2::splat(GAP))).collect()
}
