//! The boards side by side, and the standings.

use eframe::egui::{Pos2, Rect, ScrollArea, Sense, Ui, Vec2, vec2};

use super::card::Card;
use super::standings;
use super::standings::Standings;
use crate::session::GameId;
use crate::ui::changed::Changed;
use crate::ui::context::PanelContext;
use crate::ui::peg::state::PegState;
use crate::ui::style::theme::GAP;
use crate::ui::widgets;
use crate::ui::widgets::cells;
use crate::words::tr;

const SMALLEST_CARD: Vec2 = vec2(188.0, 205.0);

/// The layout of the table's cards.
#[derive(Default)]
pub struct TableView {
    standings: Standings,
    /// Where each board was last drawn.
    cards: Vec<(GameId, Rect)>,
    /// The focused board and the table's size. When either changes, that board is scrolled into view.
    focused: Changed<(GameId, Vec2)>,
}

impl TableView {
    pub fn board_at(&self, pointer: Pos2) -> Option<GameId> {
        self.cards.iter().find(|(_, card)| card.contains(pointer)).map(|&(id, _)| id)
    }

    pub fn card_of(&self, board: GameId) -> Option<Rect> {
        self.cards.iter().find(|card| card.0 == board).map(|card| card.1)
    }

    pub fn show(&mut self, ui: &mut Ui, state: &mut PegState, cx: &mut PanelContext) {
        let table = cx.session.table();
        let mut room = ui.max_rect();
        let standings_are_in_view =
            !cx.session.settings().enlarged && all_fit(room, table.boards().len() + 1).is_some();
        if !standings_are_in_view {
            widgets::area(ui, widgets::cut_bottom(&mut room, 16.0), "total", |ui| standings::total(ui, table));
        }
        widgets::area(ui, room, "cards", |ui| self.show_cards(ui, state, cx));
    }

    fn show_cards(&mut self, ui: &mut Ui, state: &mut PegState, cx: &mut PanelContext) {
        let table = cx.session.table();
        let enlarged = cx.session.settings().enlarged;
        let shown = if enlarged { table.focus()..table.focus() + 1 } else { 0..table.boards().len() };
        let count = shown.len() + usize::from(!enlarged);
        let refocused = self.focused.check((table.focused().id(), ui.available_size().round()));
        self.cards.clear();
        ScrollArea::vertical().auto_shrink(false).animated(false).show(ui, |ui| {
            let places = places(ui.available_rect_before_wrap(), count);
            ui.allocate_rect(
                places.iter().fold(Rect::NOTHING, |all, place| all.union(*place)).shrink(1.0),
                Sense::hover(),
            );
            for (index, &rect) in shown.zip(&places) {
                if refocused && index == table.focus() {
                    ui.scroll_to_rect(rect, None);
                }
                let board = &table.boards()[index];
                if let Some(analysis) = cx.analysis.pegs.board(board.id()) {
                    Card { index, board, analysis, view: state.view(board), enlarged }.show(ui, rect, cx);
                }
                self.cards.push((board.id(), rect.intersect(ui.clip_rect())));
            }
            if !enlarged && let Some(&rect) = places.last() {
                widgets::card(ui, rect, tr!(peg_table::standings_card), |ui| self.standings.show(ui, table));
            }
        });
    }
}

/// The rectangles of `count` cards in `room`, or `None` if the cards would be too small.
fn all_fit(room: Rect, count: usize) -> Option<Vec<Rect>> {
    let is_large_enough = |card: &Rect| card.width() >= SMALLEST_CARD.x && card.height() >= SMALLEST_CARD.y;
    let cards = cells(room, count, SMALLEST_CARD, GAP);
    cards.iter().all(is_large_enough).then_some(cards)
}

/// The rectangles of `count` cards: inside `room` if they fit, and otherwise in rows that run on below it.
fn places(room: Rect, count: usize) -> Vec<Rect> {
    if let Some(fitted) = all_fit(room, count) {
        return fitted;
    }
    let columns = (((room.width() + GAP) / (SMALLEST_CARD.x + GAP)) as usize).clamp(1, count);
    let step = vec2((room.width() + GAP) / columns as f32, SMALLEST_CARD.y + GAP);
    let corner = |index: usize| room.min + vec2((index % columns) as f32, (index / columns) as f32) * step;
    (0..count).map(|index| Rect::from_min_size(corner(index), step - Vec2::splat(GAP))).collect()
}
