//! The boards side by side, with their toolbar and the standings.

use eframe::egui::{Pos2, Rect, ScrollArea, Sense, Ui, Vec2, vec2};

use super::card::Card;
use super::commands;
use super::standings::Standings;
use super::state::PegState;
use crate::session::{Autoplay, GameId, SessionAction, Setting};
use crate::ui::changed::Changed;
use crate::ui::commands::PegCommand;
use crate::ui::context::PanelContext;
use crate::ui::theme::GAP;
use crate::ui::widgets::{self, button, cells};

const SMALLEST_CARD: Vec2 = vec2(188.0, 205.0);

#[derive(Default)]
pub struct TableView {
    standings: Standings,
    /// Where each board was last drawn.
    cards: Vec<(GameId, Rect)>,
    /// The board that had the focus then, and the room that the table had.
    focused: Changed<(GameId, Vec2)>,
}

impl TableView {
    pub fn board_at(&self, pointer: Pos2) -> Option<GameId> {
        self.cards.iter().find(|(_, card)| card.contains(pointer)).map(|&(id, _)| id)
    }

    pub fn show(&mut self, ui: &mut Ui, state: &mut PegState, cx: &mut PanelContext) {
        let (table, enlarged) = (&cx.session.table, state.enlarged);
        let shown = if enlarged { table.focus()..table.focus() + 1 } else { 0..table.boards().len() };
        let count = shown.len() + usize::from(!enlarged);
        let refocused = self.focused.check((table.focused().id(), ui.available_size().round()));
        self.cards.clear();
        ScrollArea::vertical().auto_shrink(false).animated(false).show(ui, |ui| {
            let places = places(ui.available_rect_before_wrap(), count);
            ui.allocate_rect(places.iter().fold(Rect::NOTHING, |all, place| all.union(*place)), Sense::hover());
            for (index, &rect) in shown.zip(&places) {
                if refocused && index == table.focus() {
                    ui.scroll_to_rect(rect, None);
                }
                let board = &table.boards()[index];
                if let Some(analysis) = cx.analysis.board(board.id()) {
                    Card { index, board, analysis, view: state.view(board.id()), enlarged }.show(ui, rect, cx);
                }
                self.cards.push((board.id(), rect.intersect(ui.clip_rect())));
            }
            if let Some(&rect) = places.last().filter(|_| !enlarged)
                && let Some(board) = widgets::card(ui, rect, "standings", |ui| self.standings.show(ui, table))
            {
                cx.act(SessionAction::Focus(board));
            }
        });
    }
}

pub fn toolbar(ui: &mut Ui, state: &PegState, cx: &mut PanelContext) {
    use PegCommand as C;
    let (board, settings) = (cx.session.table.focused(), &cx.session.settings);
    let [can_step, can_play, can_add] =
        [C::StepAll, C::PlayAll, C::AddBoard].map(|command| commands::allows(command, board, cx));
    cx.pressed(button(ui, C::StepAll, can_step));
    cx.pressed(widgets::play_button(ui, C::PlayAll, state.is_playing(), can_play));
    if let Some(speed) = widgets::speed(ui, settings.peg_speed) {
        cx.set(Setting::PegSpeed(speed));
    }
    let mut play = settings.peg_play;
    let name = |play| if play == Autoplay::Best { "Best" } else { "Random" }.to_owned();
    widgets::choice(ui, "The computer's moves", &mut play, &[Autoplay::Best, Autoplay::Plain], name)
        .on_hover_text("Whether the computer follows the best line or jumps at random");
    if play != settings.peg_play {
        cx.set(Setting::PegPlay(play));
    }
    if ui.available_width() > 300.0 {
        ui.separator();
        cx.pressed(button(ui, C::AddBoard, can_add));
    } else {
        cx.pressed(widgets::small_button(ui, C::AddBoard, C::AddBoard.describe().label, can_add));
    }
    for command in [C::Puzzles, C::Editor] {
        cx.pressed(button(ui, command, true));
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
