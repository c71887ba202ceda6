//! Lists the games of another program's output, each with its verdict.

use std::collections::HashMap;
use std::sync::Arc;

use eframe::egui::{Context, Label, RichText, ScrollArea, Sense, Ui, vec2};

use crate::peg::check::{CheckedGame, Report, Ruling};
use crate::save::import::Imported;
use crate::session::{Board, Document, Table};
use crate::ui::board::thumbnail;
use crate::ui::style::theme::palette;
use crate::ui::widgets;
use crate::ui::widgets::{Reply, dialog};
use crate::words::{in_english, sentence, tr};

const ROW_HEIGHT: f32 = 72.0;

pub struct CheckedGames {
    report: Arc<Report>,
    /// The indices of the games, the faulty ones first.
    order: Vec<usize>,
    /// The games that are in view.
    shown: HashMap<usize, CheckedGame>,
}

impl CheckedGames {
    pub fn new(report: Arc<Report>) -> Self {
        let rulings: Vec<Ruling> = report.rulings().collect();
        let mut order: Vec<usize> = (0..rulings.len()).collect();
        order.sort_by_key(|&index| std::cmp::Reverse(rulings[index]));
        Self { report, order, shown: HashMap::new() }
    }

    /// Shows the dialog, which answers with one game, or with all of them as a table.
    pub fn show(&mut self, ctx: &Context) -> Reply<Imported> {
        dialog(ctx, tr!(import_dialogs::games_title), vec2(760.0, 580.0), |ui| self.form(ui))
    }

    fn form(&mut self, ui: &mut Ui) -> Reply<Imported> {
        const ROOM_FOR_BUTTONS: f32 = 50.0;
        ui.label(self.summary());
        let mut chosen = None;
        let list = ScrollArea::vertical().max_height(ui.available_height() - ROOM_FOR_BUTTONS);
        list.show_rows(ui, ROW_HEIGHT, self.order.len(), |ui, rows| {
            let in_view = &self.order[rows];
            self.shown.retain(|index, _| in_view.contains(index));
            for &index in in_view {
                let checked = self.shown.entry(index).or_insert_with(|| self.report.game(index));
                if row(ui, index, checked) {
                    chosen = Some(index);
                }
            }
        });
        let fitting = self.order.len().min(Table::MAX_BOARDS);
        let label = if fitting == self.order.len() {
            tr!(import_dialogs::open_all).to_owned()
        } else {
            tr!(import_dialogs::open_first, games = fitting)
        };
        let reply = Reply::buttons(ui, &label, Some(()));
        if let Some(index) = chosen {
            let note = Some(self.report.game(index).to_string());
            return Reply::Given(Imported { document: Document::Peg(self.board(index)), note, several: None });
        }
        reply.map(|()| {
            let boards = self.order[..fitting].iter().map(|&index| self.board(index)).collect();
            Imported { document: Document::Table(boards), note: Some(self.summary()), several: None }
        })
    }

    fn summary(&self) -> String {
        let count = |wanted| self.report.rulings().filter(|&ruling| ruling == wanted).count();
        let games = self.order.len();
        match (count(Ruling::Illegal), count(Ruling::Incomplete)) {
            (0, 0) => tr!(import_dialogs::all_legal, games),
            (illegal, 0) => tr!(import_dialogs::some_illegal, games, illegal),
            (0, unjudged) => tr!(import_dialogs::some_unjudged, games, unjudged),
            (illegal, unjudged) => tr!(import_dialogs::some_illegal_and_unjudged, games, illegal, unjudged),
        }
    }

    fn board(&self, index: usize) -> Arc<Board> {
        let checked = self.report.game(index);
        Arc::new(Board::replaying(&in_english(|| title(index, &checked)), checked))
    }
}

fn title(index: usize, checked: &CheckedGame) -> String {
    let number = (index + 1).to_string();
    match checked.ruling() {
        Ruling::Legal => tr!(import_dialogs::legal_game, number),
        Ruling::Incomplete => tr!(import_dialogs::unjudged_game, number),
        Ruling::Illegal => tr!(import_dialogs::illegal_game, number),
    }
}

/// Shows one game with its last legal board, and returns whether the player wants it opened.
fn row(ui: &mut Ui, index: usize, checked: &CheckedGame) -> bool {
    const BUTTON_WIDTH: f32 = 80.0;
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), ROW_HEIGHT), Sense::hover());
    let (picture, rest) = rect.split_left_right_at_x(rect.left() + ROW_HEIGHT);
    let (words, button) = rest.shrink2(vec2(10.0, 0.0)).split_left_right_at_x(rest.right() - BUTTON_WIDTH);
    thumbnail(ui, picture, checked.game.position());
    let colours = palette(ui);
    let colour = match checked.ruling() {
        Ruling::Legal => colours.good,
        Ruling::Incomplete => colours.accent,
        Ruling::Illegal => colours.bad,
    };
    widgets::area(ui, words, ("verdict", index), |ui| {
        ui.label(RichText::new(title(index, checked)).strong().color(colour));
        ui.add(
            Label::new(format!("{} {}", tr!(import_dialogs::last_line, line = checked.line), sentence(checked))).wrap(),
        );
    });
    let name = tr!(import_dialogs::open_game, number = (index + 1).to_string());
    let is_clicked = widgets::area(ui, button, ("open", index), |ui| {
        ui.button(tr!(import_dialogs::open)).accessible_name(&name).clicked()
    });
    ui.advance_cursor_after_rect(rect);
    is_clicked
}
